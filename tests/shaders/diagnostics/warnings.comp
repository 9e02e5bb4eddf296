// flags: -Wall
#extension GL_MSP_goto : require
#extension GL_ARB_sparse_texture2 : require
struct Pair { uint x; uint y; };
void set(out uint x) { x = 1u; }
void fill(inout uint x) { x = 1u; }

// --- a local that nothing has written, once
uint x;  // note: 'x' is declared here
o[0] = x;  // warning 8: 'x' is read before it is written
o[1] = x;
x = 1u;

// --- an out parameter
void add(out uint sum, inout uint other) {
    other += 1u;
    sum += other;  // warning: an 'out' parameter starts without a value
}
@ add(o[0], o[1]);

// --- a write on some path is enough
uint x;
if (i[0] == 0u) x = 1u;
if (i[0] == 0u) o[0] = x;

// --- but not in another arm, or before a return
uint x, y, z;
if (i[0] == 0u) x = 1u;
else if (i[0] == 1u) o[0] = x;  // warning: 'x' is read
if (i[1] == 0u) { y = 1u; return; }
o[1] = y;  // warning: 'y' is read
switch (i[2]) {
case 0u: z = 1u; break;
case 1u: o[2] = z;  // warning: 'z' is read
}
o[3] = x + z;

// --- writes reach on through break, continue and fall-through
uint x, y, z;
for (;;) {
    if (i[0] == 0u) { x = 1u; break; }
}
for (uint k = 0u; k < 2u; o[k++] = y) {
    if (k < 2u) { y = 1u; continue; }
    return;
}
switch (i[2]) {
case 0u: z = 1u;
case 1u: o[2] = z;
}
o[0] = x;

// --- sums that never start
uint a, b, c, d;
for (uint k = 0u; k < 4u; k++) {
    a += k;  // warning: 'a' is read
    if (k > 1u) b = b + k;  // warning: 'b' is read
    c = max(c, k);  // warning: 'c' is read
}
while (d < 4u) d++;  // warning: 'd' is read

// --- a later round may read what an earlier one wrote
uint previous, best, grid;
for (uint k = 0u; k < 4u; k++) {
    if (k > 0u) o[k] = previous;
    previous = i[k];
    best = k == 0u ? i[k] : max(best, i[k]);
    for (uint m = 0u; m < k; m++) o[m] = grid;
    grid = k;
}

// --- a variable of the loop's body starts afresh
for (uint k = 0u; k < 4u; k++) {
    uint x;
    if (k > 0u) o[k] = x;  // warning: 'x' is read
    x = k;
}

// --- parts
uvec3 v;
Pair pair;
uint list[4], any_index[4];
v.xz = uvec2(1u);
pair.x = v.x + v.z;
list[0] = pair.x;
any_index[i[0]] = list[i[1]];
o[0] = any_index[2] + uvec4(v, 0u).x;
o[1] = v.y;  // warning: this part of 'v' is read
o[2] = pair.y;  // warning: this part of 'pair' is read
o[3] = list[1];  // warning: this part of 'list' is read

// --- an index is read, also on the left
uint k;
o[k] = 1u;  // warning: 'k' is read

// --- arguments that are written
layout(binding = 2) uniform sampler2D picture;
@ uint x, y, carry;
float whole;
vec4 texel;
set(x);
fill(y);
uaddCarry(x, y, carry);
modf(1.5, whole);
sparseTextureLodARB(picture, vec2(0.0), 0.0, texel);
o[0] = carry + uint(whole + texel.x);

// --- code that a constant switches off reads nothing
const bool debug = false;
uint x;
if (debug) o[0] = x;
o[1] = debug ? x : 0u;

// --- a goto may bring a later write
uint x, never;
goto write;
read:
o[0] = x;
o[1] = never;  // warning: 'never' is read
return;
write:
x = 1u;
goto read;

// --- paths without a value
uint branch(uint x) {
    if (x > 0u) return 1u;
}  // warning: 'branch' can reach its end without returning a 'uint'
uint no_default(uint x) {
    switch (x) { case 0u: return 1u; }
}  // warning: 'no_default' can reach its end
uint leaves_loop(uint x) {
    while (true) { if (x > 1u) break; return 1u; }
}  // warning: 'leaves_loop' can reach its end
uint leaves_both(uint x) {
    outer: for (;;) { for (;;) { if (x > 1u) break outer; return 1u; } }
}  // warning: 'leaves_both' can reach its end
uint jumps_over(uint x) {
    if (x > 0u) goto end;
    return 1u;
    end:;
}  // warning: 'jumps_over' can reach its end
@

// --- paths that all have one
uint branch(uint x) { if (x > 1u) return 1u; else if (x > 0u) return 2u; else return 3u; }
uint cases(uint x) { switch (x) { case 0u: x++; default: return x; } }
uint forever(uint x) { for (;;) { switch (x++) { case 9u: return x; default: break; } } }
uint once(uint x) { do { return x; } while (x > 0u); }
uint always(uint x) { if (true) return x; }
uint jumps(uint x) { again: if (x++ > 9u) return x; goto again; }
@

// --- unused variables
void ignore(uint parameter) {}
@ uint unused = i[0], used = 1u, discarded;  // warning 20: the variable 'unused' is never used
set(discarded);
ignore(used);

// --- unreachable code, once for each stretch
for (uint k = 0u; k < 4u; k++) {
    continue;
    o[0] = 1u;  // warning: this code can never run
    o[1] = 1u;
}
goto end;
o[2] = 1u;  // warning: this code can never run
end:
if (i[0] == 0u) return; else return;
{ o[3] = 1u; }  // warning: this code can never run

// --- a second return, and code after an endless loop
uint twice() {
    return 1u;
    return 2u;  // warning: this code can never run
}
@ while (true) o[0] = twice();
o[1] = 1u;  // warning: this code can never run

// --- precautions and switches that constants set are not mistakes
const bool quick = true;
uint pick(uint x) {
    switch (x) {
    case 0u: return 1u; break;
    default: return 2u;
    }
    return 0u;
}
@ if (quick) return;
o[0] = pick(1u);

// --- each has a flag of its own
// flags: -Wno-unused-variable -Wno-uninitialized
uint unused, x;
o[0] = x;
return;
o[1] = 1u;  // warning: this code can never run

// --- and is off unless asked for
// flags: -Wno-all
uint half_way(uint x) { if (x > 0u) return 1u; }
@ uint unused, x;
o[0] = x;
return;
o[1] = 1u;

// --- -Werror
// flags: -Werror
uint unused;  // error: the variable 'unused' is never used
