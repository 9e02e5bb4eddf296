#include "sema/interface/descriptors.h"

namespace mspglsl::sema {

bool is_resource(const ast::Variable& variable) {
    const ast::Type& inner = *variable.type->innermost();
    if (variable.layout().is_in_heap) return false;
    if (variable.storage == ast::Storage::Buffer) return inner.is_block();
    return variable.storage == ast::Storage::Uniform && !variable.layout().is_absorbed &&
           (inner.is_block() || inner.holds(ast::Content::Opaque) || inner.is(ast::TypeKind::Spirv));
}

bool is_loose_uniform(const ast::Variable& variable) {
    return variable.storage == ast::Storage::Uniform && !variable.layout().is_absorbed && !is_resource(variable) &&
           !variable.layout().is_in_heap && !variable.type->is_error();
}

bool suits_heap(const ast::Type& type, ast::Storage heap) {
    const ast::Type& inner = *type.innermost();
    if (inner.is_struct() && !inner.is_block() && inner.holds(ast::Content::Opaque)) {
        return std::ranges::all_of(inner.members(),
                                   [&](const ast::Member& member) { return suits_heap(*member.type, heap); });
    }
    if (inner.is(ast::TypeKind::Sampler)) return heap == ast::Storage::SamplerHeap;
    if (heap == ast::Storage::SamplerHeap && inner.contents.has_any({ast::Content::Opaque, ast::Content::BufferType}))
        return false;
    if (inner.is(ast::TypeKind::Image))
        return inner.image.kind != ast::ImageKind::Combined && inner.image.kind != ast::ImageKind::Attachment &&
               inner.image.dim != spv::DimRect;
    if (inner.is(ast::TypeKind::Handle)) return !builtins::lives_in_variable(inner);
    return inner.is_block() ||
           !inner.contents.has_any({ast::Content::Opaque, ast::Content::Cooperative, ast::Content::SpecializedArray});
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
