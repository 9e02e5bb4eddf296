#include "harness/modules/scene.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "harness/base/random.h"

namespace mspglsl::tests {
namespace {

constexpr std::uint32_t counting_words = 64;
constexpr std::uint32_t push_constant_words = 32;
constexpr std::uint32_t open_array_length = 64;
constexpr std::uint32_t open_descriptor_count = 4;
constexpr std::uint32_t attribute_vertices = 4;

std::uint32_t float_bits(float value) { return std::bit_cast<std::uint32_t>(value); }

BufferData counting(std::uint32_t first, std::uint32_t count) {
    BufferData buffer;
    for (std::uint32_t k = 0; k < count; ++k) buffer.words.push_back(first + k);
    return buffer;
}

bool is_array(const Module::Definition& type) {
    return type.opcode == spv::OpTypeArray || type.opcode == spv::OpTypeRuntimeArray;
}

std::uint32_t array_length(const Module& module, const Module::Definition& array, std::uint32_t if_open) {
    if (array.opcode == spv::OpTypeRuntimeArray) return if_open;
    const Module::Definition& length = module.definition(array.operands[1]);
    return length.opcode == spv::OpSpecConstantOp ? if_open : length.operands[0];
}

Scalar scalar_of(const Module& module, std::uint32_t type_id) {
    const Module::Definition& type = module.definition(type_id);
    if (type.opcode == spv::OpTypeFloat) return Scalar::Float;
    if (type.opcode == spv::OpTypeInt) return type.operands[1] != 0 ? Scalar::Int : Scalar::Uint;
    return scalar_of(module, type.operands[0]);
}

// Floats are in [0.1, 1], integers are 1 to 3, and matrices are close to the identity.
class PlausibleBlock {
public:
    PlausibleBlock(const Module& module, Scene& scene, Random& random)
        : module_(module), scene_(scene), random_(random) {}

    BufferData fill(std::uint32_t block_type) && {
        fill_value(block_type, 0, {});
        return std::move(buffer_);
    }

private:
    struct MatrixLayout {
        std::uint32_t stride = 0;
        bool row_major = false;
    };

    void fill_value(std::uint32_t type_id, std::uint32_t offset, MatrixLayout layout) {
        const Module::Definition& type = module_.definition(type_id);
        switch (type.opcode) {
        case spv::OpTypeInt: return put(offset, type.operands[0] / 8, static_cast<unsigned>(random_.between(1, 3)));
        case spv::OpTypeFloat: return put_float(offset, type.operands[0] / 8, random_.real(0.1F, 1.0F));
        case spv::OpTypeVector: return repeat(type, type.operands[1], offset, component_size(type), layout);
        case spv::OpTypeMatrix: return fill_matrix(type, offset, layout);
        case spv::OpTypeStruct: return fill_struct(type_id, offset);
        case spv::OpTypePointer: return fill_pointer(type, offset);
        default:
            repeat(type, array_length(module_, type, open_array_length), offset,
                   module_.decoration(type_id, spv::DecorationArrayStride).value_or(0), layout);
        }
    }

    void repeat(const Module::Definition& type, std::uint32_t count, std::uint32_t offset, std::uint32_t stride,
                MatrixLayout layout) {
        for (std::uint32_t k = 0; k < count; ++k) fill_value(type.operands[0], offset + k * stride, layout);
    }

    void fill_struct(std::uint32_t type_id, std::uint32_t offset) {
        const Words& members = module_.definition(type_id).operands;
        for (std::uint32_t member = 0; member < members.size(); ++member) {
            const auto decoration = [&](spv::Decoration kind) { return module_.decoration(type_id, kind, member); };
            fill_value(
                members[member], offset + decoration(spv::DecorationOffset).value_or(0),
                {decoration(spv::DecorationMatrixStride).value_or(0), decoration(spv::DecorationRowMajor).has_value()});
        }
    }

    void fill_matrix(const Module::Definition& matrix, std::uint32_t offset, MatrixLayout layout) {
        const Module::Definition& vector = module_.definition(matrix.operands[0]);
        const std::uint32_t size = component_size(vector);
        for (std::uint32_t column = 0; column < matrix.operands[1]; ++column) {
            for (std::uint32_t row = 0; row < vector.operands[1]; ++row) {
                const std::uint32_t place =
                    layout.row_major ? row * layout.stride + column * size : column * layout.stride + row * size;
                put_float(offset + place, size, (row == column ? 1.0F : 0.0F) + random_.real(-0.04F, 0.04F));
            }
        }
    }

