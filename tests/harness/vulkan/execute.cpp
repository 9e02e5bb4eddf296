#include "harness/vulkan/drawing.h"
#include "harness/vulkan/gpu.h"
#include "harness/vulkan/ray_tracing.h"

namespace mspglsl::tests {
namespace {

using vulkan::Buffer;

void dispatch(vulkan::Launch& launch, const vulkan::Stages& stages, const vulkan::Bindings& bindings) {
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = stages.infos().front(),
                                           .layout = bindings.layout()};
    VkPipeline pipeline = VK_NULL_HANDLE;
    vulkan::check(vkCreateComputePipelines(launch.device(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    bindings.bind(VK_PIPELINE_BIND_POINT_COMPUTE, launch.own(pipeline, vkDestroyPipeline));
    const auto [x, y, z] = stages.launch_size();
    vkCmdDispatch(launch.commands(), x, y, z);
}

std::vector<Buffer> read_back(const std::vector<vulkan::Image>& images) {
    std::vector<Buffer> buffers;
    buffers.reserve(images.size());
    for (const vulkan::Image& image : images) buffers.push_back(image.read_back());
    return buffers;
}

std::vector<Words> contents(const std::vector<Buffer>& buffers) {
    std::vector<Words> words;
    words.reserve(buffers.size());
    for (const Buffer& buffer : buffers) words.push_back(buffer.read());
    return words;
}

}  // namespace

Outputs execute(const std::vector<Module>& modules, const Scene& scene) {
    for (const Module& module : modules) vulkan::Device::get().require_support(module);
    vulkan::Launch launch;
    const vulkan::Stages stages(launch, modules, scene);
    const vulkan::Bindings bindings(launch, scene);

    const vulkan::Picture picture = [&]() -> vulkan::Picture {
        if (stages.has(VK_SHADER_STAGE_COMPUTE_BIT)) {
            dispatch(launch, stages, bindings);
        } else if (stages.has(VK_SHADER_STAGE_RAYGEN_BIT_KHR)) {
            trace_rays(launch, stages, bindings);
        } else {
            return draw(launch, stages, bindings, scene);
        }
        return {};
    }();

    launch.barrier();
    const std::vector<Buffer> images = read_back(bindings.storage_images());
    const std::vector<Buffer> targets = read_back(picture.targets);
    const Buffer depth = picture.depth ? picture.depth->read_back() : Buffer{};
    launch.submit_and_wait();

    Outputs outputs{contents(bindings.buffers()), contents(images), contents(targets), depth.read()};
    // Addresses differ from one launch to the next.
    for (std::size_t k = 0; k < scene.buffers.size(); ++k) {
        for (const auto& [offset, target] : scene.buffers[k].pointers) {
            outputs.buffers[k][offset / 4] = outputs.buffers[k][offset / 4 + 1] = 0;
        }
    }
    return outputs;
}

}  // namespace mspglsl::tests
