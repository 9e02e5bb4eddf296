// The keys and words of the reflection format.
#include "mspglsl/reflection.h"

namespace mspglsl::reflection {
namespace {

constexpr std::uint32_t format_version = 1;

// Both in the order of their enumerators.
constexpr std::array stage_words{
    "vertex",  "tess_control",   "tess_evaluation", "geometry", "task",        "mesh", "fragment",
    "compute", "ray_generation", "intersection",    "any_hit",  "closest_hit", "miss", "callable"};
constexpr std::array descriptor_words{"other",
                                      "sampler",
                                      "combined_image_sampler",
                                      "sampled_image",
                                      "storage_image",
                                      "uniform_texel_buffer",
                                      "storage_texel_buffer",
                                      "uniform_buffer",
                                      "storage_buffer",
                                      "input_attachment",
                                      "acceleration_structure",
                                      "tensor"};

// Its members can call one another in any order.
struct DocumentWriter {
    // Builds an object: `Object()("name", name)("size", size)`. A member without a value is left out.
    struct Object : Value {
        template <class Content>
        Object&& operator()(const char* name, const Content& content) && {
            items.push_back(of(content));
            items.back().key = name;
            return std::move(*this);
        }

        template <class Content>
        Object&& operator()(const char* name, const std::optional<Content>& content) && {
            return content ? std::move(*this)(name, *content) : std::move(*this);
        }
    };

    template <class Content>
    static std::optional<Content> only_if(bool applies, Content content) {
        return applies ? std::optional(content) : std::nullopt;
    }

    static Value of(bool truth) { return {.kind = Value::Kind::Boolean, .number = truth ? 1U : 0U}; }
    static Value of(std::uint32_t number) { return of(std::uint64_t{number}); }
    static Value of(std::uint64_t number) { return {.kind = Value::Kind::Number, .number = number}; }
    static Value of(const std::string& text) { return {.kind = Value::Kind::String, .string = text}; }
    static Value of(Stage stage) { return of(std::string(stage_words.at(static_cast<std::size_t>(stage)))); }
    static Value of(DescriptorType type) {
        return of(std::string(descriptor_words.at(static_cast<std::size_t>(type))));
    }

    template <class Items>
    static Value list(const Items& items) {
        Value result{.kind = Value::Kind::List};
        for (const auto& item : items) result.items.push_back(of(item));
        return result;
    }

    template <class Item>
    static Value of(const std::vector<Item>& items) {
        return list(items);
    }

    static Value of(const std::array<Count, 3>& counts) { return list(counts); }

    // clang-format off
    static Value of(const Count& count) {
        return Object()("value", count.value)("specialized", count.specialized)("constant_id", count.constant_id);
    }

    static Value of(const Dimension& dimension) {
        return Object()("length", dimension.length)("stride", dimension.stride);
    }

    static Value of(const Type& type) {
        return Object()("name", type.name)("dimensions", type.dimensions)("struct_index", type.struct_index)
                       ("is_reference", only_if(type.struct_index.has_value(), type.is_reference))
                       ("matrix_stride", only_if(type.matrix_stride != 0, type.matrix_stride))
                       ("row_major", only_if(type.matrix_stride != 0, type.row_major));
    }

    static Value of(const Member& member) {
        return Object()("name", member.name)("type", member.type)("offset", member.offset)("size", member.size);
    }

    static Value of(const Struct& structure) {
        return Object()("name", structure.name)("size", structure.size)("members", structure.members);
    }

    static Value of(const Resource& resource) {
        return Object()("name", resource.name)("type", resource.type)("descriptor_type", resource.descriptor_type)
                       ("set", resource.set)("binding", resource.binding)("count", resource.count)
                       ("readable", resource.readable)("writable", resource.writable)("stages", resource.stages)
                       ("input_attachment_index", resource.input_attachment_index)("location", resource.location)
                       ("format", resource.format);
    }

    static Value of(const PushConstantRange& range) {
        return Object()("name", range.name)("type", range.type)("offset", range.offset)("size", range.size)
                       ("stages", range.stages);
    }

    static Value of(const Varying& varying) {
        return Object()("name", varying.name)("type", varying.type)("location", varying.location)
                       ("component", varying.component)("index", varying.index);
    }

    static Value of(const EntryPoint& entry_point) {
        return Object()("name", entry_point.name)("stage", entry_point.stage)("inputs", entry_point.inputs)
                       ("outputs", entry_point.outputs)("workgroup_size", entry_point.workgroup_size)
                       ("shared_memory_size", entry_point.shared_memory_size);
    }

    static Value of(const SpecializationConstant& constant) {
        return Object()("name", constant.name)("type", constant.type)("id", constant.id)("size", constant.size)
                       ("default_bits", constant.default_bits);
    }

    static Value of(const ShaderRecord& record) {
        return Object()("name", record.name)("type", record.type)("stage", record.stage);
    }

    static Value of(const LooseUniform& uniform) {
        return Object()("name", uniform.name)("type", uniform.type)("location", uniform.location)
                       ("stages", uniform.stages);
    }

    static Value of(const Module& module) {
        return Object()("format_version", format_version)("entry_points", module.entry_points)
                       ("resources", module.resources)("push_constants", module.push_constants)
                       ("specialization_constants", module.specialization_constants)("structs", module.structs)
                       ("shader_records", module.shader_records)("loose_uniforms", module.loose_uniforms);
    }
    // clang-format on
};

}  // namespace

Value to_document(const Module& module) { return DocumentWriter::of(module); }

}  // namespace mspglsl::reflection
