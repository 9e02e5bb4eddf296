// A pipeline made from nothing but a module and its reflection.
#pragma once

#include <mspglsl/compiler.h>

#include <map>

#include "device.h"

// Values for the members of uniform blocks, by name. Any other member is 0.
using Uniforms = std::map<std::string, std::vector<float>>;

class Pipeline {
public:
    // Throws if the shader asks for more than a vertex stage, a fragment stage and uniform blocks.
    Pipeline(const Device& device, const mspglsl::Result& shader, const Uniforms& uniforms);

    // One triangle, which the vertex stage places.
    void draw(VkCommandBuffer commands) const;

private:
    void create_layout(const mspglsl::reflection::Module& module);
    void create_buffers(const mspglsl::reflection::Module& module, const Uniforms& uniforms);
    void create_pipeline(const mspglsl::Result& shader);

    const Device& device_;
    Cleanup cleanup_;
    std::vector<VkDescriptorSetLayout> set_layouts_;
    std::vector<VkDescriptorSet> sets_;
    VkPipelineLayout layout_ = VK_NULL_HANDLE;
    VkPipeline pipeline_ = VK_NULL_HANDLE;
};
