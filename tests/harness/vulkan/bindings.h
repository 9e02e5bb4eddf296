// A scene's resources on the device, with the pipeline layout and the descriptor sets that reach them.
#pragma once

#include "harness/vulkan/image.h"

namespace mspglsl::tests::vulkan {

class Bindings {
public:
    Bindings(Launch& launch, const Scene& scene);

    [[nodiscard]] VkPipelineLayout layout() const { return layout_; }
    [[nodiscard]] const std::vector<Buffer>& buffers() const { return buffers_; }
    [[nodiscard]] const std::vector<Image>& storage_images() const { return storage_images_; }

    void bind(VkPipelineBindPoint point, VkPipeline pipeline) const;

private:
    void create_sets();
    void write_descriptor(const Resource& resource, std::uint32_t element);
    void write_addresses(const BufferData& data, std::uint32_t* words) const;
    VkSampler create_sampler(const ImageShape& shape);
    VkImageView create_image(const Resource& resource, std::uint32_t element);
    VkBufferView create_texel_buffer(const ImageShape& shape, std::uint32_t element);

    Launch& launch_;
    const Scene& scene_;
    std::vector<Buffer> buffers_;
    std::vector<Image> storage_images_;
    std::vector<VkDescriptorSet> sets_;
    VkPipelineLayout layout_ = VK_NULL_HANDLE;
};

}  // namespace mspglsl::tests::vulkan
