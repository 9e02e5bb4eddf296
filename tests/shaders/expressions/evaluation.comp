// --- ternary of arrays and structs, indexed
// run: 3 7
struct S { uint a[2]; };
@ S x = S(uint[](1u,i[3])), y = S(uint[](i[7],9u));
o[0] = (i[1]==1u ? x : y).a[i[1]]; o[1] = (i[1]==0u ? x.a : y.a)[0];

// --- same variable inout twice, and as global
// run: 11 5
uint g;
void f(inout uint a, uint b) { g = 5u; a += b; }
@ uint x = i[1]; f(x, 10u); o[0] = x; o[1] = g;

// --- global passed inout and read within
// run: 1 2
uint g = 1u;
void f(inout uint a) { a = 2u; o[0] = g; }
@ f(g); o[1] = g;

// --- swizzle of swizzle with dynamic index store
// run: 1 2 9 4
uvec4 v = uvec4(1,2,3,4); v.wzy[i[1]] = 9u; o[0]=v.x;o[1]=v.y;o[2]=v.z;o[3]=v.w;

// --- uninitialised local in loop, written conditionally
// run: 6
uint s = 0u; for (uint k=0u;k<i[3];++k) { uint t; if (k>0u) t = k; else t = 3u; s += t; } o[0]=s;

// --- out builtins in loop condition
// run: 3 1
uint c=0u, n=0u, x=0xfffffffdu; while (true) { x = uaddCarry(x, i[1], c); n++; if (c!=0u) break; } o[0]=n; o[1]=c;

// --- const array param and modification of copy
// run: 1 9
uint f(uint a[2]) { a[i[0]] = 9u; return a[0]; }
@ uint t[2] = uint[](1u,2u); uint r = f(t); o[0]=t[0]; o[1]=r;

// --- binary operand captured before side effect
// run: 4 3
uint x = i[1]; o[0] = x + (x = 3u); o[1] = x;

// --- buffer operand captured before call
// run: 7 1
uint f() { o[0] = 7u; return 1u; }
@ o[1] = o[0] + f();

// --- vector times assign matrix
// run: 7 15
vec2 v = vec2(i[1], i[3]); v *= mat2(1,2,3,4); o[0]=uint(v.x); o[1]=uint(v.y);

// --- switch variable across cases, do-while continue
// run: 5 3
switch (i[1]) { case 0u: uint q; break; case 1u: q = 5u; case 2u: o[0] = q; }
uint n=0u; do { n++; if (n<3u) continue; break; } while (true); o[1]=n;

// --- global initializer calls, in order
// run: 1 2
uint n = 0u; uint next() { return ++n; }
uint a = next(), b = next();
@ o[0]=a; o[1]=b;

// --- unread global initializer with effects
// run: 1
uint side() { o[0] = 1u; return 0u; }
uint unused = side();
@

// --- comma place, struct assign chain
// run: 2 2
struct S { uint x; };
@ S a, b; a = b = S(i[2]); o[0] = a.x; o[1] = (a, b).x;

// --- spec const vector, swizzle, bool conv, array
// run: 3 6 1 3
// specialize: 0=4
// run: 4 8 1 4
layout(constant_id=0) const int N = 3;
const ivec2 V = ivec2(N, N*2); const int A[2] = int[](N, 1); const uvec2 U = uvec2(V);
@ o[0]=U.x; o[1]=V[i[1]]; o[2]=A[i[1]]; o[3]=A[0];

// --- workgroup size as array size
// run: 2 2
// specialize: 5=1
// run: 1 1
layout(local_size_x=2, local_size_x_id=5) in;
shared uint s[gl_WorkGroupSize.x];
@ o[0]=s.length(); o[1]=gl_WorkGroupSize[i[0]];

// --- copy of uniform-like buffer then write
// run: 3 9
layout(binding=0) buffer B { uint arr[2]; };
@ arr[0]=3u; uint c[2] = arr; arr[0]=8u; arr[1]=9u; arr[0]=c[i[0]];

// --- parameter never read but written; unnamed
// run: 4
void f(out uint a, uint, uint b) { b = 4u; a = b; return; }
@ f(o[0], 1u, 2u);

// --- out param partly written across early return
// run: 1 2
void f(out uvec2 a) { a.x = 1u; for(;;){ a.y = 2u; if (i[1]==1u) return; } }
@ uvec2 v; f(v); o[0]=v.x; o[1]=v.y;

// --- int matrix conversions, bvec from mat
// run: 1 2 1 0
mat2 m = mat2(i[1], i[2], 0, 4); ivec3 v = ivec3(m); bvec4 b = bvec4(m); o[0]=v.x;o[1]=v.y;o[2]=uint(b.y);o[3]=uint(b.z);

// --- local shadows function, struct shadows
// run: 3
struct S { uint x; };
@ { struct S { uint y; uint z; }; S s = S(1u, i[2]); uint min = s.y + s.z; o[0] = min; }

// --- implicit global array used in two functions
// run: 4
uint a[];
void f() { a[1] = 4u; }
uint a[3];
@ f(); o[0] = a[i[1]];

// --- assignment value of unread variable
// run: 5
uint u; o[0] = (u = i[5]);

// --- void ternary and comma with calls
// run: 2
void f(uint x) { o[0] += x; }
@ i[1]==1u ? f(1u) : f(5u), f(1u);
