#include "harness/vulkan/bindings.h"

#include <algorithm>
#include <cstring>

#include "harness/vulkan/ray_tracing.h"

namespace mspglsl::tests::vulkan {
namespace {

VkDescriptorType descriptor_type(ResourceKind kind) {
    switch (kind) {
    case ResourceKind::UniformBuffer: return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    case ResourceKind::StorageBuffer: return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    case ResourceKind::Sampler: return VK_DESCRIPTOR_TYPE_SAMPLER;
    case ResourceKind::Texture: return VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    case ResourceKind::TextureWithSampler: return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    case ResourceKind::StorageImage: return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    case ResourceKind::UniformTexelBuffer: return VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    case ResourceKind::StorageTexelBuffer: return VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER;
    case ResourceKind::AccelerationStructure: break;
    }
    return VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR;
}

}  // namespace

Bindings::Bindings(Launch& launch, const Scene& scene) : launch_(launch), scene_(scene) {
    for (const BufferData& data : scene.buffers) buffers_.push_back(launch.create_buffer(data.words));
    for (std::size_t k = 0; k < buffers_.size(); ++k) write_addresses(scene.buffers[k], buffers_[k].words);
    create_sets();
    for (const Resource& resource : scene.resources) {
        for (std::uint32_t element = 0; element < resource.count; ++element) write_descriptor(resource, element);
    }
    launch.barrier();
}

void Bindings::write_addresses(const BufferData& data, std::uint32_t* words) const {
    for (const auto& [offset, target] : data.pointers) {
        std::memcpy(words + offset / 4, &buffers_[target].address, sizeof(VkDeviceAddress));
    }
}

void Bindings::create_sets() {
    std::vector<std::vector<VkDescriptorSetLayoutBinding>> sets(1);
    std::vector<VkDescriptorPoolSize> sizes;
    for (const Resource& resource : scene_.resources) {
        const VkDescriptorType type = descriptor_type(resource.kind);
        sets.resize(std::max<std::size_t>(sets.size(), resource.set + 1));
        sets[resource.set].push_back({resource.binding, type, resource.count, VK_SHADER_STAGE_ALL, nullptr});
        sizes.push_back({type, resource.count});
    }
    std::vector<VkDescriptorSetLayout> layouts;
    layouts.reserve(sets.size());
    for (const auto& set : sets) {
        layouts.push_back(launch_.create(
            vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
            {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, count_of(set), set.data()}));
    }
    const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0, count_of(scene_.push_constants.words) * 4};
    layout_ = launch_.create(
        vkCreatePipelineLayout, vkDestroyPipelineLayout,
        {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, count_of(layouts), layouts.data(), 1, &range});

    VkDescriptorPool pool = launch_.create(
        vkCreateDescriptorPool, vkDestroyDescriptorPool,
        {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, count_of(sets), count_of(sizes), sizes.data()});
    const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool,
                                           count_of(layouts), layouts.data()};
    sets_.resize(layouts.size());
    check(vkAllocateDescriptorSets(launch_.device(), &info, sets_.data()));
}

void Bindings::write_descriptor(const Resource& resource, std::uint32_t element) {
    VkDescriptorBufferInfo buffer{.range = VK_WHOLE_SIZE};
    VkDescriptorImageInfo image{.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
    VkBufferView texels = VK_NULL_HANDLE;
    VkAccelerationStructureKHR world = VK_NULL_HANDLE;
    const VkWriteDescriptorSetAccelerationStructureKHR world_write{
        VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR, nullptr, 1, &world};

    switch (resource.kind) {
    case ResourceKind::UniformBuffer:
    case ResourceKind::StorageBuffer: buffer.buffer = buffers_[resource.first_buffer + element].handle; break;
    case ResourceKind::Sampler: image.sampler = create_sampler(resource.image); break;
    case ResourceKind::TextureWithSampler: image.sampler = create_sampler(resource.image); [[fallthrough]];
    case ResourceKind::Texture:
    case ResourceKind::StorageImage: image.imageView = create_image(resource, element); break;
    case ResourceKind::UniformTexelBuffer:
    case ResourceKind::StorageTexelBuffer: texels = create_texel_buffer(resource.image, element); break;
    case ResourceKind::AccelerationStructure: world = build_world(launch_); break;
    }
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .pNext = world == VK_NULL_HANDLE ? nullptr : &world_write,
                                     .dstSet = sets_[resource.set],
                                     .dstBinding = resource.binding,
                                     .dstArrayElement = element,
                                     .descriptorCount = 1,
                                     .descriptorType = descriptor_type(resource.kind),
                                     .pImageInfo = &image,
                                     .pBufferInfo = &buffer,
                                     .pTexelBufferView = &texels};
    vkUpdateDescriptorSets(launch_.device(), 1, &write, 0, nullptr);
}

// Counting data is read texel by texel; plausible data is filtered, so that rounding changes little.
VkSampler Bindings::create_sampler(const ImageShape& shape) {
    const bool linear = scene_.data == Data::Plausible && shape.scalar == Scalar::Float;
    const VkFilter filter = linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    return launch_.create(vkCreateSampler, vkDestroySampler,
                          {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                           .magFilter = filter,
                           .minFilter = filter,
                           .mipmapMode = linear ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                           .compareEnable = shape.shadow ? VK_TRUE : VK_FALSE,
                           .compareOp = VK_COMPARE_OP_LESS,
                           .maxLod = VK_LOD_CLAMP_NONE});
}

VkImageView Bindings::create_image(const Resource& resource, std::uint32_t element) {
    const bool storage = resource.kind == ResourceKind::StorageImage;
    const Image image(launch_, resource.image, storage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT);
    image.fill(scene_.data, element);
    if (storage && !resource.image.multisampled) storage_images_.push_back(image);
    return image.view();
}

VkBufferView Bindings::create_texel_buffer(const ImageShape& shape, std::uint32_t element) {
    Words words;
    for (std::uint32_t x = 0; x < Scene::image_size; ++x) {
        const auto texel = texel_value(scene_.data, shape, {.x = x, .element = element});
        words.insert(words.end(), texel.begin(), texel.begin() + shape.channels);
    }
    return launch_.create(vkCreateBufferView, vkDestroyBufferView,
                          {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                           .buffer = launch_.create_buffer(words).handle,
                           .format = format_of(shape),
                           .range = VK_WHOLE_SIZE});
}

void Bindings::bind(VkPipelineBindPoint point, VkPipeline pipeline) const {
    vkCmdBindPipeline(launch_.commands(), point, pipeline);
    vkCmdBindDescriptorSets(launch_.commands(), point, layout_, 0, count_of(sets_), sets_.data(), 0, nullptr);
    Words constants = scene_.push_constants.words;
    write_addresses(scene_.push_constants, constants.data());
    vkCmdPushConstants(launch_.commands(), layout_, VK_SHADER_STAGE_ALL, 0, count_of(constants) * 4, constants.data());
}

}  // namespace mspglsl::tests::vulkan
