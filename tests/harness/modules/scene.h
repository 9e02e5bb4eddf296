// Everything that a pipeline's shaders declare, and the data to put there. docs/testing.md lists the values.
#pragma once

#include <array>
#include <map>

#include "harness/modules/module.h"

namespace mspglsl::tests {

enum class Data : std::uint8_t {
    Counting,   ///< Words and texels hold their own position, so that a test can tell which one it read.
    Plausible,  ///< Each member holds a harmless value of its type, so that a real shader does real work.
};

enum class Scalar : std::uint8_t { Float, Int, Uint };

struct BufferData {
    Words words;
    /// Byte offsets that get the device address of one of Scene::buffers.
    std::map<std::uint32_t, std::size_t> pointers;
};

struct ImageShape {
    spv::Dim dimension = spv::Dim2D;
    Scalar scalar = Scalar::Float;
    std::uint32_t channels = 4;
    bool arrayed = false;
    bool multisampled = false;
    /// A depth texture, or a sampler that compares.
    bool shadow = false;
};

enum class ResourceKind : std::uint8_t {
    UniformBuffer,
    StorageBuffer,
    Sampler,
    Texture,
    TextureWithSampler,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    AccelerationStructure,
};

struct Resource {
    std::uint32_t set = 0;
    std::uint32_t binding = 0;
    ResourceKind kind = ResourceKind::StorageBuffer;
    std::uint32_t count = 1;
    /// In Scene::buffers; the other elements of an array follow it.
    std::size_t first_buffer = 0;
    ImageShape image;
};

struct Attribute {
    std::uint32_t location = 0;
    Scalar scalar = Scalar::Float;
    /// Four for each vertex.
    Words words;
};

struct Scene {
    static constexpr std::size_t output_buffer = 0;
    static constexpr std::size_t input_buffer = 1;
    /// Of every texture, and of the render target.
    static constexpr std::uint32_t image_size = 8;

    Data data = Data::Counting;
    std::vector<BufferData> buffers;
    std::vector<Resource> resources;
    BufferData push_constants;
    std::vector<Attribute> attributes;
    /// For each location of a fragment output, a mask of the components that it has.
    Words target_masks;

    /// Workgroups; or vertices and instances; or rays. Empty means one triangle, one workgroup or one ray.
    Words launch;
    std::uint32_t samples = 1;
    std::map<std::uint32_t, std::uint32_t> specialization;
};

Scene make_scene(const std::vector<Module>& modules, Data data);

struct TexelPosition {
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    /// The slice, face or layer.
    std::uint32_t z = 0;
    std::uint32_t level = 0;
    /// In an array of descriptors.
    std::uint32_t element = 0;
};

/// As words of the image's scalar type.
std::array<std::uint32_t, 4> texel_value(Data data, const ImageShape& image, const TexelPosition& position);

}  // namespace mspglsl::tests
