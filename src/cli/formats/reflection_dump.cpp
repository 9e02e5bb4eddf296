#include "cli/formats/reflection_dump.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "cli/flags/flags.h"

namespace mspglsl::cli {
namespace {

// OpenGL's enumerants for types, in runs of consecutive values.
constexpr std::pair<std::uint32_t, std::string_view> type_runs[] = {
    {0x1404, "int uint float"},
    {0x140a, "double"},
    {0x140e, "int64_t uint64_t"},
    {0x8b50,
     "vec2 vec3 vec4 ivec2 ivec3 ivec4 bool bvec2 bvec3 bvec4 mat2 mat3 mat4 sampler1D sampler2D sampler3D samplerCube "
     "sampler1DShadow sampler2DShadow sampler2DRect sampler2DRectShadow mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3"},
    {0x8dc0,
     "sampler1DArray sampler2DArray samplerBuffer sampler1DArrayShadow sampler2DArrayShadow samplerCubeShadow uvec2 "
     "uvec3 uvec4 isampler1D isampler2D isampler3D isamplerCube isampler2DRect isampler1DArray isampler2DArray "
     "isamplerBuffer usampler1D usampler2D usampler3D usamplerCube usampler2DRect usampler1DArray usampler2DArray "
     "usamplerBuffer"},
    {0x8f46, "dmat2 dmat3 dmat4 dmat2x3 dmat2x4 dmat3x2 dmat3x4 dmat4x2 dmat4x3"},
    {0x8fe9, "i64vec2 i64vec3 i64vec4"},
    {0x8ff5, "u64vec2 u64vec3 u64vec4 float16_t f16vec2 f16vec3 f16vec4 dvec2 dvec3 dvec4"},
    {0x900c, "samplerCubeArray samplerCubeArrayShadow isamplerCubeArray usamplerCubeArray"},
    {0x904c,
     "image1D image2D image3D image2DRect imageCube imageBuffer image1DArray image2DArray imageCubeArray image2DMS "
     "image2DMSArray iimage1D iimage2D iimage3D iimage2DRect iimageCube iimageBuffer iimage1DArray iimage2DArray "
     "iimageCubeArray iimage2DMS iimage2DMSArray uimage1D uimage2D uimage3D uimage2DRect uimageCube uimageBuffer "
     "uimage1DArray uimage2DArray uimageCubeArray uimage2DMS uimage2DMSArray"},
    {0x9108, "sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray usampler2DMSArray"},
    {0x92db, "atomic_uint"},
};

// In the order of our stages.
constexpr std::array<std::uint32_t, 14> stage_bits{1, 2, 4, 8, 4096, 8192, 16, 32, 64, 128, 256, 512, 1024, 2048};

constexpr std::int64_t not_applicable = -1;

// Every element of an array of structs has lines of its own, so a short shader can ask for any number of them.
constexpr std::size_t max_listed_lines = std::size_t{1} << 18;
constexpr std::size_t max_listed_name_bytes = std::size_t{1} << 25;

struct DumpLine {
    std::string name;
    std::int64_t offset = not_applicable;
    std::uint32_t type = UINT32_MAX;
    std::uint32_t size = 1;
    std::int64_t index = not_applicable;
    std::int64_t binding = not_applicable;
    std::uint32_t stages = 0;
    std::uint32_t array_stride = 0;
    std::uint32_t top_level_stride = 0;
    std::size_t member_count = 0;
};

/// Has one line for a name, however many stages declare it.
class DumpSection {
public:
    std::size_t add(const DumpLine& line) {
        const auto [entry, is_new] = indices_.try_emplace(line.name, lines_.size());
        if (is_new) name_bytes_ += line.name.size();
        if (indices_.size() > max_listed_lines || name_bytes_ > max_listed_name_bytes) {
            throw Failure(
                fmt::format("-q would list more than {} names or {} bytes of them; mspglslc --reflect "
                            "describes an array of any length",
                            max_listed_lines, max_listed_name_bytes));
        }
        DumpLine& kept = is_new ? lines_.emplace_back(line) : lines_[entry->second];
        kept.stages |= line.stages;
        kept.size = std::max(kept.size, line.size);
        return entry->second;
    }

    DumpLine& operator[](std::size_t index) { return lines_[index]; }
    [[nodiscard]] std::size_t size() const { return lines_.size(); }

