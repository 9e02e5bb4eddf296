// Storage images of 64-bit integers. Their types need the extension, so their functions need none.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::image_int64 {

constexpr Availability long_texels = with(EXT_shader_image_int64);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_image_int64", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityInt64ImageEXT, {"SPV_EXT_shader_image_int64"}},
};

constexpr TexelRow texels[] = {
    {Int64, long_texels},
    {Uint64, long_texels},
};

constexpr LayoutRow layouts[] = {
    format("r64i", ImageFormatR64i, Int64, long_texels),
    format("r64ui", ImageFormatR64ui, Uint64, long_texels),
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .texels = texels, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::image_int64
