#include "spirv/module/capabilities.h"

#include "builtins/extensions/tile_image.h"

namespace mspglsl::spirv {

spv::Capability capability_of_dimension(ast::ImageShape shape) {
    const bool is_storage = shape.kind == ast::ImageKind::Storage;
    if (shape.kind == ast::ImageKind::Subpass) return spv::CapabilityInputAttachment;
    if (shape.kind == ast::ImageKind::Attachment)
        return builtins::tables::tile_image::CapabilityTileImageColorReadAccessEXT;
    switch (shape.dim) {
    case spv::Dim1D: return is_storage ? spv::CapabilityImage1D : spv::CapabilitySampled1D;
    case spv::DimRect: return is_storage ? spv::CapabilityImageRect : spv::CapabilitySampledRect;
    case spv::DimBuffer: return is_storage ? spv::CapabilityImageBuffer : spv::CapabilitySampledBuffer;
    case spv::DimCube:
        if (!shape.arrayed) return no_capability;
        return is_storage ? spv::CapabilityImageCubeArray : spv::CapabilitySampledCubeArray;
    default: return is_storage && shape.multisampled ? spv::CapabilityStorageImageMultisample : no_capability;
    }
}

spv::Capability capability_of_format(spv::ImageFormat format) {
    switch (format) {
    case spv::ImageFormatUnknown:
    case spv::ImageFormatRgba32f:
    case spv::ImageFormatRgba16f:
    case spv::ImageFormatR32f:
    case spv::ImageFormatRgba8:
    case spv::ImageFormatRgba8Snorm:
    case spv::ImageFormatRgba32i:
    case spv::ImageFormatRgba16i:
    case spv::ImageFormatRgba8i:
    case spv::ImageFormatR32i:
    case spv::ImageFormatRgba32ui:
    case spv::ImageFormatRgba16ui:
    case spv::ImageFormatRgba8ui:
    case spv::ImageFormatR32ui: return no_capability;
    case spv::ImageFormatR64i:
    case spv::ImageFormatR64ui: return spv::CapabilityInt64ImageEXT;
    default: return spv::CapabilityStorageImageExtendedFormats;
    }
}

spv::Capability capability_of_builtin(const ast::Layout& layout, unsigned spirv_minor) {
    if (layout.capability != spv::CapabilityShaderViewportIndexLayerEXT || spirv_minor < 5) return layout.capability;
    return layout.builtin == spv::BuiltInLayer ? spv::CapabilityShaderLayer : spv::CapabilityShaderViewportIndex;
}

spv::Capability capability_to_index(const ast::Type& descriptor, bool is_storage_buffer, bool is_non_uniform) {
    const auto either = [&](spv::Capability dynamic, spv::Capability non_uniform) {
        return is_non_uniform ? non_uniform : dynamic;
    };
    if (descriptor.is_block()) {
        return either(no_capability, is_storage_buffer ? spv::CapabilityStorageBufferArrayNonUniformIndexing
                                                       : spv::CapabilityUniformBufferArrayNonUniformIndexing);
    }
    if (!descriptor.is(ast::TypeKind::Image) || descriptor.image.kind == ast::ImageKind::Attachment)
        return no_capability;
    const bool is_storage = descriptor.image.kind == ast::ImageKind::Storage;
    if (descriptor.image.kind == ast::ImageKind::Subpass) {
        return either(spv::CapabilityInputAttachmentArrayDynamicIndexing,
                      spv::CapabilityInputAttachmentArrayNonUniformIndexing);
    }
    if (descriptor.image.dim != spv::DimBuffer) {
        return either(no_capability, is_storage ? spv::CapabilityStorageImageArrayNonUniformIndexing
                                                : spv::CapabilitySampledImageArrayNonUniformIndexing);
    }
    return is_storage ? either(spv::CapabilityStorageTexelBufferArrayDynamicIndexing,
                               spv::CapabilityStorageTexelBufferArrayNonUniformIndexing)
                      : either(spv::CapabilityUniformTexelBufferArrayDynamicIndexing,
                               spv::CapabilityUniformTexelBufferArrayNonUniformIndexing);
}

}  // namespace mspglsl::spirv