    void fill_pointer(const Module::Definition& pointer, std::uint32_t offset) {
        put(offset, sizeof(std::uint64_t), 0);
        scene_.buffers.push_back(PlausibleBlock(module_, scene_, random_).fill(pointer.operands[1]));
        buffer_.pointers[offset] = scene_.buffers.size() - 1;
    }

    [[nodiscard]] std::uint32_t component_size(const Module::Definition& vector) const {
        return module_.definition(vector.operands[0]).operands[0] / 8;
    }

    void put_float(std::uint32_t offset, std::uint32_t size, float value) {
        const std::uint32_t bits = float_bits(value);
        // Right for numbers that are normal as halves, which these are.
        const std::uint32_t half = ((bits >> 16U) & 0x8000U) | (((bits & 0x7fffffffU) - 0x38000000U) >> 13U);
        put(offset, size, size == 2 ? half : size == 4 ? bits : std::bit_cast<std::uint64_t>(double{value}));
    }

    void put(std::uint32_t offset, std::uint32_t size, std::uint64_t bits) {
        buffer_.words.resize(std::max<std::size_t>(buffer_.words.size(), (offset + size + 3) / 4));
        std::memcpy(reinterpret_cast<char*>(buffer_.words.data()) + offset, &bits, size);
    }

    const Module& module_;
    Scene& scene_;
    Random& random_;
    BufferData buffer_;
};

class SceneBuilder {
public:
    explicit SceneBuilder(Data data) {
        scene_.data = data;
        scene_.buffers = {{Words(counting_words), {}}, counting(0, counting_words)};
        scene_.push_constants = counting(0, push_constant_words);
    }

    void add(const Module& module) {
        for (const Module::Variable& variable : module.variables()) {
            const std::optional<std::uint32_t> location = module.decoration(variable.id, spv::DecorationLocation);
            if (module.decoration(variable.id, spv::DecorationBinding)) {
                add_resource(module, variable);
            } else if (variable.storage == spv::StorageClassPushConstant) {
                set_push_constants(module, variable.type);
            } else if (location && variable.storage == spv::StorageClassInput) {
                if (module.model() == spv::ExecutionModelVertex)
                    add_attribute(*location, scalar_of(module, variable.type));
            } else if (location && variable.storage == spv::StorageClassOutput) {
                if (module.model() == spv::ExecutionModelFragment) add_target(module, variable, *location);
            }
        }
    }

    Scene finish() && { return std::move(scene_); }

private:
    void add_resource(const Module& module, const Module::Variable& variable) {
        Resource resource;
        resource.set = module.decoration(variable.id, spv::DecorationDescriptorSet).value_or(0);
        resource.binding = module.decoration(variable.id, spv::DecorationBinding).value_or(0);
        for (const Resource& other : scene_.resources) {
            if (other.set == resource.set && other.binding == resource.binding) return;
        }

        std::uint32_t type = variable.type;
        for (; is_array(module.definition(type)); type = module.definition(type).operands[0]) {
            resource.count *= array_length(module, module.definition(type), open_descriptor_count);
        }
        if (module.definition(type).opcode == spv::OpTypeStruct) {
            const bool storage = variable.storage == spv::StorageClassStorageBuffer ||
                                 module.decoration(type, spv::DecorationBufferBlock);
            resource.kind = storage ? ResourceKind::StorageBuffer : ResourceKind::UniformBuffer;
            add_buffers(module, type, resource);
        } else {
            describe_opaque(module, module.definition(type), resource);
            // The types of separate textures and samplers do not say whether they compare.
            const bool separate = resource.kind == ResourceKind::Texture || resource.kind == ResourceKind::Sampler;
            if (separate && module.name(variable.id).starts_with("shadow")) resource.image.shadow = true;
        }
        scene_.resources.push_back(resource);
    }

    void add_buffers(const Module& module, std::uint32_t block_type, Resource& resource) {
        const bool counts = scene_.data == Data::Counting;
        if (counts && resource.set == 0 && resource.binding <= Scene::input_buffer && resource.count == 1) {
            resource.first_buffer = resource.binding;
            return;
        }
        std::vector<BufferData> elements;
        for (std::uint32_t element = 0; element < resource.count; ++element) {
            elements.push_back(counts ? counting(100 * element, counting_words)
                                      : PlausibleBlock(module, scene_, random_).fill(block_type));
        }
        resource.first_buffer = scene_.buffers.size();
        scene_.buffers.insert(scene_.buffers.end(), elements.begin(), elements.end());
    }

