#include "harness/vulkan/drawing.h"

namespace mspglsl::tests::vulkan {
namespace {

constexpr VkRect2D whole_target = {{0, 0}, {Scene::image_size, Scene::image_size}};

struct VertexInput {
    std::vector<VkVertexInputBindingDescription> buffers;
    std::vector<VkVertexInputAttributeDescription> attributes;
};

VertexInput bind_attributes(Launch& launch, const Scene& scene) {
    VertexInput input;
    for (const Attribute& attribute : scene.attributes) {
        const std::uint32_t slot = count_of(input.buffers);
        input.buffers.push_back({slot, 16, VK_VERTEX_INPUT_RATE_VERTEX});
        input.attributes.push_back({attribute.location, slot, format_of(attribute.scalar, 4), 0});
        const Buffer buffer = launch.create_buffer(attribute.words);
        const VkDeviceSize offset = 0;
        vkCmdBindVertexBuffers(launch.commands(), slot, 1, &buffer.handle, &offset);
    }
    return input;
}

// The vertices are a triangle strip, or one patch. Nothing is culled or blended, and the depth test always passes.
VkPipeline create_pipeline(Launch& launch, const Stages& stages, VkPipelineLayout layout, const Scene& scene) {
    const VertexInput input = bind_attributes(launch, scene);
    const VkPipelineVertexInputStateCreateInfo vertices{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = count_of(input.buffers),
        .pVertexBindingDescriptions = input.buffers.data(),
        .vertexAttributeDescriptionCount = count_of(input.attributes),
        .pVertexAttributeDescriptions = input.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = stages.has(VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT) ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST
                                                                         : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP};
    const VkPipelineTessellationStateCreateInfo tessellation{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
        .patchControlPoints = stages.launch_size().width};
    const VkViewport area{0, 0, Scene::image_size, Scene::image_size, 0, 1};
    const VkPipelineViewportStateCreateInfo viewport{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &area, 1, &whole_target};
    const VkPipelineRasterizationStateCreateInfo rasterization{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .frontFace = VK_FRONT_FACE_CLOCKWISE,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = static_cast<VkSampleCountFlagBits>(scene.samples)};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = VK_TRUE,
        .depthCompareOp = VK_COMPARE_OP_ALWAYS};

    std::vector<VkPipelineColorBlendAttachmentState> masks;
    for (const std::uint32_t mask : scene.target_masks) masks.push_back({.colorWriteMask = mask});
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = count_of(masks),
                                                    .pAttachments = masks.data()};
    const std::vector<VkFormat> formats(masks.size(), format_of({}));
    const VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                  .colorAttachmentCount = count_of(formats),
                                                  .pColorAttachmentFormats = formats.data(),
                                                  .depthAttachmentFormat = format_of({.shadow = true})};

    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &rendering,
                                            .stageCount = count_of(stages.infos()),
                                            .pStages = stages.infos().data(),
                                            .pVertexInputState = &vertices,
                                            .pInputAssemblyState = &assembly,
                                            .pTessellationState = &tessellation,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &rasterization,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(launch.device(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
    return launch.own(pipeline, vkDestroyPipeline);
}

VkRenderingAttachmentInfo attach(const Image& image, VkClearValue background) {
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = image.view(),
            .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
            .resolveImageLayout = VK_IMAGE_LAYOUT_GENERAL,
            .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
            .clearValue = background};
}

Picture begin_rendering(Launch& launch, const Scene& scene, bool layered) {
    const ImageShape shape{.arrayed = layered, .multisampled = scene.samples > 1};
    Picture picture;
    std::vector<VkRenderingAttachmentInfo> colors;
    while (colors.size() < scene.target_masks.size()) {
        const Image target(launch, shape, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
        colors.push_back(attach(target, {.color = {{-1, -1, -1, -1}}}));
        if (shape.multisampled) {
            picture.targets.emplace_back(launch, ImageShape{.arrayed = layered}, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
            colors.back().resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
            colors.back().resolveImageView = picture.targets.back().view();
        } else {
            picture.targets.push_back(target);
        }
    }
    const Image depth(launch, {.arrayed = layered, .multisampled = shape.multisampled, .shadow = true},
                      VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    if (!shape.multisampled) picture.depth.emplace(depth);

    const VkRenderingAttachmentInfo depth_attachment = attach(depth, {.depthStencil = {1, 0}});
    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = whole_target,
                               .layerCount = depth.layers(),
                               .colorAttachmentCount = count_of(colors),
                               .pColorAttachments = colors.data(),
                               .pDepthAttachment = &depth_attachment};
    vkCmdBeginRendering(launch.commands(), &info);
    return picture;
}

}  // namespace

Picture draw(Launch& launch, const Stages& stages, const Bindings& bindings, const Scene& scene) {
    bindings.bind(VK_PIPELINE_BIND_POINT_GRAPHICS, create_pipeline(launch, stages, bindings.layout(), scene));
    Picture picture = begin_rendering(launch, scene, stages.has(VK_SHADER_STAGE_GEOMETRY_BIT));
    const auto [x, y, z] = stages.launch_size();
    if (stages.has(VK_SHADER_STAGE_MESH_BIT_EXT)) {
        VULKAN_EXTENSION(vkCmdDrawMeshTasksEXT)(launch.commands(), x, y, z);
    } else {
        vkCmdDraw(launch.commands(), x, y, 0, 0);
    }
    vkCmdEndRendering(launch.commands());
    return picture;
}

}  // namespace mspglsl::tests::vulkan
