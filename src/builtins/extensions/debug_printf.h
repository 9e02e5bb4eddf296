// Printing through the validation layers or a debugger.
#pragma once

#include <spirv/unified1/NonSemanticDebugPrintf.h>

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::debug_printf {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_debug_printf", Both},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"debugPrintfEXT", "void(string, ...)", fixed, with(EXT_debug_printf),
        lowering(Family::Print, NonSemanticDebugPrintfDebugPrintf).from_set("NonSemantic.DebugPrintf")},
};
// clang-format on

constexpr Description description{.extensions = extensions, .functions = functions};

}  // namespace mspglsl::builtins::tables::debug_printf
