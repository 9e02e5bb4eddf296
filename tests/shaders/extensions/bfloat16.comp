// GL_EXT_bfloat16. No driver here runs it, so the values are those that fold.
// flags: --target-env=vulkan1.3
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

// --- constants round to 8 bits of fraction, and a tie to the even one
// run: 0x3f80 0x3f80 0x3f82 0x3f81 0xc2f7 0x7f80 1.0078125
o[0] = bfloat16BitsToUintEXT(bfloat16_t(1.0));
o[1] = bfloat16BitsToUintEXT(bfloat16_t(1.0 + 1.0 / 256.0));
o[2] = bfloat16BitsToUintEXT(bfloat16_t(1.0 + 3.0 / 256.0));
o[3] = bfloat16BitsToUintEXT(bfloat16_t(1.0 + 1.1 / 256.0));
o[4] = bfloat16BitsToUintEXT(bfloat16_t(-123.456));
o[5] = bfloat16BitsToUintEXT(bfloat16_t(uintBitsToFloat(0x7f800000u)));
o[6] = floatBitsToUint(float(uintBitsToBFloat16EXT(uint16_t(0x3f81))));

// --- it is stored and converted, and is no half
// needs: a validator that knows SPV_KHR_bfloat16
// check: OpTypeFloat 16 BFloat16KHR
// check: OpCapability BFloat16TypeKHR
// check-not: OpCapability Float16
// check: OpMemberDecorate %Data 1 Offset 8
layout(binding = 2) buffer Data { bfloat16_t one; bf16vec4 four; };
@ four = bf16vec4(vec4(four) * float(one));

// --- it has no arithmetic
bfloat16_t a = bfloat16_t(1.0);
a = a + a;  // error: '+'
float16_t h = a;  // error: cannot convert 'bfloat16_t' to 'float16_t'
