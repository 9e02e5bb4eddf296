// Hints about what a value is likely, or certain, to be.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::expect_assume {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_expect_assume", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityExpectAssumeKHR, {"SPV_KHR_expect_assume"}},
};

constexpr Availability hints = with(EXT_expect_assume).or_overlooked(Overlooked::InEs);

// clang-format off
constexpr WrittenFunction functions[] = {
    {"expectEXT", "T(T, T)", integers | Bool, hints,
                  op(OpExpectKHR).needs(CapabilityExpectAssumeKHR)},
    {"assumeEXT", "void(bool)", fixed, hints,
                  command(OpAssumeTrueKHR).needs(CapabilityExpectAssumeKHR)},
};
// clang-format on

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::expect_assume
