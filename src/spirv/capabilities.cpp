#include "spirv/capabilities.h"

namespace mspglsl::spirv {

std::string_view extension_for(spv::Capability capability, unsigned spirv_minor) {
    const auto before = [&](unsigned core_minor, std::string_view name) {
        return spirv_minor < core_minor ? name : std::string_view();
    };
    if (capability >= spv::CapabilityShaderNonUniform &&
        capability <= spv::CapabilityStorageTexelBufferArrayNonUniformIndexing) {
        return before(5, "SPV_EXT_descriptor_indexing");
    }
    switch (static_cast<uint32_t>(capability)) {
    case spv::CapabilityDrawParameters: return before(3, "SPV_KHR_shader_draw_parameters");
    case spv::CapabilityStorageBuffer16BitAccess:
    case spv::CapabilityUniformAndStorageBuffer16BitAccess:
    case spv::CapabilityStoragePushConstant16:
    case spv::CapabilityStorageInputOutput16: return before(3, "SPV_KHR_16bit_storage");
    case spv::CapabilityDeviceGroup: return before(3, "SPV_KHR_device_group");
    case spv::CapabilityMultiView: return before(3, "SPV_KHR_multiview");
    case spv::CapabilityVariablePointersStorageBuffer:
    case spv::CapabilityVariablePointers: return before(3, "SPV_KHR_variable_pointers");
    case spv::CapabilityStorageBuffer8BitAccess:
    case spv::CapabilityUniformAndStorageBuffer8BitAccess:
    case spv::CapabilityStoragePushConstant8: return before(5, "SPV_KHR_8bit_storage");
    case spv::CapabilityVulkanMemoryModel:
    case spv::CapabilityVulkanMemoryModelDeviceScope: return before(5, "SPV_KHR_vulkan_memory_model");
    case spv::CapabilityPhysicalStorageBufferAddresses: return before(5, "SPV_KHR_physical_storage_buffer");
    case spv::CapabilityDemoteToHelperInvocation: return before(6, "SPV_EXT_demote_to_helper_invocation");
    case spv::CapabilityDotProductInputAll:
    case spv::CapabilityDotProductInput4x8Bit:
    case spv::CapabilityDotProductInput4x8BitPacked:
    case spv::CapabilityDotProduct: return before(6, "SPV_KHR_integer_dot_product");
    case spv::CapabilityFragmentShadingRateKHR: return "SPV_KHR_fragment_shading_rate";
    case spv::CapabilitySubgroupBallotKHR: return "SPV_KHR_shader_ballot";
    case spv::CapabilitySubgroupVoteKHR: return "SPV_KHR_subgroup_vote";
    case spv::CapabilityWorkgroupMemoryExplicitLayoutKHR:
    case spv::CapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR:
    case spv::CapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR: return "SPV_KHR_workgroup_memory_explicit_layout";
    case spv::CapabilityAtomicStorageOps: return "SPV_KHR_shader_atomic_counter_ops";
    case spv::CapabilitySampleMaskPostDepthCoverage: return "SPV_KHR_post_depth_coverage";
    case spv::CapabilityRayQueryKHR: return "SPV_KHR_ray_query";
    case spv::CapabilityRayTracingKHR: return "SPV_KHR_ray_tracing";
    case spv::CapabilityRayCullMaskKHR: return "SPV_KHR_ray_cull_mask";
    case recent::CapabilityRayTracingPositionFetchKHR:
    case recent::CapabilityRayQueryPositionFetchKHR: return "SPV_KHR_ray_tracing_position_fetch";
    case spv::CapabilityStencilExportEXT: return "SPV_EXT_shader_stencil_export";
    case spv::CapabilityInt64ImageEXT: return "SPV_EXT_shader_image_int64";
    case spv::CapabilityShaderClockKHR: return "SPV_KHR_shader_clock";
    case spv::CapabilityShaderViewportIndexLayerEXT: return "SPV_EXT_shader_viewport_index_layer";
    case spv::CapabilityMeshShadingEXT: return "SPV_EXT_mesh_shader";
    case spv::CapabilityFragmentBarycentricKHR: return "SPV_KHR_fragment_shader_barycentric";
    case spv::CapabilityFragmentDensityEXT: return "SPV_EXT_fragment_invocation_density";
    case recent::CapabilityComputeDerivativeGroupQuadsKHR:
    case recent::CapabilityComputeDerivativeGroupLinearKHR: return "SPV_KHR_compute_shader_derivatives";
    case spv::CapabilityFragmentShaderSampleInterlockEXT:
    case spv::CapabilityFragmentShaderShadingRateInterlockEXT:
    case spv::CapabilityFragmentShaderPixelInterlockEXT: return "SPV_EXT_fragment_shader_interlock";
    case spv::CapabilityAtomicFloat32AddEXT:
    case spv::CapabilityAtomicFloat64AddEXT: return "SPV_EXT_shader_atomic_float_add";
    case spv::CapabilityAtomicFloat16AddEXT: return "SPV_EXT_shader_atomic_float16_add";
    case spv::CapabilityAtomicFloat16MinMaxEXT:
    case spv::CapabilityAtomicFloat32MinMaxEXT:
    case spv::CapabilityAtomicFloat64MinMaxEXT: return "SPV_EXT_shader_atomic_float_min_max";
    case spv::CapabilityExpectAssumeKHR: return "SPV_KHR_expect_assume";
    case spv::CapabilityGroupNonUniformRotateKHR: return "SPV_KHR_subgroup_rotate";
    case recent::CapabilityQuadControlKHR: return "SPV_KHR_quad_control";
    case recent::CapabilityCooperativeMatrixKHR: return "SPV_KHR_cooperative_matrix";
    default: return {};
    }
}

spv::Capability capability_of_dimension(ast::ImageShape shape) {
    const bool is_storage = shape.kind == ast::ImageKind::Storage;
    if (shape.kind == ast::ImageKind::Subpass) return spv::CapabilityInputAttachment;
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
    if (!descriptor.is(ast::TypeKind::Image)) return no_capability;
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
