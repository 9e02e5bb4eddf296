// --- a break and a continue each carry their own values
// run: 4 104
// check-not: OpVariable * Function
uint sum = 0u, last = 0u;
for (uint k = 0u; k < i[9]; ++k) {
    last = k + 100u;
    if (k == i[2]) continue;
    if (k == i[4]) break;
    sum += k;
    last = 0u;
}
o[0] = sum; o[1] = last;

// --- a conditional break needs no selection of its own
// run: 3
// check-not: OpSelectionMerge
uint k = 0u;
while (k < 9u) { if (k == i[3]) break; ++k; }
o[0] = k;

// --- locals that swap in a loop
// run: 2 1
uint a = i[1], b = i[2];
for (uint k = 0u; k < i[3]; ++k) { uint t = a; a = b; b = t; }
o[0] = a; o[1] = b;

// --- a condition that writes a local and has blocks of its own
// run: 4 3
uint tests = 0u, laps = 0u;
while (laps < i[9] && ++tests < i[4]) ++laps;
o[0] = tests; o[1] = laps;

// --- the same after the body
// run: 3 3
uint tests = 0u, laps = 0u;
do { ++laps; if (laps == 1u) continue; } while (laps < i[9] && ++tests < i[3]);
o[0] = tests; o[1] = laps;

// --- a step with blocks of its own
// run: 7
uint k = 0u;
for (; k < i[6]; k += k < 2u ? i[1] : i[5]) {}
o[0] = k;

// --- an inner loop leaves a local to the outer one
// run: 10
uint total = 0u;
for (uint a = 0u; a < i[5]; ++a) {
    uint b = 0u;
    while (true) { if (b++ == a) break; ++total; }
}
o[0] = total;

// --- a local declared under one label is used under the next
// run: 8 5
uint pick(uint selector) {
    uint result;
    switch (selector) {
    case 0u:
        uint kept = i[7];
    case 1u:
        if (selector == 1u) kept = 4u;
        result = kept + 1u;
    }
    return result;
}
@ o[0] = pick(i[0]); o[1] = pick(i[1]);

// --- a case does not reuse what the case before it computed
// run: 10
uint x = i[5];
switch (i[1]) {
case 0u: o[1] = x * 2u;
case 1u: o[0] = x * 2u;
}

// --- a step does not reuse what the body computed
// run: 0 6
uint x = i[3], k = 0u;
for (; k < 1u; k += x * 2u) { if (x > 0u) continue; o[0] = x * 2u; }
o[1] = k;

// --- a break in a switch in a loop leaves only the switch
// run: 3 2
uint laps = 0u, hits = 0u;
for (uint k = 0u; k < i[3]; ++k) {
    switch (k) { default: if (k == 1u) break; ++hits; }
    ++laps;
}
o[0] = laps; o[1] = hits;

// --- a known condition leaves no branch
// run: 2
// check-not: OpBranch
bool fast = false;
if (fast) o[0] = 1u; else o[0] = !fast ? 2u : i[3];
