// The built-in functions whose result depends on their arguments alone.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::arithmetic {

constexpr Lowering std450(GLSLstd450 instruction) { return lowering(Family::Std450, instruction); }
constexpr Lowering std450(GLSLstd450 for_float, GLSLstd450 for_signed, GLSLstd450 for_unsigned = GLSLstd450Bad) {
    return lowering(Family::Std450, for_float, for_signed, for_unsigned, GLSLstd450Bad);
}

constexpr Lowering pair(Op opcode) { return lowering(Family::InstructionPair, opcode); }

constexpr Lowering minimum = std450(GLSLstd450FMin, GLSLstd450SMin, GLSLstd450UMin);
constexpr Lowering maximum = std450(GLSLstd450FMax, GLSLstd450SMax, GLSLstd450UMax);
constexpr Lowering clamp = std450(GLSLstd450FClamp, GLSLstd450SClamp, GLSLstd450UClamp);
constexpr Lowering extract_field = op(OpNop, OpBitFieldSExtract, OpBitFieldUExtract).as(Family::Bits);
constexpr Lowering insert_field = lowering(Family::Bits, OpBitFieldInsert);
constexpr Lowering reverse = lowering(Family::Bits, OpBitReverse);
constexpr Lowering count_bits = lowering(Family::Bits, OpBitCount);
constexpr Lowering lowest_bit = lowering(Family::BitSearch, GLSLstd450FindILsb);
constexpr Lowering highest_bit = std450(GLSLstd450Bad, GLSLstd450FindSMsb, GLSLstd450FindUMsb).as(Family::BitSearch);

// A short integer with an `int` offset is promoted first, as it is by glslc.
constexpr Scalars long_integers = integers32 | integers64;
constexpr Scalars short_integers = integers - long_integers;

constexpr Availability bit_encoding = since(330, 300).or_with(ARB_shader_bit_encoding, ARB_gpu_shader5);
constexpr Availability shader5 = since(400, 310).or_with(ARB_gpu_shader5);
constexpr Availability fused =
    since(400, 320).or_with(ARB_gpu_shader5, ARB_gpu_shader_fp64, EXT_gpu_shader5, OES_gpu_shader5);
constexpr Availability exponents = shader5.or_with(ARB_gpu_shader_fp64);
constexpr Availability packing400 = shader5.or_with(ARB_shading_language_packing);
constexpr Availability packing420 = since(420, 300).or_with(ARB_shading_language_packing);
constexpr Availability doubles =
    since(400, never).or_with(ARB_gpu_shader_fp64, EXT_shader_explicit_arithmetic_types_float64);

