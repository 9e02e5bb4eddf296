// Inlining under -O.
// flags: -O
#extension GL_EXT_control_flow_attributes : require

// --- one function is left, and constants flow through the calls
// run: 23
// check 1: OpFunction %
// check-not: OpIMul
uint scaled(uint x, uint by) { return x * by; }
void add(inout uint sum, uint x) { sum += x; }
@ uint sum = i[3];
add(sum, scaled(4u, 5u));
o[0] = sum;

// --- an early return needs no flag
// run: 7 9 5
// check-not: OpSwitch
// check-not: OpLoopMerge
uint pick(uint x) {
    if (x == 0u) return i[7];
    uint next = x + 7u;
    if (x == 2u) return i[next];
    return i[5];
}
@ o[0] = pick(i[0]); o[1] = pick(i[2]); o[2] = pick(i[1]);

// --- returns from loops and switches
// run: 3 99 12 20 30 1
uint find(uint wanted) {
    for (uint row = 0u; row < i[3]; ++row) {
        for (uint k = 0u; k < i[4]; ++k) if (row * 4u + k == wanted) return row * 10u + k;
    }
    return 99u;
}
uint name(uint x) {
    switch (x) {
    case 0u: return 20u;
    case 1u: break;
    }
    o[5] += 1u;
    return i[30];
}
@ o[0] = find(i[3]); o[1] = find(i[40]); o[2] = find(i[6]); o[3] = name(i[0]); o[4] = name(i[1]);

// --- out parameters are copied back in order, after the body has read the original
// run: 2 5
uint shared_value;
void both(out uint first, out uint second) { first = 1u; o[1] = shared_value; second = 2u; }
@ shared_value = i[5];
both(shared_value, shared_value);
o[0] = shared_value;

// --- an argument is a copy, though the body changes what it came from
// run: 4
struct Pair { uint a, b; };
Pair global;
uint first_of(Pair copy) { global.a = 0u; return copy.a; }
@ global = Pair(i[4], 1u);
o[0] = first_of(global) + global.a;

// --- private globals become values, also in loops that write them through calls
// run: 10
// check-not: Private
uint total = 0u;
void count(uint x) { total += x; }
@ for (uint k = 0u; k < i[5]; ++k) count(k);
o[0] = total;

// --- [[noinline]] is obeyed, and the globals of such a function stay variables
// run: 6
// check 2: OpFunction %
#extension GL_EXT_function_control_attributes : require
uint total = 1u;
[[noinline]] void count(uint x) { total += x; }
@ total += i[2];
count(i[3]);
o[0] = total;

// --- a function with a loop is called, and not inlined, in the step of another
// run: 3
uint next(uint k) { while (k % 4u != 3u) ++k; return k + 1u; }
@ for (uint k = 0u; k < i[12]; k = next(k)) ++o[0];

// --- -Os inlines what is called once or is tiny
// flags: -Os
// run: 67
// check 2: OpFunction %
uint tiny(uint x) { return x + 1u; }
uint large(uint x) { return i[x] * i[x + 1u] + i[x + 2u] * i[x + 3u]; }
uint once(uint x) { return large(x) + large(tiny(x)); }
@ o[0] = once(i[1]) + tiny(i[0]) + 26u;

// --- precise and RelaxedPrecision stay with their operations
// check 1: NoContraction
// check: RelaxedPrecision
float exact(float a, float b) { precise float product = a * b; return product; }
mediump float rough(mediump float a) { return a + a; }
@ float a = uintBitsToFloat(i[1]), b = uintBitsToFloat(i[2]);
o[0] = floatBitsToUint(exact(a, b) + a * b + rough(a));

// --- an index that is not uniform stays so as an argument
// check: OpCapability StorageBufferArrayNonUniformIndexing
// run: 102
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 2) buffer Data { uint values[]; } data[];
uint read(uint which) { return data[which].values[2]; }
@ o[0] = read(nonuniformEXT(i[1]));

// --- with -gV an inlined function has its own scope, and the line of its call
// flags: -gV --target-env=vulkan1.3
// check 2: DebugInlinedAt
// check 1: OpFunction %
// run: 8
uint inner(uint x) { uint y = x * 2u; return y; }
uint outer(uint x) { return inner(x) + 2u; }
@ o[0] = outer(i[3]);
