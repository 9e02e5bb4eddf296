// Which SPIR-V extension brings each capability, and which capabilities images and built-in variables need.
#pragma once

#include <string_view>

#include "ast/type.h"

namespace mspglsl::spirv {

// Empty if this version of SPIR-V has the capability in core.
std::string_view extension_for(spv::Capability capability, unsigned spirv_minor);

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
