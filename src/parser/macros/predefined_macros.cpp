#include "parser/macros/predefined_macros.h"

#include <algorithm>
#include <array>

#include "builtins/rows/lookup.h"

namespace mspglsl::parser {
namespace {

struct StageNames {
    ast::Stage stage;
    std::string_view macro;
    std::string_view word;
    std::string_view suffix;
};

constexpr std::array<StageNames, 14> stage_names{{
    {ast::Stage::Vertex, "GL_VERTEX_SHADER", "vertex", "vert"},
    {ast::Stage::TessControl, "GL_TESSELLATION_CONTROL_SHADER", "tesscontrol", "tesc"},
    {ast::Stage::TessEvaluation, "GL_TESSELLATION_EVALUATION_SHADER", "tesseval", "tese"},
    {ast::Stage::Geometry, "GL_GEOMETRY_SHADER", "geometry", "geom"},
    {ast::Stage::Task, "GL_TASK_SHADER_EXT", "task", "task"},
    {ast::Stage::Mesh, "GL_MESH_SHADER_EXT", "mesh", "mesh"},
    {ast::Stage::Fragment, "GL_FRAGMENT_SHADER", "fragment", "frag"},
    {ast::Stage::Compute, "GL_COMPUTE_SHADER", "compute", "comp"},
    {ast::Stage::RayGeneration, "GL_RAY_GENERATION_SHADER_EXT", "raygen", "rgen"},
    {ast::Stage::Intersection, "GL_INTERSECTION_SHADER_EXT", "intersect", "rint"},
    {ast::Stage::AnyHit, "GL_ANY_HIT_SHADER_EXT", "anyhit", "rahit"},
    {ast::Stage::ClosestHit, "GL_CLOSEST_HIT_SHADER_EXT", "closest", "rchit"},
    {ast::Stage::Miss, "GL_MISS_SHADER_EXT", "miss", "rmiss"},
    {ast::Stage::Callable, "GL_CALLABLE_SHADER_EXT", "callable", "rcall"},
}};
static_assert(stage_names.size() == ast::Stages::capacity);

std::optional<uint32_t> value_if(bool defined, uint32_t value) { return defined ? std::optional(value) : std::nullopt; }

}  // namespace

std::optional<uint32_t> predefined_value(const Spelling& name, Language language) {
    if (name.text() == "__VERSION__") return language.version.number;
    if (name.text() == "VULKAN") return value_if(language.target.api == ast::Api::Vulkan, 100);
    if (!name.text().starts_with("GL_")) return std::nullopt;
    if (name.text() == "GL_SPIRV")
        return value_if(language.target.api == ast::Api::OpenGl && !language.target.is_plain, 100);
    if (name.text() == "GL_ES") return value_if(language.version.is_es(), 1);
    if (name.text() == "GL_core_profile")
        return value_if(!language.version.is_es() && language.version.number >= 150, 1);
    if (name.text() == "GL_compatibility_profile")
        return value_if(language.version.profile == ast::Profile::Compatibility, 1);
    if (name.text() == "GL_FRAGMENT_PRECISION_HIGH") return 1;
    const std::optional<ast::Extension> extension = builtins::find_extension(name);
    return value_if(extension && builtins::has_macro(*extension, language.version.is_es()), 1);
}

std::string_view stage_macro(ast::Stage stage) {
    return std::ranges::find(stage_names, stage, &StageNames::stage)->macro;
}

std::optional<ast::Profile> find_profile(std::string_view word) {
    if (word.empty()) return ast::Profile::Unstated;
    if (word == "core") return ast::Profile::Core;
    if (word == "es") return ast::Profile::Es;
    return word == "compatibility" ? std::optional(ast::Profile::Compatibility) : std::nullopt;
}

std::optional<ast::Stage> find_stage(std::string_view word) {
    for (const auto& names : stage_names) {
        if (word == names.word || word == names.suffix) return names.stage;
    }
    return std::nullopt;
}

}  // namespace mspglsl::parser
