#include "compilers.h"

namespace mspglsl::bench {
namespace {

// By Stage.
constexpr shaderc_shader_kind peer_stages[] = {
    shaderc_vertex_shader, shaderc_tess_control_shader, shaderc_tess_evaluation_shader, shaderc_geometry_shader,
    shaderc_task_shader,   shaderc_mesh_shader,         shaderc_fragment_shader,        shaderc_compute_shader,
    shaderc_raygen_shader, shaderc_intersection_shader, shaderc_anyhit_shader,          shaderc_closesthit_shader,
    shaderc_miss_shader,   shaderc_callable_shader};

class PeerIncluder final : public shaderc::CompileOptions::IncluderInterface {
public:
    explicit PeerIncluder(const Includer& includer) : includer_(includer) {}

    shaderc_include_result* GetInclude(const char* name, shaderc_include_type type, const char* including_file,
                                       size_t /*depth*/) override {
        // An empty name tells libshaderc that there is no such file.
        auto* answer = new Answer{
            {}, includer_({name, including_file, type == shaderc_include_type_standard}).value_or(IncludedFile{})};
        const IncludedFile& file = answer->file;
        answer->result = {file.name.data(), file.name.size(), file.text.data(), file.text.size(), answer};
        return &answer->result;
    }

    void ReleaseInclude(shaderc_include_result* result) override { delete static_cast<Answer*>(result->user_data); }

private:
    struct Answer {
        shaderc_include_result result;
        IncludedFile file;
    };

    const Includer& includer_;
};

}  // namespace

bool Ours::compile(const Job& job) {
    const Options options{.environment = static_cast<Environment>(job.settings.vulkan_minor),
                          .includer = std::cref(includer_),
                          .auto_map_locations = job.settings.automatic_numbering,
                          .auto_bind_uniforms = job.settings.automatic_numbering};
    return compiler_.compile({job.path, job.text, job.stage}, options).success;
}

bool Peer::compile(const Job& job) {
    constexpr int minor_version_shift = 12;
    shaderc::CompileOptions options;
    options.SetTargetEnvironment(shaderc_target_env_vulkan,
                                 shaderc_env_version_vulkan_1_0 | job.settings.vulkan_minor << minor_version_shift);
    options.SetAutoMapLocations(job.settings.automatic_numbering);
    options.SetAutoBindUniforms(job.settings.automatic_numbering);
    options.SetIncluder(std::make_unique<PeerIncluder>(includer_));
    const shaderc_shader_kind kind = peer_stages[static_cast<std::size_t>(job.stage)];
    return compiler_.CompileGlslToSpv(job.text, kind, job.path.c_str(), options).GetCompilationStatus() ==
           shaderc_compilation_status_success;
}

}  // namespace mspglsl::bench
