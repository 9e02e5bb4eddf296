// Atomics on 64-bit integers and on floats.
#pragma once

#include "builtins/core/images.h"
#include "builtins/core/memory.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::atomics {

constexpr auto CapabilityAtomicFloat16VectorNV = static_cast<Capability>(5404);

using images::update_texel;
using memory::load;
using memory::store;
using memory::swap;
using memory::update;

constexpr Scalars long_floats{Float32, Float64};

constexpr Availability atomics64 = with(EXT_shader_atomic_int64, NV_shader_atomic_int64, KHR_memory_scope_semantics);
constexpr Availability float_atomics = with(EXT_shader_atomic_float);
constexpr Availability float_atomics2 = with(EXT_shader_atomic_float2);

constexpr Availability half_vectors = with(NV_shader_atomic_fp16_vector);

constexpr Lowering of_halves(Op opcode) { return atomic(opcode).needs(CapabilityAtomicFloat16VectorNV); }

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_atomic_int64", Both},      {"GL_EXT_shader_atomic_float", Both},
    {"GL_EXT_shader_atomic_float2", Both},     {"GL_NV_shader_atomic_int64", Desktop},
    {"GL_NV_shader_atomic_fp16_vector", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityAtomicFloat32AddEXT, {"SPV_EXT_shader_atomic_float_add"}},
    {CapabilityAtomicFloat64AddEXT, {"SPV_EXT_shader_atomic_float_add"}},
    {CapabilityAtomicFloat16AddEXT, {"SPV_EXT_shader_atomic_float16_add"}},
    {CapabilityAtomicFloat16MinMaxEXT, {"SPV_EXT_shader_atomic_float_min_max"}},
    {CapabilityAtomicFloat32MinMaxEXT, {"SPV_EXT_shader_atomic_float_min_max"}},
    {CapabilityAtomicFloat64MinMaxEXT, {"SPV_EXT_shader_atomic_float_min_max"}},
    {CapabilityAtomicFloat16VectorNV, {"SPV_NV_shader_atomic_fp16_vector"}},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"atomicAdd",      update, integers64,  atomics64,      atomic_add},
    {"atomicAdd",      update, long_floats, float_atomics,  atomic_add},
    {"atomicAdd",      update, Float16,     float_atomics2, atomic_add},
    {"atomicMin",      update, integers64,  atomics64,      atomic_minimum},
    {"atomicMin",      update, floats,      float_atomics2, atomic_minimum},
    {"atomicMax",      update, integers64,  atomics64,      atomic_maximum},
    {"atomicMax",      update, floats,      float_atomics2, atomic_maximum},
    {"atomicAnd",      update, integers64,  atomics64,      atomic(OpAtomicAnd)},
    {"atomicOr",       update, integers64,  atomics64,      atomic(OpAtomicOr)},
    {"atomicXor",      update, integers64,  atomics64,      atomic(OpAtomicXor)},
    {"atomicExchange", update, integers64,  atomics64,      atomic(OpAtomicExchange)},
    {"atomicExchange", update, long_floats, float_atomics,  atomic(OpAtomicExchange)},
    {"atomicExchange", update, Float16,     float_atomics2, atomic(OpAtomicExchange)},
    {"atomicCompSwap", swap,   integers64,  atomics64,      atomic(OpAtomicCompareExchange)},
    {"atomicLoad",     load,   long_floats, float_atomics,  atomic(OpAtomicLoad)},
    {"atomicLoad",     load,   Float16,     float_atomics2, atomic(OpAtomicLoad)},
    {"atomicStore",    store,  long_floats, float_atomics,  atomic(OpAtomicStore)},
    {"atomicStore",    store,  Float16,     float_atomics2, atomic(OpAtomicStore)},

    {"imageAtomicAdd",      update_texel, Float32, float_atomics,  atomic_add},
    {"imageAtomicMin",      update_texel, Float32, float_atomics2, atomic_minimum},
    {"imageAtomicMax",      update_texel, Float32, float_atomics2, atomic_maximum},
    {"atomicAdd", "f16vec2(updated f16vec2, f16vec2)", fixed, half_vectors, of_halves(OpAtomicFAddEXT)},
    {"atomicAdd", "f16vec4(updated f16vec4, f16vec4)", fixed, half_vectors, of_halves(OpAtomicFAddEXT)},
    {"atomicMin", "f16vec2(updated f16vec2, f16vec2)", fixed, half_vectors, of_halves(OpAtomicFMinEXT)},
    {"atomicMin", "f16vec4(updated f16vec4, f16vec4)", fixed, half_vectors, of_halves(OpAtomicFMinEXT)},
    {"atomicMax", "f16vec2(updated f16vec2, f16vec2)", fixed, half_vectors, of_halves(OpAtomicFMaxEXT)},
    {"atomicMax", "f16vec4(updated f16vec4, f16vec4)", fixed, half_vectors, of_halves(OpAtomicFMaxEXT)},
    {"atomicExchange", "f16vec2(updated f16vec2, f16vec2)", fixed, half_vectors, of_halves(OpAtomicExchange)},
    {"atomicExchange", "f16vec4(updated f16vec4, f16vec4)", fixed, half_vectors, of_halves(OpAtomicExchange)},
    {"imageAtomicAdd", "f16vec2(image, f16vec2)", Float32, half_vectors, of_halves(OpAtomicFAddEXT)},
    {"imageAtomicAdd", "f16vec4(image, f16vec4)", Float32, half_vectors, of_halves(OpAtomicFAddEXT)},
    {"imageAtomicMin", "f16vec2(image, f16vec2)", Float32, half_vectors, of_halves(OpAtomicFMinEXT)},
    {"imageAtomicMin", "f16vec4(image, f16vec4)", Float32, half_vectors, of_halves(OpAtomicFMinEXT)},
    {"imageAtomicMax", "f16vec2(image, f16vec2)", Float32, half_vectors, of_halves(OpAtomicFMaxEXT)},
    {"imageAtomicMax", "f16vec4(image, f16vec4)", Float32, half_vectors, of_halves(OpAtomicFMaxEXT)},
    {"imageAtomicExchange", "f16vec2(image, f16vec2)", Float32, half_vectors, of_halves(OpAtomicExchange)},
    {"imageAtomicExchange", "f16vec4(image, f16vec4)", Float32, half_vectors, of_halves(OpAtomicExchange)},
};
// clang-format on

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::atomics
