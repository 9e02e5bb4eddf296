// Which globals the host binds, and as what.
#pragma once

#include "ast/shader.h"

namespace mspglsl::sema {

// Vulkan's descriptor types, as far as a declaration decides them.
enum class Descriptor : uint8_t {
    Other,
    Sampler,
    CombinedImageSampler,
    SampledImage,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    UniformBuffer,
    StorageBuffer,
    InputAttachment,
    AccelerationStructure,
};
using Descriptors = Flags<Descriptor, uint16_t>;
constexpr size_t descriptor_count = static_cast<size_t>(Descriptor::AccelerationStructure) + 1;

// A uniform or buffer block, or an opaque uniform.
bool is_resource(const ast::Variable& variable);
// A uniform of OpenGL that has a location instead of a binding.
bool is_loose_uniform(const ast::Variable& variable);

Descriptor descriptor_of(const ast::Variable& resource, ast::Target target);

}  // namespace mspglsl::sema
