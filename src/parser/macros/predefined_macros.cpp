#include "parser/macros/predefined_macros.h"

#include <array>

#include "builtins/rows/lookup.h"

namespace mspglsl::parser {
namespace {

struct StageNames {
    std::string_view macro;
    std::string_view word;
    std::string_view suffix;
};

// In the order of ast::Stage.
constexpr std::array<StageNames, 14> stage_names{{
    {"GL_VERTEX_SHADER", "vertex", "vert"},
    {"GL_TESSELLATION_CONTROL_SHADER", "tesscontrol", "tesc"},
    {"GL_TESSELLATION_EVALUATION_SHADER", "tesseval", "tese"},
    {"GL_GEOMETRY_SHADER", "geometry", "geom"},
    {"GL_TASK_SHADER_EXT", "task", "task"},
    {"GL_MESH_SHADER_EXT", "mesh", "mesh"},
    {"GL_FRAGMENT_SHADER", "fragment", "frag"},
    {"GL_COMPUTE_SHADER", "compute", "comp"},
    {"GL_RAY_GENERATION_SHADER_EXT", "raygen", "rgen"},
    {"GL_INTERSECTION_SHADER_EXT", "intersect", "rint"},
    {"GL_ANY_HIT_SHADER_EXT", "anyhit", "rahit"},
    {"GL_CLOSEST_HIT_SHADER_EXT", "closest", "rchit"},
    {"GL_MISS_SHADER_EXT", "miss", "rmiss"},
    {"GL_CALLABLE_SHADER_EXT", "callable", "rcall"},
}};
static_assert(stage_names.size() == static_cast<size_t>(ast::Stage::Callable) + 1);

std::optional<uint32_t> value_if(bool defined, uint32_t value) { return defined ? std::optional(value) : std::nullopt; }

}  // namespace

std::optional<uint32_t> predefined_value(const Spelling& name, Language language) {
    if (name.text() == "__VERSION__") return language.version;
    if (name.text() == "VULKAN") return value_if(language.api == ast::Api::Vulkan, 100);
    if (!name.text().starts_with("GL_")) return std::nullopt;
    if (name.text() == "GL_SPIRV") return value_if(language.api == ast::Api::OpenGl, 100);
    if (name.text() == "GL_ES") return value_if(language.es, 1);
    if (name.text() == "GL_core_profile") return value_if(!language.es && language.version >= 150, 1);
    if (name.text() == "GL_FRAGMENT_PRECISION_HIGH") return 1;
    const std::optional<ast::Extension> extension = builtins::find_extension(name);
    return value_if(extension && builtins::has_macro(*extension, language.es), 1);
}

std::string_view stage_macro(ast::Stage stage) { return stage_names[static_cast<size_t>(stage)].macro; }

std::optional<ast::Stage> find_stage(std::string_view word) {
    for (size_t index = 0; index < stage_names.size(); ++index) {
        if (word == stage_names[index].word || word == stage_names[index].suffix) return static_cast<ast::Stage>(index);
    }
    return std::nullopt;
}

}  // namespace mspglsl::parser
