// Integers of 8, 16 and 64 bits and floats of 16, to compute with or only to store.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::sized_types {

constexpr Availability int8 = with(EXT_shader_explicit_arithmetic_types_int8);
constexpr Availability int16 = with(EXT_shader_explicit_arithmetic_types_int16, AMD_gpu_shader_int16);
constexpr Availability int64 = with(EXT_shader_explicit_arithmetic_types_int64, ARB_gpu_shader_int64);
constexpr Availability float16 = with(EXT_shader_explicit_arithmetic_types_float16, AMD_gpu_shader_half_float);
constexpr Availability bits16 = float16.or_with(EXT_shader_explicit_arithmetic_types_int16, AMD_gpu_shader_int16);
constexpr Availability any_size =
    with(EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_int8,
         EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types_int32,
         EXT_shader_explicit_arithmetic_types_int64, EXT_shader_explicit_arithmetic_types_float16,
         EXT_shader_8bit_storage, EXT_shader_16bit_storage, ARB_gpu_shader_int64, AMD_gpu_shader_int16);
constexpr Availability bits64 = int64.or_with(ARB_shader_ballot).or_overlooked(Overlooked::Always);
constexpr Availability halves64 = any_size.or_overlooked(Overlooked::Always);

constexpr Scalars from_64_bits = integers64 | Float64;
constexpr Scalars from_32_bits = from_64_bits | integers32 | Float32;
constexpr Scalars from_16_bits = from_32_bits | Scalars{Int16, Uint16, Float16};

constexpr Lowering std450(GLSLstd450 instruction) { return lowering(Family::Std450, instruction); }
constexpr Lowering std450(GLSLstd450 for_float, GLSLstd450 for_signed, GLSLstd450 for_unsigned = GLSLstd450Bad) {
    return lowering(Family::Std450, for_float, for_signed, for_unsigned, GLSLstd450Bad);
}

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_explicit_arithmetic_types",
     Both,
     {EXT_shader_explicit_arithmetic_types_int8, EXT_shader_explicit_arithmetic_types_int16,
      EXT_shader_explicit_arithmetic_types_int32, EXT_shader_explicit_arithmetic_types_int64,
      EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types_float32,
      EXT_shader_explicit_arithmetic_types_float64}},
    {"GL_EXT_shader_explicit_arithmetic_types_int8", Both},
    {"GL_EXT_shader_explicit_arithmetic_types_int16", Both},
    {"GL_EXT_shader_explicit_arithmetic_types_int32", Both},
    {"GL_EXT_shader_explicit_arithmetic_types_int64", Both},
    {"GL_EXT_shader_explicit_arithmetic_types_float16", Both},
    {"GL_EXT_shader_explicit_arithmetic_types_float32", Both},
    {"GL_EXT_shader_explicit_arithmetic_types_float64", Both},
    {"GL_EXT_shader_16bit_storage", Both},
    {"GL_EXT_shader_8bit_storage", Both},
    {"GL_ARB_gpu_shader_int64", Desktop},
    {"GL_AMD_gpu_shader_half_float", Desktop},
    {"GL_AMD_gpu_shader_int16", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityStorageBuffer16BitAccess, {"SPV_KHR_16bit_storage", 3}},
    {CapabilityUniformAndStorageBuffer16BitAccess, {"SPV_KHR_16bit_storage", 3}},
    {CapabilityStoragePushConstant16, {"SPV_KHR_16bit_storage", 3}},
    {CapabilityStorageInputOutput16, {"SPV_KHR_16bit_storage", 3}},
    {CapabilityStorageBuffer8BitAccess, {"SPV_KHR_8bit_storage", 5}},
    {CapabilityUniformAndStorageBuffer8BitAccess, {"SPV_KHR_8bit_storage", 5}},
    {CapabilityStoragePushConstant8, {"SPV_KHR_8bit_storage", 5}},
};

constexpr ScalarRow scalars[] = {
    {.kind = Int8,
     .facts = {"int8_t", "i8", 8},
     .availability = int8,
     .for_storage = {EXT_shader_8bit_storage},
     .converts_to = from_16_bits | Uint8,
     .in_subgroups = with(EXT_shader_subgroup_extended_types_int8),
     .capability = CapabilityInt8},
    {.kind = Uint8,
     .facts = {"uint8_t", "u8", 8},
     .availability = int8,
     .for_storage = {EXT_shader_8bit_storage},
     .converts_to = from_16_bits,
     .in_subgroups = with(EXT_shader_subgroup_extended_types_int8),
     .capability = CapabilityInt8},
    {.kind = Int16,
     .facts = {"int16_t", "i16", 16},
     .availability = int16,
     .for_storage = {EXT_shader_16bit_storage},
     .suffix = "s",
     .converts_to = from_16_bits,
     .in_subgroups = with(EXT_shader_subgroup_extended_types_int16),
     .capability = CapabilityInt16},
    {.kind = Uint16,
     .facts = {"uint16_t", "u16", 16},
     .availability = int16,
     .for_storage = {EXT_shader_16bit_storage},
     .suffix = "us",
     .converts_to = from_32_bits | Float16,
     .in_subgroups = with(EXT_shader_subgroup_extended_types_int16),
     .capability = CapabilityInt16},
    {.kind = Int64,
     .facts = {"int64_t", "i64", 64},
     .availability = int64,
     .suffix = "l",
     .converts_to = from_64_bits,
     .in_subgroups = with(EXT_shader_subgroup_extended_types_int64),
     .capability = CapabilityInt64},
    {.kind = Uint64,
     .facts = {"uint64_t", "u64", 64},
     .availability = int64,
     .suffix = "ul",
     .converts_to = Float64,
     .in_subgroups = with(EXT_shader_subgroup_extended_types_int64),
     .capability = CapabilityInt64},
    {.kind = Float16,
     .facts = {"float16_t", "f16", 16, {5, 10}},
     .availability = float16,
     .for_storage = {EXT_shader_16bit_storage},
     .suffix = "hf",
     .abilities = Abilities::all(),
     .converts_to = {Float32, Float64},
     .in_subgroups = with(EXT_shader_subgroup_extended_types_float16),
     .capability = CapabilityFloat16},
};

