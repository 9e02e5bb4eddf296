#include <shaderc/shaderc.h>

#include <cstring>
#include <deque>

#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests {
namespace {

#define PEER(function) choose_function(shaderc_##function, "libshaderc.so.1", "shaderc_" #function)

// Owns its answers until the compile ends.
struct PeerIncluder {
    Includer includer;
    std::deque<IncludedFile> files;
    std::deque<shaderc_include_result> answers;

    static shaderc_include_result* include(void* data, const char* name, int type, const char* including_file,
                                           std::size_t /*depth*/) {
        PeerIncluder& self = *static_cast<PeerIncluder*>(data);
        // An empty name means failure, and the text is then the message.
        const IncludedFile& file =
            self.files.emplace_back(self.includer({name, including_file, type == shaderc_include_type_standard})
                                        .value_or(IncludedFile{"", "no such file"}));
        self.answers.push_back({file.name.data(), file.name.size(), file.text.data(), file.text.size(), nullptr});
        return &self.answers.back();
    }

    static void release(void* /*data*/, shaderc_include_result* /*answer*/) {}
};

// The peer infers no stage from the text, so a plain .glsl file has to be a fragment shader.
shaderc_shader_kind kind_of(const Shader& shader) {
    // In the order of Stage.
    constexpr shaderc_shader_kind kinds[] = {
        shaderc_vertex_shader, shaderc_tess_control_shader, shaderc_tess_evaluation_shader, shaderc_geometry_shader,
        shaderc_task_shader,   shaderc_mesh_shader,         shaderc_fragment_shader,        shaderc_compute_shader,
        shaderc_raygen_shader, shaderc_intersection_shader, shaderc_anyhit_shader,          shaderc_closesthit_shader,
        shaderc_miss_shader,   shaderc_callable_shader};
    const std::optional<Stage> stage = shader.stage ? shader.stage : stage_named(suffix_of(shader.name));
    return stage ? kinds[static_cast<int>(*stage)] : shaderc_glsl_default_fragment_shader;
}

void translate(const Options& options, shaderc_compile_options_t peer) {
    if (options.environment == Environment::OpenGL4_5) {
        PEER(compile_options_set_target_env)(peer, shaderc_target_env_opengl, shaderc_env_version_opengl_4_5);
    } else {
        const std::uint32_t version =
            shaderc_env_version_vulkan_1_0 | (static_cast<std::uint32_t>(options.environment) << 12U);
        PEER(compile_options_set_target_env)(peer, shaderc_target_env_vulkan, version);
    }
    if (options.spirv_version) {
        PEER(compile_options_set_target_spirv)(peer, static_cast<shaderc_spirv_version>(*options.spirv_version));
    }
    PEER(compile_options_set_auto_map_locations)(peer, options.auto_map_locations);
    PEER(compile_options_set_auto_bind_uniforms)(peer, options.auto_bind_uniforms);
    PEER(compile_options_set_suppress_warnings)(peer);
    if (options.debug_info >= DebugInfo::Source) PEER(compile_options_set_generate_debug_info)(peer);
    const auto define = PEER(compile_options_add_macro_definition);
    for (const auto& [name, value] : options.macros) {
        if (value) define(peer, name.data(), name.size(), value->data(), value->size());
    }
}

}  // namespace

Result compile_with_peer(const Shader& shader) {
    static shaderc_compiler* const compiler = PEER(compiler_initialize)();
    const auto options = owning(PEER(compile_options_initialize)(), PEER(compile_options_release));
    translate(shader.options, options.get());
    PeerIncluder includer{shader.options.includer, {}, {}};
    if (includer.includer) {
        PEER(compile_options_set_include_callbacks)
        (options.get(), PeerIncluder::include, PeerIncluder::release, &includer);
    }
    const auto compiled = owning(PEER(compile_into_spv)(compiler, shader.text.data(), shader.text.size(),
                                                        kind_of(shader), shader.name.c_str(), "main", options.get()),
                                 PEER(result_release));
    Result result;
    result.success = PEER(result_get_compilation_status)(compiled.get()) == shaderc_compilation_status_success;
    if (result.success) {
        result.spirv.resize(PEER(result_get_length)(compiled.get()) / 4);
        std::memcpy(result.spirv.data(), PEER(result_get_bytes)(compiled.get()), result.spirv.size() * 4);
    } else {
        result.diagnostics.push_back({.file = shader.name, .message = PEER(result_get_error_message)(compiled.get())});
    }
    return result;
}

}  // namespace mspglsl::tests
