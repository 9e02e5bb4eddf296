// The least, the greatest and the middle of three numbers.
#pragma once

#include <spirv/unified1/AMD_shader_trinary_minmax.h>

#include "builtins/rows/notation.h"

namespace mspglsl::builtins {
FoldHook fold_least_of_three;
FoldHook fold_greatest_of_three;
FoldHook fold_middle_of_three;
}  // namespace mspglsl::builtins

namespace mspglsl::builtins::tables::trinary_minmax {

constexpr Availability minmax = with(AMD_shader_trinary_minmax);

// The set numbers each operation's float, unsigned and signed instructions consecutively.
constexpr Lowering trinary(uint32_t for_float, FoldHook* fold) {
    return lowering(Family::Extended, for_float, for_float + 2, for_float + 1, 0)
        .from_set("SPV_AMD_shader_trinary_minmax")
        .folded_by(fold);
}

constexpr ExtensionRow extensions[] = {
    {"GL_AMD_shader_trinary_minmax", Desktop},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"min3", "T(T, T, T)", numbers, minmax, trinary(AMD_shader_trinary_minmaxFMin3AMD, fold_least_of_three)},
    {"max3", "T(T, T, T)", numbers, minmax, trinary(AMD_shader_trinary_minmaxFMax3AMD, fold_greatest_of_three)},
    {"mid3", "T(T, T, T)", numbers, minmax, trinary(AMD_shader_trinary_minmaxFMid3AMD, fold_middle_of_three)},
};
// clang-format on

constexpr Description description{.extensions = extensions, .functions = functions};

}  // namespace mspglsl::builtins::tables::trinary_minmax