constexpr ScalarAlias aliases[] = {
    {Int32, "int32_t", "i32", with(EXT_shader_explicit_arithmetic_types_int32)},
    {Uint32, "uint32_t", "u32", with(EXT_shader_explicit_arithmetic_types_int32)},
    {Float32, "float32_t", "f32", with(EXT_shader_explicit_arithmetic_types_float32)},
    {Float64, "float64_t", "f64", with(EXT_shader_explicit_arithmetic_types_float64)},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"frexp",      "T(T, out i16vecN)",      Float16, int16,     lowering(Family::Std450Pair, GLSLstd450FrexpStruct)},
    {"ldexp",      "T(T, i16vecN)",          Float16, int16,     std450(GLSLstd450Ldexp)},

    {"doubleBitsToInt64",   "i64vecN(dvecN)",    fixed, bits64,       bitcast},
    {"doubleBitsToUint64",  "u64vecN(dvecN)",    fixed, bits64,       bitcast},
    {"int64BitsToDouble",   "dvecN(i64vecN)",    fixed, bits64,       bitcast},
    {"uint64BitsToDouble",  "dvecN(u64vecN)",    fixed, bits64,       bitcast},
    {"float16BitsToInt16",  "i16vecN(f16vecN)",  fixed, bits16,       bitcast},
    {"float16BitsToUint16", "u16vecN(f16vecN)",  fixed, bits16,       bitcast},
    {"int16BitsToFloat16",  "f16vecN(i16vecN)",  fixed, bits16,       bitcast},
    {"uint16BitsToFloat16", "f16vecN(u16vecN)",  fixed, bits16,       bitcast},
    {"halfBitsToInt16",     "i16vecN(f16vecN)",  fixed, bits16,       bitcast},
    {"halfBitsToUint16",    "u16vecN(f16vecN)",  fixed, bits16,       bitcast},
    {"int16BitsToHalf",     "f16vecN(i16vecN)",  fixed, bits16,       bitcast},
    {"uint16BitsToHalf",    "f16vecN(u16vecN)",  fixed, bits16,       bitcast},

    {"packFloat2x16",    "uint(f16vec2)",      fixed, float16,     bitcast},
    {"packInt2x16",      "int(i16vec2)",       fixed, int16,       bitcast},
    {"packUint2x16",     "uint(u16vec2)",      fixed, int16,       bitcast},
    {"packInt4x16",      "int64_t(i16vec4)",   fixed, int16,       bitcast},
    {"packUint4x16",     "uint64_t(u16vec4)",  fixed, int16,       bitcast},
    {"packInt2x32",      "int64_t(ivec2)",     fixed, bits64,      bitcast},
    {"packUint2x32",     "uint64_t(uvec2)",    fixed, bits64,      bitcast},
    {"unpackFloat2x16",  "f16vec2(uint)",      fixed, float16,     bitcast},
    {"unpackInt2x16",    "i16vec2(int)",       fixed, int16,       bitcast},
    {"unpackUint2x16",   "u16vec2(uint)",      fixed, int16,       bitcast},
    {"unpackInt4x16",    "i16vec4(int64_t)",   fixed, int16,       bitcast},
    {"unpackUint4x16",   "u16vec4(uint64_t)",  fixed, int16,       bitcast},
    {"unpackInt2x32",    "ivec2(int64_t)",     fixed, bits64,      bitcast},
    {"unpackUint2x32",   "uvec2(uint64_t)",    fixed, bits64,      bitcast},

    {"pack16",           "int16_t(i8vec2)",    fixed, any_size, bitcast},
    {"pack16",           "uint16_t(u8vec2)",   fixed, any_size, bitcast},
    {"pack32",           "int(i8vec4)",        fixed, any_size, bitcast},
    {"pack32",           "uint(u8vec4)",       fixed, any_size, bitcast},
    {"pack32",           "int(i16vec2)",       fixed, any_size, bitcast},
    {"pack32",           "uint(u16vec2)",      fixed, any_size, bitcast},
    {"pack64",           "int64_t(i16vec4)",   fixed, any_size, bitcast},
    {"pack64",           "uint64_t(u16vec4)",  fixed, any_size, bitcast},
    {"pack64",           "int64_t(ivec2)",     fixed, halves64, bitcast},
    {"pack64",           "uint64_t(uvec2)",    fixed, halves64, bitcast},
    {"unpack8",          "i8vec2(int16_t)",    fixed, any_size, bitcast},
    {"unpack8",          "u8vec2(uint16_t)",   fixed, any_size, bitcast},
    {"unpack8",          "i8vec4(int)",        fixed, any_size, bitcast},
    {"unpack8",          "u8vec4(uint)",       fixed, any_size, bitcast},
    {"unpack16",         "i16vec2(int)",       fixed, any_size, bitcast},
    {"unpack16",         "u16vec2(uint)",      fixed, any_size, bitcast},
    {"unpack16",         "i16vec4(int64_t)",   fixed, any_size, bitcast},
    {"unpack16",         "u16vec4(uint64_t)",  fixed, any_size, bitcast},
    {"unpack32",         "ivec2(int64_t)",     fixed, halves64, bitcast},
    {"unpack32",         "uvec2(uint64_t)",    fixed, halves64, bitcast},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .scalars = scalars,
                                  .aliases = aliases,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::sized_types
