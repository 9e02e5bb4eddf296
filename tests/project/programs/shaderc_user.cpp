// A program that knows only shaderc's headers. It calls every function, and fails if one does not do what libshaderc's
// does.
#include <cstdio>
#include <future>
#include <map>
#include <shaderc/shaderc.hpp>

// Debian's headers predate these three. They are weak, so that the program also runs with its library.
extern "C" {
[[gnu::weak]] void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t, uint32_t);
[[gnu::weak]] void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t, bool);
[[gnu::weak]] void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t, bool);
}

namespace {

int failures = 0;

void expect(bool holds, int line = __builtin_LINE()) {
    if (!holds) std::printf("line %d does not hold\n", line);
    failures += holds ? 0 : 1;
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

const std::string head = "#version 450\n";
const std::string empty_shader = head + "void main() {}\n";

std::string assembly(const std::string& text, const shaderc::CompileOptions& options,
                     shaderc_shader_kind kind = shaderc_vertex_shader) {
    const auto result = shaderc::Compiler().CompileGlslToSpvAssembly(text, kind, "a.glsl", "start", options);
    return std::string(result.begin(), result.end()) + result.GetErrorMessage();
}

shaderc::SpvCompilationResult compile(const std::string& text, const shaderc::CompileOptions& options = {},
                                      shaderc_shader_kind kind = shaderc_vertex_shader) {
    return shaderc::Compiler().CompileGlslToSpv(text, kind, "a.glsl", options);
}

void check_results() {
    const auto good = compile(empty_shader);
    expect(good.GetCompilationStatus() == shaderc_compilation_status_success && *good.begin() == 0x07230203 &&
           good.GetErrorMessage().empty());
    const auto bad = compile(head + "\nvoid main() { int i = 1 }\n");
    expect(bad.GetCompilationStatus() == shaderc_compilation_status_compilation_error && bad.begin() == bad.end());
    expect(bad.GetErrorMessage().starts_with("a.glsl:3: error: ") && bad.GetNumErrors() == 1);

    const std::string warns = head + "#extension GL_NO_such : enable\nvoid main() {}\n";
    expect(compile(warns).GetNumWarnings() == 1 && compile(warns).GetErrorMessage().starts_with("a.glsl:2: warning: "));
    shaderc::CompileOptions options;
    options.SetWarningsAsErrors();
    expect(compile(warns, options).GetNumErrors() == 1 && compile(warns, options).GetNumWarnings() == 0);
    options.SetSuppressWarnings();
    expect(compile(warns, options).GetErrorMessage().empty());
}

void check_stages() {
    const std::string stated = head + "#pragma shader_stage(fragment)\nvoid main() {}\n";
    expect(compile(empty_shader, {}, shaderc_glsl_infer_from_source).GetCompilationStatus() ==
           shaderc_compilation_status_invalid_stage);
    expect(has(assembly(stated, {}, shaderc_glsl_infer_from_source), "OpEntryPoint Fragment"));
    expect(has(assembly(stated, {}, shaderc_glsl_default_compute_shader), "OpEntryPoint Fragment"));
    expect(has(assembly(empty_shader, {}, shaderc_glsl_default_compute_shader), "OpEntryPoint GLCompute"));
    expect(has(assembly(stated, {}), "OpEntryPoint Vertex") && has(assembly(stated, {}), "\"main\""));
}

class Files : public shaderc::CompileOptions::IncluderInterface {
public:
    explicit Files(std::string& log) : log_(log) {}

    shaderc_include_result* GetInclude(const char* name, shaderc_include_type type, const char* from,
                                       size_t depth) override {
        log_ += std::string(name) + (type == shaderc_include_type_relative ? " beside " : " for ") + from + ' ' +
                std::to_string(depth) + "; ";
        const auto found = texts_.find(name);
        if (found == texts_.end()) return new shaderc_include_result{"", 0, "not here", 8, nullptr};
        return new shaderc_include_result{found->first.data(), found->first.size(), found->second.data(),
                                          found->second.size(), nullptr};
    }

    void ReleaseInclude(shaderc_include_result* result) override {
        log_ += '-';
        delete result;
    }

private:
    std::string& log_;
    std::map<std::string, std::string> texts_{
        {"outer", "#include <inner>\n"}, {"inner", "const float size = SIZE;\n"}, {"broken", "\nint;;(\n"}};
};

void check_includes() {
    std::string log;
    shaderc::CompileOptions options;
    options.SetIncluder(std::make_unique<Files>(log));
    options.AddMacroDefinition("SIZE", "1.0");
    options.AddMacroDefinition("SIZE", "2.5");
    const std::string text = head + "#include \"outer\"\nvoid main() { gl_PointSize = size; }\n";
    expect(has(assembly(text, options), "%float 2.5"));
    expect(std::erase(log, '-') == 2 && log == "outer beside a.glsl 1; inner for outer 2; ");
    const auto preprocessed = shaderc::Compiler().PreprocessGlsl(text, shaderc_vertex_shader, "a.glsl", options);
    expect(has({preprocessed.begin(), preprocessed.end()}, "size = 2.5"));

    log.clear();
    expect(compile(head + "#include \"lost\"\n", options)
               .GetErrorMessage()
               .starts_with("a.glsl:2: error: '#include' : not here for header name: lost"));
    expect(std::erase(log, '-') == 2 && log == "lost beside a.glsl 1; lost for a.glsl 1; ");
    expect(compile(head + "#include <broken>\n", options).GetErrorMessage().starts_with("broken:2: error: "));
    expect(has(compile(text).GetErrorMessage(), "unexpected include directive"));
}

void check_targets() {
    shaderc::CompileOptions options;
    options.SetSourceLanguage(shaderc_source_language_glsl);
    options.SetTargetEnvironment(shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
    expect(compile(empty_shader, options).begin()[1] == 0x10500);
    options.SetTargetSpirv(shaderc_spirv_version_1_3);
    expect(compile(empty_shader, shaderc::CompileOptions(options)).begin()[1] == 0x10300);
    options.SetForcedVersionProfile(310, shaderc_profile_es);
    expect(has(assembly("void main() {}", options), "OpSource ESSL 310"));

    shaderc::CompileOptions opengl;
    opengl.SetTargetEnvironment(shaderc_target_env_opengl, shaderc_env_version_opengl_4_5);
    expect(has(assembly(empty_shader, opengl, shaderc_fragment_shader), "OriginLowerLeft"));
    opengl.SetTargetEnvironment(shaderc_target_env_opengl_compat, 0);
    expect(compile(empty_shader, opengl).GetNumErrors() == 1);

    unsigned version = 0;
    unsigned revision = 0;
    shaderc_get_spv_version(&version, &revision);
    int number = 0;
    shaderc_profile profile{};
    expect(version == 0x10600 && shaderc_parse_version_profile("320es", &number, &profile) && number == 320 &&
           profile == shaderc_profile_es);
    expect(!shaderc_parse_version_profile("451", &number, &profile) &&
           !shaderc_parse_version_profile("450soft", &number, &profile));
}

void check_numbering() {
    const std::string text = head +
                             "uniform U { vec2 at; } u; uniform texture2D t; uniform sampler s; out vec4 o;\n"
                             "void main() { o = textureLod(sampler2D(t, s), u.at, 0); }\n";
    shaderc::CompileOptions options;
    options.SetAutoBindUniforms(true);
    options.SetAutoMapLocations(true);
    options.SetBindingBase(shaderc_uniform_kind_buffer, 10);
    options.SetBindingBase(shaderc_uniform_kind_sampler, 40);
    options.SetBindingBaseForStage(shaderc_vertex_shader, shaderc_uniform_kind_texture, 20);
    options.SetBindingBaseForStage(shaderc_fragment_shader, shaderc_uniform_kind_sampler, 30);
    for (const char* part : {"%u Binding 10", "%t Binding 20", "%s Binding 40", "%o Location 0"})
        expect(has(assembly(text, options), part));
    options.SetAutoSampledTextures(true);
    expect(!has(assembly(text, options), "%s Binding"));
}

void check_code() {
    const std::string text =
        head +
        "layout(binding = 3) uniform U { float a; vec3 b; } u; layout(binding = 7) uniform sampler2D idle;\n"
        "float least() { return min(u.a, u.b.x); }\n"
        "void main() { gl_Position = vec4(least(), gl_MaxDrawBuffers, u.b.yz); }\n";
    shaderc::CompileOptions options;
    options.SetHlslOffsets(true);
    options.SetNanClamp(true);
    options.SetInvertY(true);
    options.SetLimit(shaderc_limit_max_draw_buffers, 77);
    options.SetHlslIoMapping(false);
    options.SetHlslFunctionality1(false);
    options.SetHlsl16BitTypes(false);
    options.SetHlslRegisterSetAndBinding("t0", "1", "2");
    options.SetHlslRegisterSetAndBindingForStage(shaderc_vertex_shader, "t1", "1", "3");
    for (const char* part : {"1 Offset 4", "NMin", " 77", "OpFunctionCall", "Binding 7"})
        expect(has(assembly(text, options), part));
    for (const shaderc_optimization_level level :
         {shaderc_optimization_level_size, shaderc_optimization_level_performance}) {
        options.SetOptimizationLevel(level);
        for (const char* part : {"OpFunctionCall", "Binding 7", "OpName"}) expect(!has(assembly(text, options), part));
    }
    options.SetGenerateDebugInfo();
    expect(has(assembly(text, options), "float least()"));
}

void check_newer_options() {
    if (shaderc_compile_options_set_max_id_bound == nullptr) return;
    shaderc_compile_options_t options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_max_id_bound(options, 1U << 23);
    shaderc_compile_options_set_vulkan_rules_relaxed(options, true);
    shaderc_compile_options_set_preserve_bindings(options, true);
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_size);
    const std::string text = head +
                             "uniform float size; layout(binding = 7) uniform sampler2D idle;\n"
                             "void main() { gl_PointSize = size + gl_VertexID; }\n";
    shaderc_compiler_t compiler = shaderc_compiler_initialize();
    shaderc_compilation_result_t result = shaderc_compile_into_spv_assembly(
        compiler, text.data(), text.size(), shaderc_vertex_shader, "a", "main", options);
    for (const char* part : {"Binding 0", "Binding 7"})
        expect(has({shaderc_result_get_bytes(result), shaderc_result_get_length(result)}, part));
    shaderc_result_release(result);
    shaderc_compiler_release(compiler);
    shaderc_compile_options_release(options);
}

void check_assembler() {
    const shaderc::Compiler compiler;
    const auto module = compiler.AssembleToSpv(assembly(empty_shader, {}));
    expect(module.GetCompilationStatus() == shaderc_compilation_status_success && *module.begin() == 0x07230203);
    const auto refused = compiler.AssembleToSpv("\nOpNothing");
    expect(refused.GetCompilationStatus() == shaderc_compilation_status_invalid_assembly &&
           refused.GetNumErrors() == 1 && refused.GetErrorMessage().starts_with("2:1: "));
}

void check_threads() {
    const shaderc::Compiler compiler;
    const shaderc::CompileOptions options;
    const auto work = [&](int number) {
        const std::string text = head + "void main() { gl_PointSize = " + std::to_string(number) + ".5; }\n";
        std::vector<uint32_t> words;
        for (int round = 0; round < 5; ++round) {
            const auto result = compiler.CompileGlslToSpv(text, shaderc_vertex_shader, "a.vert", options);
            words.insert(words.end(), result.begin(), result.end());
        }
        return words;
    };
    std::vector<std::future<std::vector<uint32_t>>> threads(8);
    for (int number = 0; auto& thread : threads) thread = std::async(std::launch::async, work, number++);
    for (int number = 0; auto& thread : threads) expect(thread.get() == work(number++));
}

}  // namespace

int main() {
    for (const auto check : {check_threads, check_results, check_stages, check_includes, check_targets, check_numbering,
                             check_code, check_newer_options, check_assembler})
        check();
    return failures == 0 ? 0 : 1;
}
