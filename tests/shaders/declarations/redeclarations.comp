// --- a local array gets its size together with an initializer
// run: 4 2 9
uint weights[];
weights[0] = 9u;
uint weights[2] = uint[](weights[0], 4u);
o[0] = weights[i[1]];
o[1] = uint(weights.length());
o[2] = weights[i[0]];

// --- a global does, also for the functions in between
// run: 4 3
uint weights[];
uint second() { return weights[1]; }
uint weights[] = {3u, 4u, 5u};
@ o[0] = second();
o[1] = uint(weights.length());

// --- its initializer runs in its own turn
// run: 7 8
uint weights[];
uint seven = i[7];
uint weights[2] = uint[](seven, 1u);
uint eight = weights[0] + weights[1];
@ o[0] = weights[0];
o[1] = eight;

// --- the initializer must cover the earlier indices
uint weights[];
weights[2] = 1u;
uint weights[2] = uint[](3u, 4u);  // error: it has been indexed with 2

// --- an array that has its size cannot be declared again
uint weights[2];
uint weights[2] = uint[](3u, 4u);  // error: already declared

// --- a built-in constant becomes a specialization constant
// run: 8 9
// specialize: 5=3
// run: 3 4
layout(constant_id = 5) gl_MaxClipDistances;
shared float planes[gl_MaxClipDistances + 1];
@ o[0] = gl_MaxClipDistances;
o[1] = planes.length();

// --- so does one of the shader's own, from there on
// specialize: 0=5
// run: 2 5
const uint count = 2u, before = count;
layout(constant_id = 0) count;  // warning: only from here on
@ o[0] = before;
o[1] = count;

// --- only a scalar does, and only once
layout(constant_id = 0) gl_MaxComputeWorkGroupSize;  // error: 'constant_id' is for a 'const' scalar
layout(constant_id = 1) gl_MaxDrawBuffers;
layout(constant_id = 2) gl_MaxDrawBuffers;  // error: 'constant_id' is not allowed
@

// --- a variable takes the name of a struct for its own scope only
// run: 3 5 7
struct S { uint x; };
struct T { uint S; };
uint second(uint S) { uint a = 7u; S, a; return a; }
@ { uint S = 1u, a = 2u; S, a = 3u; o[0] = a; }
for (uint S = 0u; S < 1u; ++S) {}
S, a;
a.x = 5u;
o[1] = a.x;
o[2] = second(0u);
