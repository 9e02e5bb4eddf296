#extension GL_MSP_goto : require
#extension GL_EXT_control_flow_attributes : require

// --- a forward goto over plain statements is an if
// run: 0 2
// check 1: OpSelectionMerge
// check-not: OpPhi
if (i[1] == 1u) goto skip;
o[0] = 1u;
skip: o[1] = 2u;

// --- a backward goto is one loop
// run: 10
// check 1: OpLoopMerge
uint n = 0u, sum = 0u;
again:
sum += ++n;
if (n < i[4]) goto again;
o[0] = sum;

// --- a goto to just after the loop is a break
// run: 3
// check-not: OpSelectionMerge
uint n = 0u;
for (; n < 9u; ++n) if (n == i[3]) goto found;
found: o[0] = n;

// --- labelled break and continue
// run: 1232 2
uint trace = 1u, row;
rows: [[dont_unroll]] for (row = 0u; row < i[9]; ++row) {
    for (uint column = 2u; column < i[9]; ++column) {
        if (row == 2u) break rows;
        if (column == 4u - row) continue rows;
        trace = trace * 10u + column;
    }
    trace = 0u;
}
o[0] = trace; o[1] = row;

// --- a labelled break leaves a switch from a loop, by either of its labels
// run: 2 0
first: second: switch (i[1]) {
case 1u:
    for (uint n = 0u; ; ++n) {
        o[0] = n;
        if (n == i[5]) break second;
        if (n == i[2]) break first;
    }
default: o[1] = 1u;
}

// --- Duff's device
// run: 1 2 3 4 5 6 7 0
uint count = i[7], at = 0u, rounds = (count + 3u) / 4u;
switch (count % 4u) {
case 0u: do { o[at] = at + 1u; ++at;
case 3u:      o[at] = at + 1u; ++at;
case 2u:      o[at] = at + 1u; ++at;
case 1u:      o[at] = at + 1u; ++at;
         } while (--rounds > 0u);
}

// --- an irreducible loop
// run: 212121 12121
uint walk(bool from_second, uint steps) {
    uint trace = 0u;
    if (from_second) goto second;
first:
    trace = trace * 10u + 1u;
    if (--steps == 0u) return trace;
second:
    trace = trace * 10u + 2u;
    --steps;
    goto first;
}
@ o[0] = walk(i[1] == 1u, i[6]); o[1] = walk(i[1] == 0u, i[5]);

// --- a jump into a loop skips its initializer and its test
// run: 8 1
uint n = 7u;
if (i[1] == 1u) goto inside;
for (n = 0u; ++o[1] < 1u; ++n) inside: ;
o[0] = n;

// --- a label may be the body of an if, and a jump may change arms
// run: 1 1 1
if (++o[0] == 1u) { ++o[1]; goto other; } else other: ++o[2];

// --- a local keeps its value while jumps pass its declaration
// run: 42
bool has_value = false;
top:
if (has_value) goto use;
uint kept;
kept = i[42];
has_value = true;
goto top;
use: o[0] = kept;

// --- an initializer runs each time that it is reached
// run: 3 7
uint n = 0u;
again:
uint values[2] = uint[](n, 5u);
const uint twice = n * 2u;
values[i[1]] += n;
if (++n < i[3]) goto again;
o[0] = twice - 1u; o[1] = values[1];

// --- writes through parameters and built-ins are carried around a cycle
// run: 3 3 6
void bump(inout uvec2 pair) { pair.y++; }
void count(uint limit, out uint result) {
    result = 0u;
    again: result += 2u;
    if (--limit > 0u) goto again;
}
@ uvec2 pair = uvec2(0u);
uint carry = 0u, total = 0u;
again:
total += carry;
bump(pair);
uaddCarry(0xffffffffu, pair.y, carry);
if (pair.y < i[3]) goto again;
o[0] = pair.y; o[1] = total + carry;
count(i[3], o[2]);

// --- a function that is emitted twice
// run: 3 3
layout(binding = 2, r32ui) uniform uimage2D one;
layout(binding = 3, rgba32ui) uniform uimage2D other;
uint halvings(writeonly readonly uimage2D image) {
    int width = imageSize(image).x;
    uint n = 0u;
    again: ++n;
    if ((width /= 2) > 1) goto again;
    return n;
}
@ o[0] = halvings(one); o[1] = halvings(other);

// --- labels have names of their own, in each function
// run: 5
uint one() { goto n; return 0u; n: return 1u; }
@ uint n = i[4];
{ goto n; n = 0u; n: }
o[0] = n + one();

// --- a jump may pass a constant
// run: 6
goto past;
const uint six = 6u;
past: o[0] = six;

// --- cycles that nest deeper than they are kept
// run: 1024
uint n = 0u;
l0: l1: l2: l3: l4: l5: l6: l7: l8: l9: n += i[1];
#define REPEAT(label, bit) if ((n >> bit & 1u) != 0u) goto label;
REPEAT(l9, 0) REPEAT(l8, 1) REPEAT(l7, 2) REPEAT(l6, 3) REPEAT(l5, 4)
REPEAT(l4, 5) REPEAT(l3, 6) REPEAT(l2, 7) REPEAT(l1, 8) REPEAT(l0, 9)
o[0] = n;
