// Intel's saturating, averaging and counting functions of integers.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::integer_functions {

constexpr Availability intel = with(INTEL_shader_integer_functions2).or_overlooked(Overlooked::InEs);
constexpr Scalars from_16_bits = integers - Scalars{Int8, Uint8};

constexpr Lowering by_sign(Op for_signed, Op for_unsigned) {
    return op(OpNop, for_signed, for_unsigned).as(Family::Command).needs(CapabilityIntegerFunctions2INTEL);
}

constexpr ExtensionRow extensions[] = {
    {"GL_INTEL_shader_integer_functions2", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityIntegerFunctions2INTEL, {"SPV_INTEL_shader_integer_functions2"}},
};

constexpr WrittenFunction functions[] = {
    {"countLeadingZeros", "T(T)", Uint32, intel, by_sign(OpNop, OpUCountLeadingZerosINTEL)},
    {"countTrailingZeros", "T(T)", Uint32, intel, by_sign(OpNop, OpUCountTrailingZerosINTEL)},
    {"absoluteDifference", "unsigned T(T, T)", from_16_bits, intel, by_sign(OpAbsISubINTEL, OpAbsUSubINTEL)},
    {"addSaturate", "T(T, T)", from_16_bits, intel, by_sign(OpIAddSatINTEL, OpUAddSatINTEL)},
    {"subtractSaturate", "T(T, T)", from_16_bits, intel, by_sign(OpISubSatINTEL, OpUSubSatINTEL)},
    {"average", "T(T, T)", from_16_bits, intel, by_sign(OpIAverageINTEL, OpUAverageINTEL)},
    {"averageRounded", "T(T, T)", from_16_bits, intel, by_sign(OpIAverageRoundedINTEL, OpUAverageRoundedINTEL)},
    {"multiply32x16", "T(T, T)", integers32, intel, by_sign(OpIMul32x16INTEL, OpUMul32x16INTEL)},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::integer_functions
