#include "harness/vulkan/image.h"

#include <algorithm>
#include <bit>

namespace mspglsl::tests::vulkan {
namespace {

VkImageViewType view_type_of(const ImageShape& shape) {
    switch (shape.dimension) {
    case spv::Dim1D: return shape.arrayed ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
    case spv::Dim3D: return VK_IMAGE_VIEW_TYPE_3D;
    case spv::DimCube: return shape.arrayed ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
    default: return shape.arrayed ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
    }
}

VkExtent3D extent_of(const ImageShape& shape) {
    constexpr std::uint32_t size = Scene::image_size;
    return {size, shape.dimension == spv::Dim1D ? 1 : size, shape.dimension == spv::Dim3D ? size : 1};
}

VkImageSubresourceRange range_of(const ImageShape& shape, VkImageUsageFlags usage) {
    const bool mipmapped = usage == VK_IMAGE_USAGE_SAMPLED_BIT && !shape.multisampled;
    const std::uint32_t cube_layers = shape.arrayed ? 12 : 6;
    const std::uint32_t flat_layers = shape.arrayed ? 4 : 1;
    return {shape.shadow ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0, mipmapped ? 4U : 1U, 0,
            shape.dimension == spv::DimCube ? cube_layers : flat_layers};
}

}  // namespace

VkFormat format_of(Scalar scalar, std::uint32_t channels) {
    constexpr VkFormat one[] = {VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32_SINT, VK_FORMAT_R32_UINT};
    constexpr VkFormat four[] = {VK_FORMAT_R32G32B32A32_SFLOAT, VK_FORMAT_R32G32B32A32_SINT,
                                 VK_FORMAT_R32G32B32A32_UINT};
    return (channels == 1 ? one : four)[static_cast<int>(scalar)];
}

VkFormat format_of(const ImageShape& shape) {
    return shape.shadow ? VK_FORMAT_D32_SFLOAT : format_of(shape.scalar, shape.channels);
}

Image::Image(Launch& launch, const ImageShape& shape, VkImageUsageFlags usage)
    : launch_(launch), shape_(shape), extent_(extent_of(shape)), range_(range_of(shape, usage)) {
    const VkImageType flat_type = extent_.height > 1 ? VK_IMAGE_TYPE_2D : VK_IMAGE_TYPE_1D;
    handle_ = launch.create(
        vkCreateImage, vkDestroyImage,
        {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
         .flags = shape.dimension == spv::DimCube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
         .imageType = extent_.depth > 1 ? VK_IMAGE_TYPE_3D : flat_type,
         .format = format_of(shape),
         .extent = extent_,
         .mipLevels = range_.levelCount,
         .arrayLayers = range_.layerCount,
         .samples = shape.multisampled ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT,
         .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT});
    VkMemoryRequirements requirements;
    vkGetImageMemoryRequirements(launch.device(), handle_, &requirements);
    check(vkBindImageMemory(launch.device(), handle_, launch.allocate(requirements, 0), 0));

    view_ = launch.create(vkCreateImageView, vkDestroyImageView,
                          {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                           .image = handle_,
                           .viewType = view_type_of(shape),
                           .format = format_of(shape),
                           .subresourceRange = range_});

    const VkImageMemoryBarrier transition{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                          .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                          .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                          .image = handle_,
                                          .subresourceRange = range_};
    vkCmdPipelineBarrier(launch.commands(), VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                         nullptr, 0, nullptr, 1, &transition);
}

VkBufferImageCopy Image::region(std::uint32_t level) const {
    const auto shrink = [&](std::uint32_t size) { return std::max(size >> level, 1U); };
    return {.imageSubresource = {range_.aspectMask, level, 0, range_.layerCount},
            .imageExtent = {shrink(extent_.width), shrink(extent_.height), shrink(extent_.depth)}};
}

void Image::fill(Data data, std::uint32_t element) const {
    if (shape_.multisampled) {
        const auto color = std::bit_cast<VkClearColorValue>(texel_value(data, shape_, {.element = element}));
        vkCmdClearColorImage(launch_.commands(), handle_, VK_IMAGE_LAYOUT_GENERAL, &color, 1, &range_);
        return;
    }
    for (std::uint32_t level = 0; level < range_.levelCount; ++level) {
        const VkBufferImageCopy copy = region(level);
        const auto [width, height, depth] = copy.imageExtent;
        Words words;
        for (std::uint32_t k = 0; k < width * height * depth * layers(); ++k) {
            const auto texel =
                texel_value(data, shape_, {k % width, k / width % height, k / width / height, level, element});
            words.insert(words.end(), texel.begin(), texel.begin() + channels());
        }
        vkCmdCopyBufferToImage(launch_.commands(), launch_.create_buffer(words).handle, handle_,
                               VK_IMAGE_LAYOUT_GENERAL, 1, &copy);
    }
}

Buffer Image::read_back() const {
    const Buffer buffer = launch_.create_buffer(
        Words(std::size_t{extent_.width} * extent_.height * extent_.depth * layers() * channels()));
    const VkBufferImageCopy copy = region(0);
    vkCmdCopyImageToBuffer(launch_.commands(), handle_, VK_IMAGE_LAYOUT_GENERAL, buffer.handle, 1, &copy);
    return buffer;
}

}  // namespace mspglsl::tests::vulkan
