// Floats of 8 bits and fewer. No driver here runs them, so the values are those that fold.
// flags: --target-env=vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require

// --- e4m3 reaches 448, and e5m2 has an infinity
// run: 0x38 0x7e 0x01 0x3a 0x3c 0x7b 0x7c 448.0
o[0] = floate4m3BitsToUintEXT(floate4m3_t(1.0));
o[1] = floate4m3BitsToUintEXT(floate4m3_t(448.0));
o[2] = floate4m3BitsToUintEXT(floate4m3_t(1.0 / 512.0));
o[3] = floate4m3BitsToUintEXT(floate4m3_t(1.1875));
o[4] = floate5m2BitsToUintEXT(floate5m2_t(1.125));
o[5] = floate5m2BitsToUintEXT(floate5m2_t(57344.0));
o[6] = floate5m2BitsToUintEXT(floate5m2_t(uintBitsToFloat(0x7f800000u)));
o[7] = floatBitsToUint(float(uintBitsToFloate4m3EXT(uint8_t(0x7e))));

// --- the formats of microscaling saturate, and its scales are powers of two
// run: 6.0 2.0 -0.5 28.0 7.5 0.125 4.0 1.984375 -0.5
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#define KEEP(k, x) o[k] = floatBitsToUint(float(x))
@ KEEP(0, floate2m1_t(100.0));
KEEP(1, floate2m1_t(2.5));
KEEP(2, floate2m1_t(-0.6));
KEEP(3, floate3m2_t(100.0));
KEEP(4, floate2m3_t(100.0));
KEEP(5, floate2m3_t(0.1));
KEEP(6, floatue8m0_t(4.0));
KEEP(7, floatmxint8_t(3.0));
KEEP(8, floatmxint8_t(-0.5));

// --- a saturated conversion
// needs: a validator that knows SPV_EXT_float8
// compare:
// check: SaturatedToLargestFloat8NormalConversionEXT
layout(binding = 2) buffer Data { fe4m3vec2 small; vec2 large; } data;
@ saturatedConvertEXT(data.small, data.large);

// --- which must lead to 8 bits, in the same shape
vec2 large;
fe4m3vec3 small;
saturatedConvertEXT(large, large);  // error: argument 1 of 'saturatedConvertEXT' must be of floate4m3_t or floate5m2_t
saturatedConvertEXT(small, large);  // error: argument 2 of 'saturatedConvertEXT' must be of the same shape
