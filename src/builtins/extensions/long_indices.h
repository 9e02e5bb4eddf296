// Buffers of more than 4 GiB. Sema has its pragmas and `.length64()`, and rows elsewhere take its offsets.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::long_indices {

constexpr auto CapabilityShader64BitIndexingEXT = static_cast<Capability>(5426);
constexpr auto ExecutionModeShader64BitIndexingEXT = static_cast<ExecutionMode>(5427);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_64bit_indexing", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShader64BitIndexingEXT, {"SPV_EXT_shader_64bit_indexing"}},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities};

}  // namespace mspglsl::builtins::tables::long_indices
