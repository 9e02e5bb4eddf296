#include "harness/vulkan/stages.h"

namespace mspglsl::tests::vulkan {
namespace {

VkShaderStageFlagBits stage_of(spv::ExecutionModel model) {
    switch (model) {
    case spv::ExecutionModelVertex: return VK_SHADER_STAGE_VERTEX_BIT;
    case spv::ExecutionModelTessellationControl: return VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
    case spv::ExecutionModelTessellationEvaluation: return VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
    case spv::ExecutionModelGeometry: return VK_SHADER_STAGE_GEOMETRY_BIT;
    case spv::ExecutionModelFragment: return VK_SHADER_STAGE_FRAGMENT_BIT;
    case spv::ExecutionModelTaskEXT: return VK_SHADER_STAGE_TASK_BIT_EXT;
    case spv::ExecutionModelMeshEXT: return VK_SHADER_STAGE_MESH_BIT_EXT;
    case spv::ExecutionModelRayGenerationKHR: return VK_SHADER_STAGE_RAYGEN_BIT_KHR;
    case spv::ExecutionModelIntersectionKHR: return VK_SHADER_STAGE_INTERSECTION_BIT_KHR;
    case spv::ExecutionModelAnyHitKHR: return VK_SHADER_STAGE_ANY_HIT_BIT_KHR;
    case spv::ExecutionModelClosestHitKHR: return VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR;
    case spv::ExecutionModelMissKHR: return VK_SHADER_STAGE_MISS_BIT_KHR;
    case spv::ExecutionModelCallableKHR: return VK_SHADER_STAGE_CALLABLE_BIT_KHR;
    default: return VK_SHADER_STAGE_COMPUTE_BIT;
    }
}

}  // namespace

Stages::Stages(Launch& launch, const std::vector<Module>& modules, const Scene& scene) {
    for (const auto& [id, value] : scene.specialization) {
        entries_.push_back({id, count_of(values_) * 4, 4});
        values_.push_back(value);
    }
    specialization_ = {count_of(entries_), entries_.data(), values_.size() * 4, values_.data()};

    for (const Module& module : modules) {
        VkShaderModule handle = launch.create(vkCreateShaderModule, vkDestroyShaderModule,
                                              {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0,
                                               module.words().size() * 4, module.words().data()});
        infos_.push_back({VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, stage_of(module.model()),
                          handle, "main", &specialization_});
    }

    Words size = scene.launch;
    if (size.empty() && has(VK_SHADER_STAGE_VERTEX_BIT)) size = {3};
    size.resize(3, 1);
    launch_size_ = {size[0], size[1], size[2]};
}

Words Stages::find(VkShaderStageFlagBits stage) const {
    Words positions;
    for (std::uint32_t k = 0; k < infos_.size(); ++k) {
        if (infos_[k].stage == stage) positions.push_back(k);
    }
    return positions;
}

}  // namespace mspglsl::tests::vulkan
