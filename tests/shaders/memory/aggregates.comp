// --- a large array changes its layout in a loop
// run: 0 4 8 60
// check: OpLoopMerge
layout(std140, binding = 1) readonly buffer Padded { uint padded[16]; uint more[400]; };
struct Big { uint words[200]; };
layout(std140, binding = 2) buffer Other { Big big; };
@ if (i[1] == 0u) { Big copy = big; copy.words[i[1]] = 1u; big = copy; }
uint mine[16] = padded;
o[0] = mine[i[0]]; o[1] = mine[i[1]]; o[2] = mine[i[2]]; o[3] = mine[i[15]];

// --- an array of specialized length is copied whole
// run: 0 1 2 0 0
// specialize: 0=5
// run: 0 1 2 3 4
layout(constant_id = 0) const int N = 3;
layout(std430, binding = 1) readonly buffer Source { uint source[N]; };
layout(std430, binding = 0) buffer Target { uint target[N]; };
@ uint mine[N] = source;
target = mine;

// --- large arrays are compared in a loop, also in a loop's condition
// needs: a newer lavapipe, as that of Mesa 22 does not finish this in minutes
// run: 3
// check 1: OpIEqual
uint first[300], second[300];
for (int k = 0; k < 300; ++k) first[k] = second[k] = 1u;
first[299] = i[4];
uint laps = 0u;
while (first != second) { --first[299]; ++laps; }
o[0] = laps;

// --- a returned array is indexed at run time
// run: 30
uint[3] tens() { return uint[3](10u * i[1], 10u * i[2], 10u * i[3]); }
@ o[0] = tens()[i[2]];

// --- a swizzle is indexed at run time, and stored to
// run: 1 2 9 4 4
uvec4 v = uvec4(i[1], i[2], i[3], i[4]);
v.wzy[i[1]] = 9u;
o[0] = v.x; o[1] = v.y; o[2] = v.z; o[3] = v.w; o[4] = v.yw[i[1]];

// --- a copy of a buffer does not follow it
// run: 7 5
struct Pair { uint a, b; };
layout(std430, binding = 0) buffer Pairs { Pair pair; };
@ pair.a = 5u;
Pair before = pair;
pair.a = 7u;
pair.b = before.a;

// --- a copy of a uniform keeps the index that it was made with
// run: 4
struct Item { uint id; };
layout(std140, binding = 2) uniform Items { Item items[4]; };
@ uint k = i[1];
Item item = items[k];
k = 3u;
o[0] = item.id;

// --- a struct that doubles again and again is too large to convert
struct S0 { bool b; };
#define DOUBLE(big, small) struct big { small x, y, z, w; };
DOUBLE(S1, S0) DOUBLE(S2, S1) DOUBLE(S3, S2) DOUBLE(S4, S3) DOUBLE(S5, S4)
DOUBLE(S6, S5) DOUBLE(S7, S6) DOUBLE(S8, S7) DOUBLE(S9, S8) DOUBLE(S10, S9)
layout(binding = 2) buffer Huge { S10 stored; };
S10 loaded;
@ loaded = stored;  // error: takes more than 4194304 words of code
stored = loaded;

// --- a nested part is replaced one level at a time, since spirv-opt miscompiles inserts with several indices
// check-not: OpCompositeInsert * 0 0$
// check-not: OpCompositeInsert * 0 1$
// run: 9 5
struct Nested { uvec2 pair; uint flag; };
@ Nested nested;
nested.pair.y = 7u;
nested.pair = uvec2(i[1], 5u);
nested.pair.x = 9u;
o[0] = nested.pair.x;
o[1] = nested.pair.y;