    static void describe_opaque(const Module& module, const Module::Definition& type, Resource& resource) {
        if (type.opcode == spv::OpTypeSampler) {
            resource.kind = ResourceKind::Sampler;
        } else if (type.opcode == spv::OpTypeAccelerationStructureKHR) {
            resource.kind = ResourceKind::AccelerationStructure;
        } else if (type.opcode == spv::OpTypeSampledImage) {
            describe_image(module, module.definition(type.operands[0]).operands, resource);
            if (resource.kind == ResourceKind::Texture) resource.kind = ResourceKind::TextureWithSampler;
        } else {
            describe_image(module, type.operands, resource);
        }
    }

    static void describe_image(const Module& module, const Words& operands, Resource& resource) {
        const std::uint32_t format = operands[6];
        const bool one_channel =
            format == spv::ImageFormatR32f || format == spv::ImageFormatR32i || format == spv::ImageFormatR32ui;
        resource.image = {.dimension = static_cast<spv::Dim>(operands[1]),
                          .scalar = scalar_of(module, operands[0]),
                          .channels = one_channel ? 1U : 4U,
                          .arrayed = operands[3] != 0,
                          .multisampled = operands[4] != 0,
                          .shadow = operands[2] == 1};
        const bool storage = operands[5] == 2;
        if (resource.image.dimension == spv::DimBuffer) {
            resource.kind = storage ? ResourceKind::StorageTexelBuffer : ResourceKind::UniformTexelBuffer;
        } else {
            resource.kind = storage ? ResourceKind::StorageImage : ResourceKind::Texture;
        }
    }

    void set_push_constants(const Module& module, std::uint32_t block_type) {
        if (scene_.data == Data::Plausible) {
            scene_.push_constants = PlausibleBlock(module, scene_, random_).fill(block_type);
        } else if (module.has_capability(spv::CapabilityPhysicalStorageBufferAddresses)) {
            scene_.push_constants.pointers = {{0, Scene::output_buffer}, {8, Scene::input_buffer}};
        }
    }

    // Location 0 holds the corners of a square that fills most of the target.
    void add_attribute(std::uint32_t location, Scalar scalar) {
        Attribute attribute{location, scalar, {}};
        for (std::uint32_t vertex = 0; vertex < attribute_vertices; ++vertex) {
            for (const float corner : {vertex % 2 == 0 ? -0.9F : 0.9F, vertex < 2 ? -0.9F : 0.9F, 0.5F, 1.0F}) {
                attribute.words.push_back(scalar != Scalar::Float ? static_cast<unsigned>(random_.between(1, 3))
                                          : location == 0         ? float_bits(corner)
                                                                  : float_bits(random_.real(0.1F, 1.0F)));
            }
        }
        scene_.attributes.push_back(attribute);
    }

    void add_target(const Module& module, const Module::Variable& variable, std::uint32_t location) {
        const Module::Definition* type = &module.definition(variable.type);
        std::uint32_t count = 1;
        if (is_array(*type)) {
            count = array_length(module, *type, 1);
            type = &module.definition(type->operands[0]);
        }
        const std::uint32_t components = type->opcode == spv::OpTypeVector ? type->operands[1] : 1;
        const std::uint32_t first = module.decoration(variable.id, spv::DecorationComponent).value_or(0);
        scene_.target_masks.resize(std::max<std::size_t>(scene_.target_masks.size(), location + count));
        for (std::uint32_t k = 0; k < count; ++k)
            scene_.target_masks[location + k] |= ((1U << components) - 1) << first;
    }

    Scene scene_;
    Random random_{1};
};

}  // namespace

Scene make_scene(const std::vector<Module>& modules, Data data) {
    SceneBuilder builder(data);
    for (const Module& module : modules) builder.add(module);
    return std::move(builder).finish();
}

std::array<std::uint32_t, 4> texel_value(Data data, const ImageShape& image, const TexelPosition& position) {
    const auto [x, y, z, level, element] = position;
    const std::uint32_t number = x + 8 * y + 64 * z + 1024 * level;
    std::array<std::uint32_t, 4> texel = {x, y, z, level + 10 * element};
    if (image.channels == 1) texel[0] = number;
    if (image.scalar != Scalar::Float) return texel;

    Random random(number + 4096 * element);
    if (image.shadow && data == Data::Counting) return {float_bits(static_cast<float>(number) / 4096)};
    for (std::uint32_t& channel : texel) {
        channel = float_bits(data == Data::Counting ? static_cast<float>(channel) : random.real(0.1F, 1.0F));
    }
    return texel;
}

}  // namespace mspglsl::tests
