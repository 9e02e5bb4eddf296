// The upper half of a float, for storage, conversions, dot products and cooperative matrices.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::bfloat16 {

constexpr auto CapabilityBFloat16TypeKHR = static_cast<Capability>(5116);
constexpr auto CapabilityBFloat16DotProductKHR = static_cast<Capability>(5117);
constexpr auto CapabilityBFloat16CooperativeMatrixKHR = static_cast<Capability>(5118);

constexpr Availability brain_floats = with(EXT_bfloat16);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_bfloat16", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityBFloat16TypeKHR, {"SPV_KHR_bfloat16"}},
    {CapabilityBFloat16DotProductKHR, {"SPV_KHR_bfloat16"}},
    {CapabilityBFloat16CooperativeMatrixKHR, {"SPV_KHR_bfloat16"}},
};

constexpr ScalarRow scalars[] = {
    {.facts = {"bfloat16_t", "bf16", 16, {8, 7}},
     .availability = brain_floats,
     .abilities = Ability::Memory,
     .converts_to = {Float32, Float64},
     .encoding = 0,
     .capability = CapabilityBFloat16TypeKHR,
     .cooperative_capability = CapabilityBFloat16CooperativeMatrixKHR},
};

constexpr WrittenFunction functions[] = {
    {"dot", "bfloat16_t(bf16vecN, bf16vecN)", fixed, brain_floats,
     lowering(Family::Dot, OpDot).needs(CapabilityBFloat16DotProductKHR)},
    {"bfloat16BitsToIntEXT", "i16vecN(bf16vecN)", fixed, brain_floats, bitcast},
    {"bfloat16BitsToUintEXT", "u16vecN(bf16vecN)", fixed, brain_floats, bitcast},
    {"intBitsToBFloat16EXT", "bf16vecN(i16vecN)", fixed, brain_floats, bitcast},
    {"uintBitsToBFloat16EXT", "bf16vecN(u16vecN)", fixed, brain_floats, bitcast},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .scalars = scalars, .functions = functions};

}  // namespace mspglsl::builtins::tables::bfloat16
