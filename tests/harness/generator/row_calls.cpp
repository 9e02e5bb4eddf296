#include "harness/generator/row_calls.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "builtins/matching/image_signatures.h"
#include "builtins/matching/instance.h"
#include "builtins/rows/lookup.h"
#include "harness/base/text.h"

namespace mspglsl::tests {
namespace {

using builtins::Role;

struct StageChoice {
    ast::Stage stage;
    const char* suffix;
    const char* declarations;
};

// The first that has a function is taken.
constexpr StageChoice stage_choices[] = {
    {ast::Stage::Fragment, "frag", ""},
    {ast::Stage::Compute, "comp", ""},
    {ast::Stage::RayGeneration, "rgen", ""},
    {ast::Stage::AnyHit, "rahit", ""},
    {ast::Stage::Intersection, "rint", ""},
    {ast::Stage::Geometry, "geom", "layout(points) in; layout(points, max_vertices = 1) out;"},
    {ast::Stage::Task, "task", ""},
    {ast::Stage::Mesh, "mesh", "layout(points, max_vertices = 1, max_primitives = 1) out;"},
    {ast::Stage::TessControl, "tesc", "layout(vertices = 1) out;"},
    {ast::Stage::Vertex, "vert", ""},
};

// Those that bring the types of arguments, and the rarer forms of functions.
constexpr std::string_view supporting_extensions[] = {"EXT_shader_explicit_arithmetic_types",
                                                      "EXT_long_vector",
                                                      "EXT_ray_query",
                                                      "EXT_shader_image_load_formatted",
                                                      "EXT_samplerless_texture_functions",
                                                      "EXT_texture_shadow_lod",
                                                      "EXT_shader_atomic_float",
                                                      "EXT_shader_atomic_float2",
                                                      "KHR_memory_scope_semantics"};

// Stores to a global that nothing reads would be left out.
std::string reader_of(const std::string& name) { return fmt::format("void keep_{0}() {{ {0} = {0}; }}\n", name); }

class CallWriter {
public:
    CallWriter(const builtins::FunctionRow& row, const builtins::Instance& instance) : row_(row), instance_(instance) {}

    std::optional<Shader> write() {
        std::vector<std::string> arguments;
        for (std::size_t index = 0; index < instance_.signature().count; ++index) {
            const ast::Type* type = index == 0 && image != nullptr ? image : instance_.parameter(index);
            if (type == nullptr || type->is(ast::TypeKind::Function)) return std::nullopt;
            arguments.push_back(argument(index, *type));
        }
        const ast::Type* result = instance_.result();
        if (result == nullptr) return std::nullopt;
        if (!result->is_void()) declarations_ += describe(*result) + " result;\n" + reader_of("result");
        const std::string call =
            fmt::format("{}{}({});", result->is_void() ? "" : "result = ", row_.name, fmt::join(arguments, ", "));
        return shader_around(call);
    }

    const ast::Type* image = nullptr;

private:
    [[nodiscard]] std::optional<Shader> shader_around(const std::string& call) const {
        const builtins::Availability& availability = row_.availability;
        const bool is_of_rays = contains(declarations_, "hitObject") || contains(declarations_, "rayPayload");
        const StageChoice* found = std::ranges::find_if(stage_choices, [&](const StageChoice& each) {
            return availability.stages.has(each.stage) && (!is_of_rays || ast::ray_stages.has(each.stage));
        });
        if (found == std::end(stage_choices)) return std::nullopt;
        const StageChoice& choice = *found;
        const bool is_for_vulkan = availability.apis.has(ast::Api::Vulkan) && !contains(declarations_, "atomic_uint");
        // Version 460 has these functions under other names.
        std::string text = availability.first_named == ast::Extension::ARB_shader_atomic_counter_ops ? "#version 450\n"
                                                                                                     : "#version 460\n";
        const auto enable = [&](std::string_view name) { text += fmt::format("#extension GL_{} : enable\n", name); };
        if (availability.desktop_version == builtins::never)
            enable(builtins::extension_name(availability.first_named).substr(3));
        for (const std::string_view name : supporting_extensions) {
            if (is_for_vulkan) enable(name);
        }
        if (ast::ray_stages.has(choice.stage) && !contains(text, "NV_ray_tracing ")) enable("EXT_ray_tracing");
        if (contains(declarations_, "hitObjectNV")) enable("NV_shader_invocation_reorder");
        if (row_.name.starts_with("sparse")) enable("ARB_sparse_texture2");
        if (row_.name.starts_with("subgroupQuad")) enable("KHR_shader_subgroup_vote");
        if (contains(row_.name, "Motion")) enable("NV_ray_tracing_motion_blur");
        text += fmt::format("{}\n{}void main() {{ {} }}\n", choice.declarations, declarations_, call);
        Shader shader{fmt::format("{}.{}", row_.name, choice.suffix), text};
        shader.apply_flags(is_for_vulkan ? "--target-env=vulkan1.3" : "--target-env=opengl");
        return shader;
    }