    [[nodiscard]] std::string text(std::string_view title) const {
        std::string text = fmt::format("{} reflection:\n", title);
        for (const DumpLine& line : lines_) {
            text += fmt::format("{}: offset {}, type {:x}, size {}, index {}, binding {}, stages {}", line.name,
                                line.offset, line.type, line.size, line.index, line.binding, line.stages);
            if (line.member_count != 0) text += fmt::format(", numMembers {}", line.member_count);
            if (line.array_stride != 0) text += fmt::format(", arrayStride {}", line.array_stride);
            if (line.top_level_stride != 0) text += fmt::format(", topLevelArrayStride {}", line.top_level_stride);
            text += '\n';
        }
        return text + '\n';
    }

private:
    std::vector<DumpLine> lines_;
    std::map<std::string, std::size_t> indices_;
    std::size_t name_bytes_ = 0;
};

class ReflectionDump {
public:
    ReflectionDump(const reflection::Module& module, const DumpStyle& style) : module_(module), style_(style) {
        for (const auto& [first, names] : type_runs) {
            std::uint32_t code = first;
            for (const std::string& name : split_arguments(names)) type_codes_[name] = code++;
        }
    }

    std::string text() {
        for (const reflection::Resource& resource : module_.resources) {
            const DumpLine line{.name = resource.name, .binding = resource.binding, .stages = mask(resource.stages)};
            if (resource.descriptor_type == reflection::DescriptorType::StorageBuffer) {
                if (line.stages != 0 || style_.lists_unused_buffer_blocks) add_block(resource.type, line, true);
            } else if (resource.descriptor_type == reflection::DescriptorType::UniformBuffer) {
                if (line.stages != 0 || style_.lists_unused_uniform_blocks) add_block(resource.type, line, false);
            } else {
                add_uniform(resource.type, line);
            }
        }
        for (const reflection::PushConstantRange& range : module_.push_constants) {
            if (!range.stages.empty()) add_block(range.type, {.name = range.name, .stages = mask(range.stages)}, false);
        }
        for (const reflection::LooseUniform& uniform : module_.loose_uniforms)
            add_uniform(uniform.type, {.name = uniform.name, .stages = mask(uniform.stages)});
        const Stage first = style_.lists_outer_stages ? module_.entry_points.front().stage : Stage::Vertex;
        const Stage last = style_.lists_outer_stages ? module_.entry_points.back().stage : Stage::Fragment;
        return uniforms_.text("Uniform") + blocks_.text("Uniform block") + buffer_variables_.text("Buffer variable") +
               buffer_blocks_.text("Buffer block") +
               varyings(first, &reflection::EntryPoint::inputs).text("Pipeline input") +
               varyings(last, &reflection::EntryPoint::outputs).text("Pipeline output") + local_size();
    }

private:
    using Dimensions = std::span<const reflection::Dimension>;

    static std::uint32_t mask(const std::vector<Stage>& stages) {
        std::uint32_t bits = 0;
        for (const Stage stage : stages) bits |= stage_bits.at(static_cast<std::size_t>(stage));
        return bits;
    }

    /// A texture has the code of its sampler. A type that OpenGL lacks has 0.
    [[nodiscard]] std::uint32_t code_of(std::string name) const {
        constexpr std::string_view texture = "texture";
        if (const std::size_t at = name.find(texture); at != std::string::npos)
            name.replace(at, texture.size(), "sampler");
        const auto found = type_codes_.find(name);
        return found != type_codes_.end() ? found->second : 0;
    }

    /// A line for each member that is no struct; only the innermost array of a basic type stays whole.
    /// `cuts_arrays` leaves one element of the outermost array of each member.
    void add_leaves(DumpSection& section, const reflection::Type& type, Dimensions dimensions, DumpLine line,
                    bool cuts_arrays = false) const {
        const bool is_struct = type.struct_index && !type.is_reference;
        if (!dimensions.empty() && line.top_level_stride == 0) line.top_level_stride = dimensions.front().stride;
        if (dimensions.size() > (is_struct ? 0 : 1)) {
            const std::uint32_t count = cuts_arrays ? 1 : std::max(dimensions.front().length.value, 1U);
            for (std::uint32_t index = 0; index < count; ++index) {
                DumpLine element = line;
                element.name += fmt::format("[{}]", index);
                element.offset += std::int64_t{index} * dimensions.front().stride;
                add_leaves(section, type, dimensions.subspan(1), element);
            }
        } else if (is_struct) {
            for (const reflection::Member& member : module_.structs[*type.struct_index].members) {
                DumpLine part = line;
                part.name += (line.name.empty() ? "" : ".") + member.name;
                part.offset += member.offset;
                add_leaves(section, member.type, member.type.dimensions, part,
                           cuts_arrays && !member.type.dimensions.empty());
            }
        } else {
            line.type = code_of(type.name);
            line.size = dimensions.empty() ? 1 : dimensions.front().length.value;
            line.array_stride = dimensions.empty() ? 0 : dimensions.front().stride;
            if (style_.suffixes_arrays && !dimensions.empty()) line.name += "[0]";
            section.add(line);
        }
    }

