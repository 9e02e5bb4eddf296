// Dot products of integer vectors, and of four bytes that are packed into a word.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::spirv {
builtins::LowerHook lower_integer_dot;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins {
FoldHook fold_integer_dot;
}  // namespace mspglsl::builtins

namespace mspglsl::builtins::tables::integer_dot_product {

constexpr Lowering integer_dot(Op for_signed, Op for_unsigned) {
    return op(OpNop, for_signed, for_unsigned)
        .needs(CapabilityDotProduct)
        .lowered_by(spirv::lower_integer_dot)
        .folded_by(fold_integer_dot);
}

constexpr Lowering like_dot = integer_dot(OpSDot, OpUDot);
constexpr Lowering mixed_dot = integer_dot(OpSUDot, OpSUDot);
constexpr Lowering like_dot_sum = integer_dot(OpSDotAccSat, OpUDotAccSat);
constexpr Lowering mixed_dot_sum = integer_dot(OpSUDotAccSat, OpSUDotAccSat);

constexpr Availability dot_product = with(EXT_integer_dot_product).or_overlooked(Overlooked::InEs);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_integer_dot_product", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityDotProductInputAll, {"SPV_KHR_integer_dot_product", 6}},
    {CapabilityDotProductInput4x8Bit, {"SPV_KHR_integer_dot_product", 6}},
    {CapabilityDotProductInput4x8BitPacked, {"SPV_KHR_integer_dot_product", 6}},
    {CapabilityDotProduct, {"SPV_KHR_integer_dot_product", 6}},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"dotEXT",                "highp wide S(V, V)",                  integers,        dot_product, like_dot},
    {"dotEXT",                "highp wide S(V, unsigned V)",         signed_integers, dot_product, mixed_dot},
    {"dotEXT",                "highp wide S(unsigned V, V)",         signed_integers, dot_product, mixed_dot},
    {"dotAccSatEXT",          "highp wide S(V, V, wide S)",          integers,        dot_product, like_dot_sum},
    {"dotAccSatEXT",          "highp wide S(V, unsigned V, wide S)", signed_integers, dot_product, mixed_dot_sum},
    {"dotAccSatEXT",          "highp wide S(unsigned V, V, wide S)", signed_integers, dot_product, mixed_dot_sum},
    {"dotPacked4x8EXT",       "highp S(S, S)",                       integers32,      dot_product, like_dot},
    {"dotPacked4x8EXT",       "highp int(int, uint)",                fixed,           dot_product, mixed_dot},
    {"dotPacked4x8EXT",       "highp int(uint, int)",                fixed,           dot_product, mixed_dot},
    {"dotPacked4x8AccSatEXT", "highp S(S, S, S)",                    integers32,      dot_product, like_dot_sum},
    {"dotPacked4x8AccSatEXT", "highp int(int, uint, int)",           fixed,           dot_product, mixed_dot_sum},
    {"dotPacked4x8AccSatEXT", "highp int(uint, int, int)",           fixed,           dot_product, mixed_dot_sum},
};
// clang-format on

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::integer_dot_product