    std::string argument(std::size_t index, const ast::Type& type) {
        const builtins::Pattern pattern = instance_.signature().pattern(index);
        if (type.is(ast::TypeKind::String)) return R"("text")";
        std::string name = fmt::format("a{}", index);
        const std::string variable = describe(type) + " " + name + ";";
        const auto declare = [&](const std::string& text) { declarations_ += text + "\n"; };
        switch (pattern.role) {
        case Role::Updated:
        case Role::Loaded:
        case Role::Stored:
            declare(fmt::format("layout(binding = {0}) buffer B{0} {{ {1} v; }} {2};", index, describe(type), name));
            return name + ".v";
        case Role::Interpolant:
            declare(fmt::format("layout(location = 0) {} in {}",
                                row_.name.ends_with("AMD") ? "__explicitInterpAMD" : "", variable));
            return name;
        case Role::Location:
        case Role::Located:
            declare(fmt::format("layout(location = {}) {} vec4 {};", index,
                                builtins::storage_row(static_cast<ast::Storage>(pattern.detail)).name, name));
            return std::to_string(index);
        case Role::ExecutionScope: return "gl_ScopeSubgroup";
        case Role::Scope: return "gl_ScopeDevice";
        case Role::Storage: return "gl_StorageSemanticsBuffer";
        case Role::Semantics: return is_store() ? "gl_SemanticsRelease" : "gl_SemanticsAcquire";
        case Role::ClusterSize: return "4";
        case Role::Offsets: return "ivec2[](ivec2(1), ivec2(2), ivec2(3), ivec2(4))";
        case Role::Offset: return describe(type) + "(5)";
        case Role::Component:
        case Role::Constant:
        case Role::Enumerant:
        case Role::Literal:
        case Role::Stream: return fmt::format("{}({})", describe(type), index % 3 + 1);
        default: break;
        }
        declare(qualifiers_of(type, index) + variable);
        if (pattern.role == Role::Out) declare(reader_of(name));
        return name;
    }

    [[nodiscard]] bool is_store() const { return contains(row_.name, "Store") || contains(row_.name, "Arrive"); }

    [[nodiscard]] std::string qualifiers_of(const ast::Type& type, std::size_t index) const {
        if (!type.holds(ast::Content::Opaque) || builtins::lives_in_variable(type)) return "";
        const ast::ImageKind kind = type.is(ast::TypeKind::Image) ? type.image.kind : ast::ImageKind::Combined;
        if (kind == ast::ImageKind::Attachment) return "layout(location = 0) tileImageEXT ";
        const ast::Type& result = *instance_.result();
        const char* format = result.scalar == ast::Scalar::Float16 ? result.rows == 2 ? ", rg16f" : ", rgba16f"
                             : is_float(type.scalar)               ? ", r32f"
                             : is_signed(type.scalar)              ? ", r32i"
                                                                   : ", r32ui";
        return fmt::format("layout(binding = {}{}) uniform ", index,
                           kind == ast::ImageKind::Storage   ? format
                           : kind == ast::ImageKind::Subpass ? ", input_attachment_index = 0"
                                                             : "");
    }

    const builtins::FunctionRow& row_;
    const builtins::Instance& instance_;
    std::string declarations_;
};

std::vector<ast::Scalar> kinds_with_own_opcodes(const builtins::FunctionRow& row) {
    using enum ast::Scalar;
    std::vector<ast::Scalar> kinds;
    std::set<std::uint32_t> opcodes;
    for (const ast::Scalar kind :
         {Float32, Int32, Uint32, Bool, Int64, Uint64, Float64, Float16, Int16, Uint16, Int8, Uint8}) {
        if (row.domain.has(kind) && opcodes.insert(row.lowering.opcode(kind)).second) kinds.push_back(kind);
    }
    return kinds.empty() ? std::vector{Float32} : kinds;
}

}  // namespace

std::vector<Shader> calls_of(const builtins::FunctionRow& row) {
    Arena arena;
    ast::TypeTable types(arena);
    std::vector<Shader> shaders;
    const auto add = [&](const builtins::Signature& signature, ast::Scalar kind, const ast::Type* image) {
        builtins::Instance instance(row, signature, {}, types);
        instance.set_scalar(kind);
        CallWriter writer(row, instance);
        writer.image = image;
        if (const std::optional<Shader> shader = writer.write()) shaders.push_back(*shader);
    };
    for (const ast::Scalar kind : kinds_with_own_opcodes(row)) {
        if (!row.signature.takes_image()) add(row.signature, kind, nullptr);
        for (const builtins::TypeRow& named :
             row.signature.takes_image() ? builtins::type_rows() : std::span<const builtins::TypeRow>()) {
            if (named.fixed != nullptr || named.opaque != nullptr || named.structure != nullptr) continue;
            const ast::Type* image = named.type(types);
            const bool is_for_vulkan =
                image->image.dim != spv::DimRect && describe(*image) == std::string_view(named.name);
            if (image->scalar == kind && is_for_vulkan && builtins::applies_to(row, *image))
                add(builtins::image_signature(row, image->image, 4), kind, image);
        }
    }
    return shaders;
}

}  // namespace mspglsl::tests
