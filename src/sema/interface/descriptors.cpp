#include "sema/interface/descriptors.h"

namespace mspglsl::sema {

bool is_resource(const ast::Variable& variable) {
    const ast::Type& inner = *variable.type->innermost();
    if (variable.storage == ast::Storage::Buffer) return inner.is_block();
    return variable.storage == ast::Storage::Uniform && !variable.layout().is_absorbed &&
           (inner.is_block() || inner.holds(ast::Content::Opaque) || inner.is(ast::TypeKind::Spirv));
}

bool is_loose_uniform(const ast::Variable& variable) {
    return variable.storage == ast::Storage::Uniform && !variable.layout().is_absorbed && !is_resource(variable) &&
           !variable.type->is_error();
}

Descriptor descriptor_of(const ast::Variable& resource, ast::Target target) {
    const ast::Type& inner = *resource.type->innermost();
    if (inner.is_block())
        return resource.storage == ast::Storage::Buffer ? Descriptor::StorageBuffer : Descriptor::UniformBuffer;
    if (inner.is(ast::TypeKind::Sampler)) return Descriptor::Sampler;
    if (inner.is(ast::TypeKind::Handle)) return inner.opaque->row->descriptor;
    if (!inner.is(ast::TypeKind::Image)) return Descriptor::Other;
    if (inner.image.kind == ast::ImageKind::Subpass) return Descriptor::InputAttachment;
    const bool is_storage = inner.image.kind == ast::ImageKind::Storage;
    if (inner.image.dim == spv::DimBuffer)
        return is_storage ? Descriptor::StorageTexelBuffer : Descriptor::UniformTexelBuffer;
    if (is_storage) return Descriptor::StorageImage;
    const bool is_combined = inner.image.kind == ast::ImageKind::Combined || target.combines_samplers;
    return is_combined ? Descriptor::CombinedImageSampler : Descriptor::SampledImage;
}

}  // namespace mspglsl::sema
