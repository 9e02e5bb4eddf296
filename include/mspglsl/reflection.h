// What a host must know of a module to create its pipeline layout and to fill its buffers. Sizes are in bytes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mspglsl/export.h"
#include "mspglsl/target.h"

namespace mspglsl::reflection {

/// An array's length or a workgroup's extent.
struct Count {
    /// Under the defaults of the specialization constants; 0 for an array whose length is set at run time.
    std::uint32_t value = 0;
    /// Whether specialization constants decide it.
    bool specialized = false;
    /// Set if it is just one of them.
    std::optional<std::uint32_t> constant_id{};
};

struct Dimension {
    Count length{};
    /// 0 unless the array lies in a buffer.
    std::uint32_t stride = 0;
};

struct Type {
    /// As GLSL spells it, without array dimensions: "vec3", "sampler2D", or the name of a struct or block.
    std::string name{};
    /// Outermost first.
    std::vector<Dimension> dimensions{};
    /// For a struct or block, or a buffer reference to one: its index in Module::structs.
    std::optional<std::uint32_t> struct_index{};
    /// What is stored is the 8-byte address of that block.
    bool is_reference = false;
    /// 0 unless it is a matrix in a buffer.
    std::uint32_t matrix_stride = 0;
    bool row_major = false;
};

struct Member {
    std::string name{};
    Type type{};
    /// From the start of its struct. Both are 0 outside buffers, and so is the size of a run-time array.
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

/// A struct is listed once for each layout that it is used in.
struct Struct {
    std::string name{};
    /// Up to the end of the member that ends last.
    std::uint32_t size = 0;
    std::vector<Member> members{};
};

enum class DescriptorType : std::uint8_t {
    Other,  ///< An atomic counter of OpenGL, a struct of samplers, or a `spirv_type`.
    Sampler,
    CombinedImageSampler,
    SampledImage,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    UniformBuffer,
    StorageBuffer,
    InputAttachment,
    AccelerationStructure,
    Tensor,
};

/// One declaration. Several may have the same binding.
struct Resource {
    /// Empty for a block without an instance name; `type.name` is the block's.
    std::string name{};
    Type type{};
    DescriptorType descriptor_type = DescriptorType::Other;
    std::uint32_t set = 0;
    std::uint32_t binding = 0;
    /// Of descriptors, over all dimensions; 0 if it is set at run time.
    std::uint32_t count = 1;
    /// What its type and qualifiers allow.
    bool readable = true;
    bool writable = false;
    std::optional<std::uint32_t> input_attachment_index{};
    /// Those whose `main` reaches a use of it, in pipeline order. Empty if it is only declared.
    std::vector<Stage> stages{};
    /// On OpenGL: of a sampler, an image or a struct that holds them, if it has one.
    std::optional<std::uint32_t> location{};
    /// Of a storage image that states one, as GLSL spells it: "rgba8".
    std::optional<std::string> format{};
};

struct PushConstantRange {
    std::string name{};
    Type type{};
    /// From the first member to the end of the last, in whole words.
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::vector<Stage> stages{};
};

/// An input or output of the shader's own, or one member of such a block.
struct Varying {
    std::string name{};
    Type type{};
    std::uint32_t location = 0;
    std::uint32_t component = 0;
    /// For dual-source blending.
    std::uint32_t index = 0;
};

struct EntryPoint {
    std::string name{};
    Stage stage = Stage::Vertex;
    std::optional<std::array<Count, 3>> workgroup_size{};
    std::vector<Varying> inputs{};
    std::vector<Varying> outputs{};
    /// In a stage with a workgroup: the room that the shared variables which it uses take, by the rules of std430.
    std::optional<std::uint32_t> shared_memory_size{};
};

struct SpecializationConstant {
    /// Empty for one that `local_size_x_id` and its kin declare.
    std::string name{};
    Type type{};
    std::uint32_t id = 0;
    /// Of the value that the host passes; a bool takes 4.
    std::uint32_t size = 0;
    /// The default, as those bytes read in an unsigned integer.
    std::uint64_t default_bits = 0;
};

/// A `shaderRecordEXT` block: the data that follows a stage's handle in the shader binding table.
struct ShaderRecord {
    std::string name{};
    Type type{};
    /// The stage that declares it.
    Stage stage = Stage::RayGeneration;
};

/// A uniform of OpenGL that is neither opaque nor in a block.
struct LooseUniform {
    std::string name{};
    Type type{};
    std::uint32_t location = 0;
    std::vector<Stage> stages{};
};

/// Entry points are in pipeline order, and all else in order of declaration.
struct Module {
    std::vector<EntryPoint> entry_points{};
    std::vector<Resource> resources{};
    std::vector<PushConstantRange> push_constants{};
    std::vector<SpecializationConstant> specialization_constants{};
    std::vector<Struct> structs{};
    std::vector<ShaderRecord> shader_records{};
    std::vector<LooseUniform> loose_uniforms{};
};

/// A part of the document that `mspglslc --reflect` writes, for code that walks or saves all of it.
struct Value {
    enum class Kind : std::uint8_t { Number, Boolean, String, List, Object };

    Kind kind = Kind::Object;
    /// Its name, if it is a member of an object.
    std::string key{};
    /// 0 or 1 for a Boolean.
    std::uint64_t number = 0;
    std::string string{};
    /// Of a list or an object.
    std::vector<Value> items{};
};

[[nodiscard]] MSPGLSL_API Value to_document(const Module& module);

}  // namespace mspglsl::reflection
