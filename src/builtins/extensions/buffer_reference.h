// Pointers to blocks in device memory.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::buffer_reference {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_buffer_reference", Both},
    {"GL_EXT_buffer_reference2", Both, {EXT_buffer_reference}},
    {"GL_EXT_buffer_reference_uvec2", Both, {EXT_buffer_reference}},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityPhysicalStorageBufferAddresses, {"SPV_KHR_physical_storage_buffer", 5}},
};

constexpr LayoutRow layouts[] = {
    number("buffer_reference_align", LayoutKind::ReferenceAlignment, &ast::Layout::reference_alignment,
           with(EXT_buffer_reference)),
    {"buffer_reference", LayoutKind::BufferReference, with(EXT_buffer_reference).only_for(ast::Api::Vulkan)},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::buffer_reference
