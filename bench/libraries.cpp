#include "libraries.h"

#include <dlfcn.h>
#include <shaderc/shaderc.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

namespace mspglsl::bench {
namespace {

// By Stage.
constexpr shaderc_shader_kind peer_stages[] = {
    shaderc_vertex_shader, shaderc_tess_control_shader, shaderc_tess_evaluation_shader, shaderc_geometry_shader,
    shaderc_task_shader,   shaderc_mesh_shader,         shaderc_fragment_shader,        shaderc_compute_shader,
    shaderc_raygen_shader, shaderc_intersection_shader, shaderc_anyhit_shader,          shaderc_closesthit_shader,
    shaderc_miss_shader,   shaderc_callable_shader};

constexpr Settings plainest_first[] = {{0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {3, true}};

// As an includer gives it that keeps its texts, and cannot share them.
std::optional<IncludedFile> copied(std::optional<IncludedFile> file) {
    if (file) file->text = *std::exchange(file->shared_text, nullptr);
    return file;
}

Options options_for(const Job& job, const Workload& workload) {
    const Includer copying = [&](const IncludeRequest& request) { return copied(workload.includer(request)); };
    return {.environment = static_cast<Environment>(job.settings.vulkan_minor),
            .macros = job.macros,
            .includer = workload.cache != nullptr ? Includer(std::cref(workload.includer)) : copying,
            .auto_map_locations = job.settings.automatic_numbering,
            .auto_bind_uniforms = job.settings.automatic_numbering,
            .optimization = job.optimizes ? Optimization::Speed : Optimization::None,
            .include_cache = workload.cache};
}

struct PeerAnswer {
    shaderc_include_result result;
    IncludedFile file;

    static shaderc_include_result* make(void* includer, const char* name, int type, const char* including_file,
                                        size_t /*depth*/) {
        const IncludeRequest request{name, including_file, type == shaderc_include_type_standard};
        // An empty name tells libshaderc that there is no such file.
        auto* answer =
            new PeerAnswer{{}, copied((*static_cast<const Includer*>(includer))(request)).value_or(IncludedFile{})};
        const IncludedFile& file = answer->file;
        answer->result = {file.name.data(), file.name.size(), file.text.data(), file.text.size(), answer};
        return &answer->result;
    }

    static void release(void* /*includer*/, shaderc_include_result* result) {
        delete static_cast<PeerAnswer*>(result->user_data);
    }
};

void* load_release(const Peer& peer) {
    if (peer.prefix.empty()) return nullptr;
    void* handle = dlopen((peer.prefix + "/lib/libshaderc.so").c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) throw std::runtime_error(dlerror());  // NOLINT(concurrency-mt-unsafe)
    return handle;
}

class Shaderc {
public:
    explicit Shaderc(const Peer& peer) : handle_(load_release(peer)) {}

    Words operator()(const Job& job, const Workload& workload) {
        constexpr int minor_version_shift = 12;
        if (!compiler_) compiler_.reset(compiler_initialize_(), compiler_release_);
        shaderc_compile_options_t options = compile_options_initialize_();
        compile_options_set_target_env_(
            options, shaderc_target_env_vulkan,
            shaderc_env_version_vulkan_1_0 | job.settings.vulkan_minor << minor_version_shift);
        compile_options_set_auto_map_locations_(options, job.settings.automatic_numbering);
        compile_options_set_auto_bind_uniforms_(options, job.settings.automatic_numbering);
        compile_options_set_include_callbacks_(options, PeerAnswer::make, PeerAnswer::release,
                                               const_cast<Includer*>(&workload.includer));  // NOLINT(*-const-cast)
        if (job.optimizes) compile_options_set_optimization_level_(options, shaderc_optimization_level_performance);
        for (const auto& [name, value] : job.macros) {
            compile_options_add_macro_definition_(options, name.data(), name.size(), value->data(), value->size());
        }
        shaderc_compilation_result_t result =
            compile_into_spv_(compiler_.get(), job.text.data(), job.text.size(),
                              peer_stages[static_cast<std::size_t>(job.stage)], job.path.c_str(), "main", options);
        const auto* first = reinterpret_cast<const std::uint32_t*>(result_get_bytes_(result));
        Words module(first, first + result_get_length_(result) / sizeof *first);
        result_release_(result);
        compile_options_release_(options);
        return module;
    }

private:
    template <class Function>
    Function* find(Function* linked, const char* name) const {
        return handle_ == nullptr ? linked : reinterpret_cast<Function*>(dlsym(handle_, name));
    }

    void* handle_;
    std::shared_ptr<shaderc_compiler> compiler_;
#define MSPGLSL_IMPORT(name) decltype(&shaderc_##name) name##_ = find(shaderc_##name, "shaderc_" #name)
    MSPGLSL_IMPORT(compiler_initialize);
    MSPGLSL_IMPORT(compiler_release);
    MSPGLSL_IMPORT(compile_options_initialize);
    MSPGLSL_IMPORT(compile_options_release);
    MSPGLSL_IMPORT(compile_options_set_target_env);
    MSPGLSL_IMPORT(compile_options_set_auto_map_locations);
    MSPGLSL_IMPORT(compile_options_set_auto_bind_uniforms);
    MSPGLSL_IMPORT(compile_options_set_include_callbacks);
    MSPGLSL_IMPORT(compile_options_add_macro_definition);
    MSPGLSL_IMPORT(compile_into_spv);
    MSPGLSL_IMPORT(compile_options_set_optimization_level);
    MSPGLSL_IMPORT(result_get_bytes);
    MSPGLSL_IMPORT(result_get_length);
    MSPGLSL_IMPORT(result_release);
#undef MSPGLSL_IMPORT
};

}  // namespace

Library our_library() {
    return [compiler = std::make_shared<Compiler>()](const Job& job, const Workload& workload) {
        return compiler->compile({job.path, job.text, job.stage}, options_for(job, workload)).spirv;
    };
}

Library library_of(const Peer& peer) { return Shaderc(peer); }

std::vector<Library> all_libraries(const std::vector<Peer>& peers) {
    std::vector<Library> libraries{our_library()};
    for (const Peer& peer : peers) libraries.push_back(library_of(peer));
    return libraries;
}

const Job& largest_job(const Workload& workload) {
    return *std::ranges::max_element(workload.jobs, {}, [&](const Job& job) {
        return Compiler().preprocess({job.path, job.text, job.stage}, options_for(job, workload)).preprocessed.size();
    });
}

void settle(Workload& workload, const std::vector<Library>& libraries) {
    const auto find_settings = [&](Job& job) {
        return std::ranges::any_of(plainest_first, [&](const Settings& settings) {
            job.settings = settings;
            return std::ranges::all_of(libraries, [&](const Library& one) { return !one(job, workload).empty(); });
        });
    };
    std::vector<Job> kept;
    for (Job& job : workload.jobs) {
        if (find_settings(job)) kept.push_back(std::move(job));
    }
    if (kept.empty()) throw std::runtime_error(workload.name + " has no shader that all compilers accept");
    workload.jobs = std::move(kept);
}

}  // namespace mspglsl::bench