    void add_uniform(const reflection::Type& type, const DumpLine& line) {
        if (line.stages != 0) add_leaves(uniforms_, type, type.dimensions, line);
    }

    /// A run-time array counts as one element.
    [[nodiscard]] std::uint32_t size_of_block(const reflection::Type& type) const {
        const reflection::Struct& block = module_.structs[type.struct_index.value_or(0)];
        const reflection::Member& last = block.members.back();
        return block.size + (last.size == 0 ? last.type.dimensions.front().stride : 0);
    }

    void add_block(const reflection::Type& type, const DumpLine& declared, bool is_buffer) {
        DumpSection& blocks = is_buffer && style_.separates_buffers ? buffer_blocks_ : blocks_;
        DumpSection& members = is_buffer && style_.separates_buffers ? buffer_variables_ : uniforms_;
        const std::uint32_t count = type.dimensions.empty() ? 1 : std::max(type.dimensions.front().length.value, 1U);
        std::vector<std::size_t> elements;
        for (std::uint32_t index = 0; index < count; ++index) {
            DumpLine line = declared;
            line.name = type.dimensions.empty() ? type.name : fmt::format("{}[{}]", type.name, index);
            line.size = size_of_block(type);
            line.index = static_cast<std::int64_t>(blocks.size());
            elements.push_back(blocks.add(line));
        }
        const std::size_t known = members.size();
        add_leaves(members, type, {},
                   {.name = declared.name.empty() ? "" : type.name,
                    .offset = 0,
                    .index = blocks[elements.front()].index,
                    .stages = declared.stages},
                   is_buffer && style_.one_element_in_buffers);
        for (const std::size_t element : elements) blocks[element].member_count += members.size() - known;
    }

    DumpSection varyings(Stage stage, std::vector<reflection::Varying> reflection::EntryPoint::*side) const {
        DumpSection section;
        const auto entry_point = std::ranges::find(module_.entry_points, stage, &reflection::EntryPoint::stage);
        if (entry_point == module_.entry_points.end()) return section;
        for (const reflection::Varying& varying : (*entry_point).*side) {
            const Dimensions dimensions = varying.type.dimensions;
            if (style_.unwraps_varyings) {
                add_leaves(section, varying.type, dimensions,
                           {.name = varying.name, .offset = 0, .index = 0, .stages = mask({stage})});
                continue;
            }
            section.add({.name = varying.name,
                         .offset = 0,
                         .type = code_of(varying.type.name),
                         .size = dimensions.empty() ? 1 : dimensions.front().length.value,
                         .index = 0,
                         .stages = mask({stage})});
        }
        return section;
    }

    [[nodiscard]] std::string local_size() const {
        std::string text;
        for (const reflection::EntryPoint& entry_point : module_.entry_points) {
            if (entry_point.stage != Stage::Compute || !entry_point.workgroup_size) continue;
            char axis = 'X';
            for (const reflection::Count& extent : *entry_point.workgroup_size) {
                if (extent.value > 1) text += fmt::format("Local size {}: {}\n", axis, extent.value);
                ++axis;
            }
        }
        return text.empty() ? text : text + '\n';
    }

    const reflection::Module& module_;
    const DumpStyle& style_;
    std::map<std::string, std::uint32_t> type_codes_;
    DumpSection uniforms_;
    DumpSection blocks_;
    DumpSection buffer_variables_;
    DumpSection buffer_blocks_;
};

}  // namespace

std::string reflection_dump(const reflection::Module& module, const DumpStyle& style) {
    return ReflectionDump(module, style).text();
}

}  // namespace mspglsl::cli
