// Tightly packed blocks, blocks in shared memory, and `= {}` to clear that memory.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::block_layouts {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_scalar_block_layout", Both},
    {"GL_EXT_shared_memory_block", Both},
    {"GL_EXT_null_initializer", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityWorkgroupMemoryExplicitLayoutKHR, {"SPV_KHR_workgroup_memory_explicit_layout"}},
    {CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR, {"SPV_KHR_workgroup_memory_explicit_layout"}},
    {CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR, {"SPV_KHR_workgroup_memory_explicit_layout"}},
};

constexpr LayoutRow layouts[] = {
    choice("scalar", LayoutKind::Packing, ast::Packing::Scalar, with(EXT_scalar_block_layout)),
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::block_layouts
