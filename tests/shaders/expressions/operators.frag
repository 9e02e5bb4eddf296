// Operators and constructors.

// --- true converts to 1
// pixel: 1 0 1 1
bool c = a.x > 0.0; o = vec4(float(c), float(!c), int(c), uint(c));

// --- >> on uint is logical, and on int arithmetic
// pixel: 4 -4
o.x = float((u | 0x80000000u) >> 29); o.y = float((n | 0x80000000) >> 29);

// --- a scalar minus, or over, a matrix
// pixel: 0 -1 4 3
mat2 m = mat2(a.xy, a.zw); o.xy = (1.0 - m)[0]; o.zw = (12.0 / m)[1];

// --- != is true for NaN
// pixel: 1 0
// check: OpFUnordNotEqual
// check-not: OpFOrdNotEqual
float nan = uintBitsToFloat(0x7fc00000u + u), other = uintBitsToFloat(0x7fc00000u + n);
o.x = nan != other ? 1.0 : 0.0; o.y = a.x != a.x ? 1.0 : 0.0;

// --- ++ on a matrix
// pixel: 2 3 4 5
mat2 m = mat2(a.xy, a.zw); ++m; o = vec4(m);

// --- %, shifts and bit operators spread a scalar
// pixel: 2 12 1 7
ivec2 v = ivec2(i, n);
o = vec4((v & 2).y, (v << 2).y, (v % 2).y, (4 | v).y);

// --- structs and arrays compare
// pixel: 0 1 1 0
struct S { float x; };
@
o.x = S(a.x) == S(a.y) ? 1.0 : 0.0;
o.y = S(a.x) == S(1.0) ? 1.0 : 0.0;
o.z = float(int[](i, n) == int[](1, 3));
o.w = float(int[](i, n) != int[](1, 3));

// --- a matrix from scalars, and from a smaller matrix
// pixel: 2 3 0 1
mat2 m = mat2(a.x, a.y, a.z, a.w); mat3 w = mat3(m);
o = vec4(w[0][1], w[1][0], w[2][0], w[2][2]);

// --- a vector is cut short, and an array is constructed
// pixel: 1 2 3 4
o.xyz = vec3(a); float t[] = float[](a.z, a.w); o.w = t[i];

// --- a constant vector among a constructor's arguments
// pixel: 1 2 0 1
const vec2 h = vec2(1.0, 2.0);
@ o = vec4(h, 0.0, 1.0);
