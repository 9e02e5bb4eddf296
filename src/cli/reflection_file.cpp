#include "cli/reflection_file.h"

#include <nlohmann/json.hpp>

namespace mspglsl::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr int reflection_format_version = 1;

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
                                      "acceleration_structure"};

// Its members can call one another in any order.
struct JsonWriter {
    template <class Items>
    static Json list(const Items& items) {
        Json array = Json::array();
        for (const auto& item : items) array.push_back(of(item));
        return array;
    }

    static Json of(Stage stage) { return stage_words.at(static_cast<std::size_t>(stage)); }

    static Json of(const reflection::Count& count) {
        Json json{{"value", count.value}, {"specialized", count.specialized}};
        if (count.constant_id) json["constant_id"] = *count.constant_id;
        return json;
    }

    static Json of(const reflection::Dimension& dimension) {
        return {{"length", of(dimension.length)}, {"stride", dimension.stride}};
    }

    static Json of(const reflection::Type& type) {
        Json json{{"name", type.name}, {"dimensions", list(type.dimensions)}};
        if (type.struct_index) json.update({{"struct_index", *type.struct_index}, {"is_reference", type.is_reference}});
        if (type.matrix_stride != 0)
            json.update({{"matrix_stride", type.matrix_stride}, {"row_major", type.row_major}});
        return json;
    }

    static Json of(const reflection::Member& member) {
        return {{"name", member.name}, {"type", of(member.type)}, {"offset", member.offset}, {"size", member.size}};
    }

    static Json of(const reflection::Struct& structure) {
        return {{"name", structure.name}, {"size", structure.size}, {"members", list(structure.members)}};
    }

    static Json of(const reflection::Resource& resource) {
        Json json{{"name", resource.name},
                  {"type", of(resource.type)},
                  {"descriptor_type", descriptor_words.at(static_cast<std::size_t>(resource.descriptor_type))},
                  {"set", resource.set},
                  {"binding", resource.binding},
                  {"count", resource.count},
                  {"readable", resource.readable},
                  {"writable", resource.writable},
                  {"stages", list(resource.stages)}};
        if (resource.input_attachment_index) json["input_attachment_index"] = *resource.input_attachment_index;
        return json;
    }

    static Json of(const reflection::PushConstantRange& range) {
        return {{"name", range.name},
                {"type", of(range.type)},
                {"offset", range.offset},
                {"size", range.size},
                {"stages", list(range.stages)}};
    }

    static Json of(const reflection::Varying& varying) {
        return {{"name", varying.name},
                {"type", of(varying.type)},
                {"location", varying.location},
                {"component", varying.component},
                {"index", varying.index}};
    }

    static Json of(const reflection::EntryPoint& entry_point) {
        Json json{{"name", entry_point.name},
                  {"stage", of(entry_point.stage)},
                  {"inputs", list(entry_point.inputs)},
                  {"outputs", list(entry_point.outputs)}};
        if (entry_point.workgroup_size) json["workgroup_size"] = list(*entry_point.workgroup_size);
        return json;
    }

    static Json of(const reflection::SpecializationConstant& constant) {
        return {{"name", constant.name},
                {"type", of(constant.type)},
                {"id", constant.id},
                {"size", constant.size},
                {"default_bits", constant.default_bits}};
    }
};

}  // namespace

std::string reflection_file(const reflection::Module& module) {
    const Json json{{"format_version", reflection_format_version},
                    {"entry_points", JsonWriter::list(module.entry_points)},
                    {"resources", JsonWriter::list(module.resources)},
                    {"push_constants", JsonWriter::list(module.push_constants)},
                    {"specialization_constants", JsonWriter::list(module.specialization_constants)},
                    {"structs", JsonWriter::list(module.structs)}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mspglsl::cli
