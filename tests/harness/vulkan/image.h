// Textures, storage images and render targets. All have 32-bit channels and stay in the general layout.
#pragma once

#include "harness/modules/scene.h"
#include "harness/vulkan/device.h"

namespace mspglsl::tests::vulkan {

VkFormat format_of(Scalar scalar, std::uint32_t channels);
VkFormat format_of(const ImageShape& shape);

class Image {
public:
    Image(Launch& launch, const ImageShape& shape, VkImageUsageFlags usage);

    [[nodiscard]] VkImageView view() const { return view_; }
    [[nodiscard]] std::uint32_t layers() const { return range_.layerCount; }

    /// A multisample image cannot be copied to, so it gets the value of its first texel everywhere.
    void fill(Data data, std::uint32_t element) const;

    /// The buffer holds the first level once the launch has been submitted.
    [[nodiscard]] Buffer read_back() const;

private:
    [[nodiscard]] VkBufferImageCopy region(std::uint32_t level) const;
    [[nodiscard]] std::uint32_t channels() const { return shape_.shadow ? 1 : shape_.channels; }

    Launch& launch_;
    ImageShape shape_;
    VkExtent3D extent_;
    VkImageSubresourceRange range_;
    VkImage handle_ = VK_NULL_HANDLE;
    VkImageView view_ = VK_NULL_HANDLE;
};

}  // namespace mspglsl::tests::vulkan
