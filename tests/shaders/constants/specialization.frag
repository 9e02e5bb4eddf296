// Constants, and specialization when the pipeline is made.

// --- a constant derived from a specialization constant
// pixel: 4
// specialize: 0=21
// pixel: 42
layout(constant_id = 0) const int N = 2;
const int M = N * 2;
@ o.x = float(M);

// --- a vector of a specialization constant
// pixel: 1 1 1 1
// specialize: 0=2.5
// pixel: 2.5 2.5 2.5 2.5
layout(constant_id = 0) const float K = 1.0;
@ o = vec4(K);

// --- a negative default
// check: OpSpecConstant %int -1
// pixel: -1
// specialize: 0=7
// pixel: 7
layout(constant_id = 0) const int N = -1;
@ o.x = float(N);

// --- a global and a local const with run-time initializers
// pixel: 3
float g = a.x;
@ const float x = a.y; o.x = g + x;
