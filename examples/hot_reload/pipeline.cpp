#include "pipeline.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "canvas.h"

namespace reflection = mspglsl::reflection;

namespace {

// What every device has.
constexpr uint32_t max_sets = 4;

void require(bool condition, const std::string& rule) {
    if (!condition) throw std::runtime_error("this renderer needs " + rule);
}

void check_interface(const reflection::Module& module) {
    const std::vector<reflection::EntryPoint>& stages = module.entry_points;
    require(
        stages.size() == 2 && stages[0].stage == mspglsl::Stage::Vertex && stages[1].stage == mspglsl::Stage::Fragment,
        "a vertex stage and a fragment stage");
    require(stages[0].inputs.empty() && module.push_constants.empty(),
            "a shader without vertex inputs or push constants");
    std::set<std::pair<uint32_t, uint32_t>> slots;
    for (const reflection::Resource& resource : module.resources) {
        require(resource.descriptor_type == reflection::DescriptorType::UniformBuffer && resource.count == 1,
                "'" + resource.name + "' to be one uniform block");
        require(resource.set < max_sets && slots.emplace(resource.set, resource.binding).second,
                "'" + resource.type.name + "' to have a binding of its own in sets 0 to 3");
    }
}

VkShaderStageFlagBits stage_flag(mspglsl::Stage stage) {
    return stage == mspglsl::Stage::Vertex ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT;
}

void fill(std::span<std::byte> bytes, const reflection::Struct& block, const Uniforms& uniforms) {
    std::ranges::fill(bytes, std::byte{0});
    for (const reflection::Member& member : block.members) {
        const auto found = uniforms.find(member.name);
        if (found == uniforms.end()) continue;
        const std::span<const std::byte> value = std::as_bytes(std::span(found->second));
        require(member.size == value.size(),
                "'" + member.name + "' to hold " + std::to_string(found->second.size()) + " floats");
        std::ranges::copy(value, bytes.begin() + member.offset);
    }
}

}  // namespace

Pipeline::Pipeline(const Device& device, const mspglsl::Result& shader, const Uniforms& uniforms) : device_(device) {
    check_interface(*shader.reflection);
    create_layout(*shader.reflection);
    create_buffers(*shader.reflection, uniforms);
    create_pipeline(shader);
}

void Pipeline::create_layout(const reflection::Module& module) {
    std::vector<std::vector<VkDescriptorSetLayoutBinding>> sets;
    for (const reflection::Resource& resource : module.resources) {
        VkShaderStageFlags stages = 0;
        for (const mspglsl::Stage stage : resource.stages) stages |= stage_flag(stage);
        if (resource.set >= sets.size()) sets.resize(resource.set + 1);
        sets[resource.set].push_back({resource.binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, resource.count, stages});
    }
    for (const std::vector<VkDescriptorSetLayoutBinding>& bindings : sets) {
        set_layouts_.push_back(device_.create(cleanup_, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                                              {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                               .bindingCount = static_cast<uint32_t>(bindings.size()),
                                               .pBindings = bindings.data()}));
    }
    layout_ = device_.create(cleanup_, vkCreatePipelineLayout, vkDestroyPipelineLayout,
                             {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                              .setLayoutCount = static_cast<uint32_t>(set_layouts_.size()),
                              .pSetLayouts = set_layouts_.data()});
}

void Pipeline::create_buffers(const reflection::Module& module, const Uniforms& uniforms) {
    if (module.resources.empty()) return;
    const auto set_count = static_cast<uint32_t>(set_layouts_.size());
    const VkDescriptorPoolSize room{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, static_cast<uint32_t>(module.resources.size())};
    VkDescriptorPool pool = device_.create(cleanup_, vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                           {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                            .maxSets = set_count,
                                            .poolSizeCount = 1,
                                            .pPoolSizes = &room});
    const VkDescriptorSetAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                                 .descriptorPool = pool,
                                                 .descriptorSetCount = set_count,
                                                 .pSetLayouts = set_layouts_.data()};
    sets_.resize(set_count);
    check(vkAllocateDescriptorSets(device_.handle(), &allocation, sets_.data()), "allocate descriptors");

    for (const reflection::Resource& resource : module.resources) {
        const reflection::Struct& block = module.structs[*resource.type.struct_index];
        const MappedBuffer buffer = device_.create_buffer(cleanup_, block.size, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        fill(buffer.bytes, block, uniforms);
        const VkDescriptorBufferInfo range{buffer.handle, 0, VK_WHOLE_SIZE};
        const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         .dstSet = sets_[resource.set],
                                         .dstBinding = resource.binding,
                                         .descriptorCount = 1,
                                         .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                         .pBufferInfo = &range};
        vkUpdateDescriptorSets(device_.handle(), 1, &write, 0, nullptr);
    }
}

void Pipeline::create_pipeline(const mspglsl::Result& shader) {
    // One module holds both stages.
    VkShaderModule module = device_.create(cleanup_, vkCreateShaderModule, vkDestroyShaderModule,
                                           {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = shader.spirv.size() * sizeof(uint32_t),
                                            .pCode = shader.spirv.data()});
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    for (const reflection::EntryPoint& entry : shader.reflection->entry_points) {
        stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                          .stage = stage_flag(entry.stage),
                          .module = module,
                          .pName = entry.name.c_str()});
    }

    const VkViewport viewport{0, 0, Canvas::size.width, Canvas::size.height, 0, 1};
    const VkRect2D scissor{.extent = Canvas::size};
    const VkPipelineColorBlendAttachmentState replace{.colorWriteMask = 0b1111};
    const VkPipelineRenderingCreateInfo target{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                               .colorAttachmentCount = 1,
                                               .pColorAttachmentFormats = &Canvas::format};
    const VkPipelineVertexInputStateCreateInfo inputs{.sType =
                                                          VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo view{.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                 .viewportCount = 1,
                                                 .pViewports = &viewport,
                                                 .scissorCount = 1,
                                                 .pScissors = &scissor};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = 1,
                                                    .pAttachments = &replace};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &target,
                                            .stageCount = static_cast<uint32_t>(stages.size()),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &inputs,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &view,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &samples,
                                            .pColorBlendState = &blend,
                                            .layout = layout_};
    check(vkCreateGraphicsPipelines(device_.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline_),
          "create the pipeline");
    cleanup_.add([device = device_.handle(), pipeline = pipeline_] { vkDestroyPipeline(device, pipeline, nullptr); });
}

void Pipeline::draw(VkCommandBuffer commands) const {
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline_);
    if (!sets_.empty()) {
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout_, 0,
                                static_cast<uint32_t>(sets_.size()), sets_.data(), 0, nullptr);
    }
    vkCmdDraw(commands, 3, 1, 0, 0);
}
