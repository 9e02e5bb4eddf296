// The lowering of the arithmetic functions that are more than one plain instruction.

// --- mix with bools selects, so the other operand cannot poison it
// run: 1.0 4.0 9
float nan = uintBitsToFloat(0x7fc00000u + i[0]);
vec2 v = mix(vec2(i[1], nan), vec2(nan, i[4]), bvec2(i[0], i[1]));
o[0] = floatBitsToUint(v.x); o[1] = floatBitsToUint(v.y);
o[2] = mix(i[8], i[9], i[1] == 1);

// --- matrixCompMult multiplies column by column
// run: 5 12 21 32
mat2 m = matrixCompMult(mat2(i[1], i[2], i[3], i[4]), mat2(i[5], i[6], i[7], i[8]));
o[0] = uint(m[0][0]); o[1] = uint(m[0][1]); o[2] = uint(m[1][0]); o[3] = uint(m[1][1]);

// --- functions with two results
// run: 1 1  0xffffffff 1  2 0xfffffffd  -1 -6  0.5 2.0
o[0] = uaddCarry(0xffffffffu, i[2], o[1]);
o[2] = usubBorrow(i[1], i[2], o[3]);
umulExtended(0xffffffffu, i[3], o[4], o[5]);
int high, low;
imulExtended(-int(i[2]), 3, high, low);
o[6] = high; o[7] = low;
float whole;
o[8] = floatBitsToUint(modf(i[5] * 0.5, whole));
o[9] = floatBitsToUint(whole);

// --- a 16-bit exponent needs no vendor's extension
// run: 4
// check-not: SPV_AMD
#extension GL_EXT_shader_explicit_arithmetic_types : require
@ int16_t exponent;
frexp(float16_t(i[8]), exponent);
o[0] = exponent;

// --- small vectors are packed from the lowest bits up
// run: 0x04030201 0x04030201 -1 -1
#extension GL_EXT_shader_explicit_arithmetic_types : require
@ o[0] = pack32(u8vec4(i[1], i[2], i[3], i[4]));
o[1] = pack32(u8vec4(1, 2, 3, 4));
o[2] = unpack16(int(0xffff0000u + i[0])).y;
o[3] = unpack16(int(0xffff0000u)).y;

// --- integer dot products put the signed factor first
// run: -11 -11 -11 -11 0xffffffff 0xffffffff -2147483648 -2147483648
// flags: --target-env=vulkan1.3
#extension GL_EXT_integer_dot_product : require
@ o[0] = dotEXT(uvec2(i[1], i[2]), ivec2(-3, -4));
o[1] = dotEXT(uvec2(1, 2), ivec2(-3, -4));
o[2] = dotPacked4x8EXT(0x0200u + i[1], 0xfcfd);
o[3] = dotPacked4x8EXT(0x0201u, 0xfcfd);
o[4] = dotAccSatEXT(uvec2(i[1], i[2]), uvec2(3, 4), 0xfffffffeu);
o[5] = dotAccSatEXT(uvec2(1, 2), uvec2(3, 4), 0xfffffffeu);
o[6] = dotPacked4x8AccSatEXT(0xff, i[9], -2147483647);
o[7] = dotPacked4x8AccSatEXT(0xff, 9u, -2147483647);

// --- three-way minima and maxima follow the sign
// check: SMid3AMD
// check: UMin3AMD
// check: FMax3AMD
#extension GL_AMD_shader_trinary_minmax : require
@ o[0] = mid3(int(i[0]), 1, 2) + min3(i[0], 1u, 2u) + uint(max3(float(i[0]), 1.0, 2.0));

// --- and fold
// run: 1 2 3.0
#extension GL_AMD_shader_trinary_minmax : require
@ o[0] = mid3(5, -1, 1); o[1] = min3(0xffffffffu, 2u, 3u); o[2] = floatBitsToUint(mid3(3.0, 9.0, -1.0));

// --- -fnan-clamp prefers numbers
// flags: -fnan-clamp
// check: NMin
// check: NMax
// check: NClamp
// check: UMin
float x = float(i[1]);
o[0] = min(uint(min(x, 2.0) + max(x, 2.0) + clamp(x, 0.0, 2.0)), 5u);

// --- expectations
// check: OpExpectKHR
// check: OpAssumeTrueKHR
#extension GL_EXT_expect_assume : require
@ assumeEXT(i[1] > 0);
o[0] = expectEXT(i[1], 1u);

// --- a folded call sizes an array
// run: 5 3 8
float a[int(length(vec2(3, 4)))], b[bitCount(7)], c[int(determinant(mat3(2)))];
o[0] = a.length(); o[1] = b.length(); o[2] = c.length();

// --- a call on a specialization constant is made at run time
// run: 2
// specialize: 0=1
// run: 1
layout(constant_id = 0) const int n = 7;
@ o[0] = min(n, 2);

// --- a low-precision result does not relax its operation
// check-not: RelaxedPrecision
#version 310 es
layout(binding = 0) buffer B { highp int count; };
@ count = bitCount(count);
