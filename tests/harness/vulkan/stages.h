// The modules of a pipeline as Vulkan's shader stages, specialized as the scene says.
#pragma once

#include "harness/modules/scene.h"
#include "harness/vulkan/device.h"

namespace mspglsl::tests::vulkan {

class Stages {
public:
    Stages(Launch& launch, const std::vector<Module>& modules, const Scene& scene);
    Stages(const Stages&) = delete;
    Stages& operator=(const Stages&) = delete;

    [[nodiscard]] const std::vector<VkPipelineShaderStageCreateInfo>& infos() const { return infos_; }

    /// The positions in infos() of the stages of one kind.
    [[nodiscard]] Words find(VkShaderStageFlagBits stage) const;
    [[nodiscard]] bool has(VkShaderStageFlagBits stage) const { return !find(stage).empty(); }

    /// Scene::launch, with the defaults filled in.
    [[nodiscard]] VkExtent3D launch_size() const { return launch_size_; }

private:
    std::vector<VkSpecializationMapEntry> entries_;
    Words values_;
    VkSpecializationInfo specialization_{};
    std::vector<VkPipelineShaderStageCreateInfo> infos_;
    VkExtent3D launch_size_{};
};

}  // namespace mspglsl::tests::vulkan