// clang-format off
constexpr WrittenFunction functions[] = {
    // Angles and trigonometry.
    {"radians",     "T(T)",    short_floats, always, std450(GLSLstd450Radians)},
    {"degrees",     "T(T)",    short_floats, always, std450(GLSLstd450Degrees)},
    {"sin",         "T(T)",    short_floats, always, std450(GLSLstd450Sin)},
    {"cos",         "T(T)",    short_floats, always, std450(GLSLstd450Cos)},
    {"tan",         "T(T)",    short_floats, always, std450(GLSLstd450Tan)},
    {"asin",        "T(T)",    short_floats, always, std450(GLSLstd450Asin)},
    {"acos",        "T(T)",    short_floats, always, std450(GLSLstd450Acos)},
    {"atan",        "T(T, T)", short_floats, always, std450(GLSLstd450Atan2)},
    {"atan",        "T(T)",    short_floats, always, std450(GLSLstd450Atan)},
    {"sinh",        "T(T)",    short_floats, modern, std450(GLSLstd450Sinh)},
    {"cosh",        "T(T)",    short_floats, modern, std450(GLSLstd450Cosh)},
    {"tanh",        "T(T)",    short_floats, modern, std450(GLSLstd450Tanh)},
    {"asinh",       "T(T)",    short_floats, modern, std450(GLSLstd450Asinh)},
    {"acosh",       "T(T)",    short_floats, modern, std450(GLSLstd450Acosh)},
    {"atanh",       "T(T)",    short_floats, modern, std450(GLSLstd450Atanh)},

    // Exponentials.
    {"pow",         "T(T, T)", short_floats, always, std450(GLSLstd450Pow)},
    {"exp",         "T(T)",    short_floats, always, std450(GLSLstd450Exp)},
    {"log",         "T(T)",    short_floats, always, std450(GLSLstd450Log)},
    {"exp2",        "T(T)",    short_floats, always, std450(GLSLstd450Exp2)},
    {"log2",        "T(T)",    short_floats, always, std450(GLSLstd450Log2)},
    {"sqrt",        "T(T)",    floats,       always, std450(GLSLstd450Sqrt)},
    {"inversesqrt", "T(T)",    floats,       always, std450(GLSLstd450InverseSqrt)},

    // Common functions.
    {"abs",        "T(T)",                   floats | signed_integers, always, std450(GLSLstd450FAbs, GLSLstd450SAbs)},
    {"sign",       "T(T)",                   floats | signed_integers, always,
                   std450(GLSLstd450FSign, GLSLstd450SSign)},
    {"floor",      "T(T)",                   floats,  always, std450(GLSLstd450Floor)},
    {"trunc",      "T(T)",                   floats,  modern, std450(GLSLstd450Trunc)},
    {"round",      "T(T)",                   floats,  modern, std450(GLSLstd450Round)},
    {"roundEven",  "T(T)",                   floats,  modern, std450(GLSLstd450RoundEven)},
    {"ceil",       "T(T)",                   floats,  always, std450(GLSLstd450Ceil)},
    {"fract",      "T(T)",                   floats,  always, std450(GLSLstd450Fract)},
    {"mod",        "T(T, T)",                floats,  always, op(OpFMod)},
    {"mod",        "V(V, splat S)",          floats,  always, op(OpFMod)},
    {"modf",       "T(T, out T)",            floats,  modern, lowering(Family::Std450Pair, GLSLstd450ModfStruct)},
    {"min",        "T(T, T)",                numbers, always, minimum},
    {"min",        "V(V, splat S)",          numbers, always, minimum},
    {"max",        "T(T, T)",                numbers, always, maximum},
    {"max",        "V(V, splat S)",          numbers, always, maximum},
    {"clamp",      "T(T, T, T)",             numbers, always, clamp},
    {"clamp",      "V(V, splat S, splat S)", numbers, always, clamp},
    {"mix",        "T(T, T, T)",             floats,  always, std450(GLSLstd450FMix)},
    {"mix",        "V(V, V, splat S)",       floats,  always, std450(GLSLstd450FMix)},
    {"mix",        "T(T, T, bvecN)",         floats,  modern, lowering(Family::Select)},
    {"mix",        "T(T, T, bvecN)",         integers | Bool, since(450, 310).or_with(EXT_shader_integer_mix),
                                             lowering(Family::Select)},
    {"step",       "T(T, T)",                floats,  always, std450(GLSLstd450Step)},
    {"step",       "V(splat S, V)",          floats,  always, std450(GLSLstd450Step)},
    {"smoothstep", "T(T, T, T)",             floats,  always, std450(GLSLstd450SmoothStep)},
    {"smoothstep", "V(splat S, splat S, V)", floats,  always, std450(GLSLstd450SmoothStep)},
    {"isnan",      "bvecN(T)",               floats,  modern, op(OpIsNan)},
    {"isinf",      "bvecN(T)",               floats,  modern, op(OpIsInf)},
    {"fma",        "T(T, T, T)",             floats,  fused,  std450(GLSLstd450Fma)},
    {"frexp",      "highp T(T, out ivecN)",  floats,  exponents, lowering(Family::Std450Pair, GLSLstd450FrexpStruct)},
    {"ldexp",      "highp T(T, ivecN)",      floats,  exponents, std450(GLSLstd450Ldexp)},

    // Geometry.
    {"length",      "S(T)",       floats, always, std450(GLSLstd450Length)},
    {"distance",    "S(T, T)",    floats, always, std450(GLSLstd450Distance)},
    {"dot",         "S(T, T)",    floats, always, lowering(Family::Dot, OpDot)},
    {"cross",       "V3(V3, V3)", floats, always, std450(GLSLstd450Cross)},
    {"normalize",   "T(T)",       floats, always, std450(GLSLstd450Normalize)},
    {"faceforward", "T(T, T, T)", floats, always, std450(GLSLstd450FaceForward)},
    {"reflect",     "T(T, T)",    floats, always, std450(GLSLstd450Reflect)},
    {"refract",     "T(T, T, S)", floats, always, std450(GLSLstd450Refract)},

    // Matrices.
    {"matrixCompMult", "M(M, M)",        floats, always,          lowering(Family::ColumnWise, OpFMul)},
    {"outerProduct",   "M(V, Row)",      floats, since(120, 300), op(OpOuterProduct)},
    {"transpose",      "Transposed(M)",  floats, since(120, 300), op(OpTranspose)},
    {"determinant",    "S(Square)",      floats, since(150, 300), std450(GLSLstd450Determinant)},
    {"inverse",        "Square(Square)", floats, since(140, 300), std450(GLSLstd450MatrixInverse)},

    // Vector relations.
    {"lessThan",         "bvecN(V, V)", numbers, always, op(OpFOrdLessThan, OpSLessThan, OpULessThan)},
    {"lessThanEqual",    "bvecN(V, V)", numbers, always, op(OpFOrdLessThanEqual, OpSLessThanEqual, OpULessThanEqual)},
    {"greaterThan",      "bvecN(V, V)", numbers, always, op(OpFOrdGreaterThan, OpSGreaterThan, OpUGreaterThan)},
    {"greaterThanEqual", "bvecN(V, V)", numbers, always,
                         op(OpFOrdGreaterThanEqual, OpSGreaterThanEqual, OpUGreaterThanEqual)},
    {"equal",    "bvecN(V, V)", any_scalar, always, op(OpFOrdEqual, OpIEqual, OpIEqual, OpLogicalEqual)},
    {"notEqual", "bvecN(V, V)", any_scalar, always, op(OpFUnordNotEqual, OpINotEqual, OpINotEqual, OpLogicalNotEqual)},
    {"any",      "bool(V)",     Bool,       always, op(OpAny)},
    {"all",      "bool(V)",     Bool,       always, op(OpAll)},
    {"not",      "V(V)",        Bool,       always, op(OpLogicalNot)},

    // Integers.
    {"uaddCarry",       "highp T(T, T, out T)",        unsigned_integers, shader5, pair(OpIAddCarry)},
    {"usubBorrow",      "highp T(T, T, out T)",        unsigned_integers, shader5, pair(OpISubBorrow)},
    {"umulExtended",    "void(T, T, out T, out T)",    unsigned_integers, shader5, pair(OpUMulExtended)},
    {"imulExtended",    "void(T, T, out T, out T)",    signed_integers,   shader5, pair(OpSMulExtended)},
    {"bitfieldExtract", "T(T, int, int)",              long_integers,     shader5, extract_field},
    {"bitfieldExtract", "T(T, signed S, signed S)",    short_integers,    shader5, extract_field},
    {"bitfieldInsert",  "T(T, T, int, int)",           long_integers,     shader5, insert_field},
    {"bitfieldInsert",  "T(T, T, signed S, signed S)", short_integers,    shader5, insert_field},
    {"bitfieldReverse", "highp T(T)",                  integers,          shader5, reverse},
    {"bitCount",        "lowp signed T(T)",            integers,          shader5, count_bits},
    {"findLSB",         "lowp signed T(T)",            integers,          shader5, lowest_bit},
    {"findMSB",         "lowp signed T(T)",            integers,          shader5, highest_bit},

    // The bits of floats.
    {"floatBitsToInt",      "highp ivecN(vecN)", fixed, bit_encoding, bitcast},
    {"floatBitsToUint",     "highp uvecN(vecN)", fixed, bit_encoding, bitcast},
    {"intBitsToFloat",      "highp vecN(ivecN)", fixed, bit_encoding, bitcast},
    {"uintBitsToFloat",     "highp vecN(uvecN)", fixed, bit_encoding, bitcast},

    // Packing.
    {"packUnorm2x16",    "highp uint(vec2)",   fixed, packing400, std450(GLSLstd450PackUnorm2x16)},
    {"packSnorm2x16",    "highp uint(vec2)",   fixed, packing420, std450(GLSLstd450PackSnorm2x16)},
    {"packUnorm4x8",     "highp uint(vec4)",   fixed, packing400, std450(GLSLstd450PackUnorm4x8)},
    {"packSnorm4x8",     "highp uint(vec4)",   fixed, packing400, std450(GLSLstd450PackSnorm4x8)},
    {"packHalf2x16",     "highp uint(vec2)",   fixed, packing420, std450(GLSLstd450PackHalf2x16)},
    {"packDouble2x32",   "double(uvec2)",      fixed, doubles,    std450(GLSLstd450PackDouble2x32)},
    {"unpackUnorm2x16",  "highp vec2(uint)",   fixed, packing400, std450(GLSLstd450UnpackUnorm2x16)},
    {"unpackSnorm2x16",  "highp vec2(uint)",   fixed, packing420, std450(GLSLstd450UnpackSnorm2x16)},
    {"unpackUnorm4x8",   "mediump vec4(uint)", fixed, packing400, std450(GLSLstd450UnpackUnorm4x8)},
    {"unpackSnorm4x8",   "mediump vec4(uint)", fixed, packing400, std450(GLSLstd450UnpackSnorm4x8)},
    {"unpackHalf2x16",   "mediump vec2(uint)", fixed, packing420, std450(GLSLstd450UnpackHalf2x16)},
    {"unpackDouble2x32", "uvec2(double)",      fixed, doubles,    std450(GLSLstd450UnpackDouble2x32)},
};
// clang-format on

constexpr Description description{.functions = functions};

}  // namespace mspglsl::builtins::tables::arithmetic
