// Which capabilities images and built-in variables need.
#pragma once

#include <string_view>

#include "ast/tree/type.h"

namespace mspglsl::spirv {

spv::Capability capability_of_dimension(ast::ImageShape shape);
spv::Capability capability_of_format(spv::ImageFormat format);
spv::Capability capability_of_builtin(const ast::Layout& layout, unsigned spirv_minor);
// These are in every gl_PerVertex, and may be declared without their capability.
constexpr bool needs_capability_only_when_used(spv::BuiltIn builtin) {
    return builtin == spv::BuiltInPointSize || builtin == spv::BuiltInClipDistance ||
           builtin == spv::BuiltInCullDistance;
}

// For an index into an array of this kind of descriptor that is not constant, or not even uniform.
spv::Capability capability_to_index(const ast::Type& descriptor, bool is_storage_buffer, bool is_non_uniform);

}  // namespace mspglsl::spirv
