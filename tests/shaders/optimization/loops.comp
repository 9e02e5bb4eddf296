// Unrolling, and aggregates as values, under -O.
// flags: -O
#extension GL_EXT_control_flow_attributes : require

// --- an array that only an unrolled loop indexes needs no memory
// run: 0 6 12 18
// check 1: OpLoopMerge
// check-not: Function$
@ uint sums[4] = uint[](0u, 0u, 0u, 0u);
for (uint turn = 0u; turn < i[6]; ++turn) {
    [[unroll]] for (int k = 0; k < 4; ++k) sums[k] += uint(k);
}
[[unroll]] for (int k = 3; k >= 0; k--) o[k] = sums[k];

// --- one that is also indexed at run time keeps it
// run: 20
// check: OpVariable * Function
@ uint table[4];
[[unroll]] for (int k = 0; k < 4; ++k) table[k] = 10u * uint(k);
o[0] = table[i[2]];

// --- `continue`, nesting, and a count at the end of the body
// run: 0 1 0 3 6
// check-not: OpLoopMerge
@ [[unroll]] for (uint k = 0u; k < 4u; ++k) {
    if (i[k] % 2u == 0u) continue;
    o[k] = k;
}
uint row = 0u;
[[unroll]] while (row < 3u) {
    [[unroll]] for (uint column = 0u; column <= row; ++column) ++o[4];
    row++;
}

// --- a local of the body is new in each turn
// run: 1 5 1
@ [[unroll]] for (uint k = 0u; k < 3u; ++k) {
    uint value = 1u;
    if (i[k] == 1u) { uint more = i[4]; value += more; }
    o[k] = value;
}

// --- these stay loops
// run: 4 4 3 2 5
// check 5: OpLoopMerge
layout(constant_id = 0) const int count = 5;
@ for (int k = 0; k < 4; ++k) ++o[0];
[[dont_unroll]] for (int k = 0; k < 1; ++k) o[1] += 4u;
[[unroll]] for (int k = 0; k < 8; ++k) { if (i[k] == 3u) break; ++o[2]; }
[[unroll]] for (int k = 0; k < 4; ++k) { k += int(i[1]); ++o[3]; }
[[unroll]] for (int k = 0; k < count; ++k) ++o[4];

// --- one turn or none needs no loop, also with -Os
// flags: -Os
// run: 1 0 2
// check 1: OpLoopMerge
@ do { ++o[0]; } while (false);
for (int k = 0; k < 0; ++k) ++o[1];
[[unroll]] for (int k = 0; k < 2; ++k) ++o[2];

// --- a negative index that a loop turns out not to change stays valid
// run: 0
@ for (int k = -1; k > int(i[1]); ++k) { o[0] = i[k]; break; }

// --- an index that folds out of range stays valid
// run: 3
@ uint few[2] = uint[](1u, 2u);
vec2 v = vec2(0);
[[unroll]] for (int k = -1; k < 3; ++k) if (i[1] * uint(k) < 2u) o[0] += few[k] + uint(v[k]);

// --- a loop around one that counts to a specialization constant is left to the driver
// run: 3 3
// specialize: 0=5
// run: 5 5
// check 2: OpLoopMerge * Unroll
layout(constant_id = 0) const int count = 3;
void add(int k) { [[unroll]] for (int n = 0; n < count; ++n) ++o[k]; }
@ [[unroll]] for (int k = 0; k < 2; ++k) add(k);
