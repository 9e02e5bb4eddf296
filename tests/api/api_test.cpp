#include <malloc.h>

#include <map>
#include <thread>

#include "harness/base/sandbox.h"
#include "harness/base/text.h"
#include "harness/fixtures/catch.h"
#include "harness/modules/module.h"
#include "harness/modules/spirv_tools.h"
#include "mspglsl/c_api.h"
#include "mspglsl/compiler.h"

namespace mspglsl::tests {
namespace {

constexpr std::string_view empty_shader = "#version 450\nvoid main() {}\n";

/// The execution model, or the diagnostics if there are any.
std::string stage_taken(const Source& source) {
    const Result result = Compiler().compile(source);
    if (!result.diagnostics.empty()) return to_string(result.diagnostics.front());
    const std::string text = disassemble(result.spirv);
    return split_words(text.substr(text.find("OpEntryPoint"))).at(1);
}

std::string stage_inferred(const std::string& code) { return stage_taken({"s.glsl", "#version 450\n" + code}); }

Includer includer_of(const std::map<std::string, std::string>& files) {
    return [&files](const IncludeRequest& request) -> std::optional<IncludedFile> {
        const auto found = files.find(std::string(request.name));
        return found == files.end() ? std::nullopt : std::optional(IncludedFile{found->first, found->second});
    };
}

}  // namespace

TEST_CASE("the stage is as stated, else by pragma, else by name", "[api]") {
    const std::string with_pragma = std::string(empty_shader) + "#pragma shader_stage(compute)\n";
    CHECK(stage_taken({"s.frag", with_pragma, Stage::Vertex}) == "Vertex");
    CHECK(stage_taken({"s.frag", with_pragma}) == "GLCompute");
    CHECK(stage_taken({"s.glsl", with_pragma}) == "GLCompute");
    CHECK(stage_taken({"s.frag", empty_shader}) == "Fragment");
    CHECK(stage_taken({"a.comp/s.vert.glsl", empty_shader}) == "Vertex");
    CHECK(contains(stage_taken({"a.comp/s.glsl", empty_shader}), "s.glsl: error: cannot tell which stage"));
}

TEST_CASE("the stage is inferred where the source decides it", "[api]") {
    CHECK(stage_inferred("void main() { gl_Position = vec4(0); }") == "Vertex");
    CHECK(stage_inferred("void main() { discard; }") == "Fragment");
    CHECK(stage_inferred("void main() { dFdx(1.0); }") == "Fragment");
    CHECK(stage_inferred("layout(local_size_x = 4) in; void main() {}") == "GLCompute");
    CHECK(stage_inferred("shared int a; void main() {}") == "GLCompute");
    CHECK(stage_inferred("layout(vertices = 3) out; void main() { gl_out[gl_InvocationID].gl_Position = vec4(0); }") ==
          "TessellationControl");
    CHECK(stage_inferred("layout(triangles) in; void main() { gl_Position = gl_in[0].gl_Position; }") ==
          "TessellationEvaluation");
    CHECK(stage_inferred("layout(triangles) in; layout(points, max_vertices = 1) out; void main() {}") == "Geometry");
}

TEST_CASE("only live code counts towards the stage", "[api]") {
    const std::string vertex = "\nvoid main() { gl_Position = vec4(0); }";
    CHECK(stage_inferred("// discard\n#if 0\ndiscard\n#endif\n#define UNUSED gl_FragCoord" + vertex) == "Vertex");
    CHECK(stage_inferred("const int vertices = 1; layout(location = vertices) out vec4 points;" + vertex) == "Vertex");
    CHECK(stage_inferred("#ifdef GL_VERTEX_SHADER\n#define main main\n#else\nnonsense\n#endif" + vertex) == "Vertex");
}

TEST_CASE("a guess at the stage is a warning, and no clue is an error", "[api]") {
    const std::string guess = stage_inferred("layout(location = 0) out vec4 c; void main() { c = vec4(1); }");
    CHECK(guess.starts_with("s.glsl: warning: taking this for a fragment shader"));
    CHECK(contains(guess, "#pragma shader_stage"));
    CHECK(contains(stage_inferred("void f(out int a) {} void main() {}"), "error: cannot tell which stage"));
    CHECK(contains(stage_inferred("void main() { gl_Position = gl_FragCoord; }"), "error: cannot tell which stage"));
}

TEST_CASE("diagnostics and included files are data, also after a failure", "[api]") {
    const std::map<std::string, std::string> files{{"b.h", "#include \"a.h\"\n\nint b = nope;"}, {"a.h", ""}};
    const Result result = Compiler().compile({"s.vert", "#version 450\n#include <b.h>\n#include <a.h>\nvoid main() {}"},
                                             {.includer = includer_of(files)});
    CHECK_FALSE(result.success);
    CHECK(result.spirv.empty());
    CHECK(result.included_files == std::vector<std::string>{"b.h", "a.h"});
    REQUIRE(result.diagnostics.size() == 1);
    CHECK(to_string(result.diagnostics[0]).starts_with("b.h:3:9: error: "));
    CHECK_FALSE(Compiler().compile({"s.vert", "#version 450\n#include <a.h>\nvoid main() {}"}).success);
}

TEST_CASE("a compiler remembers nothing, whatever ended its last compile", "[api]") {
    const std::string including = "#version 450\n#define main 1\n#include <a.h>\n";
    Compiler compiler;
    const Words first = compiler.compile({"s.vert", empty_shader}).spirv;
    CHECK_FALSE(first.empty());

    const Options throwing{.includer = [](const IncludeRequest&) -> IncludedFile { throw std::domain_error("mine"); }};
    CHECK_THROWS_AS(compiler.compile({"s.vert", including}, throwing), std::domain_error);
    CHECK(compiler.compile({"s.vert", empty_shader}).spirv == first);

    const Options exhausted{.includer = [](const IncludeRequest&) -> IncludedFile { throw std::bad_alloc(); }};
    CHECK(compiler.compile({"s.vert", including}, exhausted).diagnostics.at(0).message == "out of memory");
    CHECK(compiler.compile({"s.vert", empty_shader}).spirv == first);
}

TEST_CASE("a compiler's memory does not grow", "[api]") {
    Compiler compiler;
    const auto bytes_after = [&](int first, int last) {
        for (int round = first; round < last; ++round) {
            const std::string name = "name" + std::to_string(round);
            // Every other one fails.
            const std::string text = "#version 450\nvoid main() { int " + name + (round % 2 == 0 ? "; }" : " }");
            if (compiler.compile({name, text, Stage::Vertex}, {.reflect = true}).success != (round % 2 == 0))
                FAIL(text);
        }
        const auto heap = mallinfo2();
        return heap.uordblks + heap.hblkhd;
    };
    constexpr int rounds = 4000;
    const std::size_t settled = bytes_after(0, 100);
    // The least that a leak can take is 16 bytes a round.
    CHECK(bytes_after(100, rounds) < settled + std::size_t{4} * rounds);
}

TEST_CASE("compilers on several threads agree", "[api]") {
    const std::string path = MSPGLSL_SOURCE_DIR "/shaders/forward.frag";
    const std::string text = read_file(path);
    const Options options{.includer = file_system_includer()};
    std::vector<Words> modules(8);
    std::vector<std::thread> threads;
    for (Words& module : modules) {
        threads.emplace_back([&] { module = Compiler().compile({path, text}, options).spirv; });
    }
    for (std::thread& thread : threads) thread.join();
    CHECK_FALSE(modules[0].empty());
    for (const Words& module : modules) CHECK(module == modules[0]);
}

TEST_CASE("the file system includer searches in order and gives a file one name", "[api]") {
    const Sandbox folder;
    for (const char* name : {"src/x.h", "one/x.h", "two/x.h", "two/y.h", "src/y.h/z.h", "two/deep/z.h"})
        folder.write(name, name);
    folder.write("two/large.h", std::string(100000, '.'));
    folder.run("ln -s ../two/deep src/link");
    const Includer includer = file_system_includer({folder.path("one"), folder.path("two/")});
    const auto find = [&](const std::string& name, bool angled) {
        return includer({name, folder.path("src/s.vert"), angled}).value_or(IncludedFile{"none", "none"});
    };
    CHECK(find("x.h", false).text == "src/x.h");
    CHECK(find("x.h", true).text == "one/x.h");
    CHECK(find("y.h", false).text == "two/y.h");
    CHECK(find(folder.path("two/x.h"), true).text == "two/x.h");
    CHECK(find("large.h", true).text.size() == 100000);
    CHECK(find("/dev/zero", false).text.size() == max_file_size + 1);
    CHECK(find("missing.h", false).text == "none");
    CHECK(find("./../one//x.h", false).name == folder.path("one/x.h"));
    CHECK(find("link/../x.h", false).text == "two/x.h");
}

TEST_CASE("the C API does what the C++ API does", "[api]") {
    const std::string text = "#version 450\n#include <a.h>\nin vec4 a;\nvoid main() { gl_Position = a * A * B; }";
    const std::map<std::string, std::string> files{{"a.h", "#define A 2.0"}};
    const Result expected = Compiler().compile({"s", text, Stage::Vertex}, {.environment = Environment::Vulkan1_1,
                                                                            .spirv_version = SpirvVersion::V1_4,
                                                                            .macros = {{"B", "3.0"}},
                                                                            .includer = includer_of(files),
                                                                            .debug_info = DebugInfo::None,
                                                                            .auto_map_locations = true,
                                                                            .entry_point = "start"});
    mspglsl_compiler* compiler = mspglsl_compiler_create();
    mspglsl_options* options = mspglsl_options_create();
    CHECK(mspglsl_options_set(options, MSPGLSL_OPTION_ENVIRONMENT, MSPGLSL_ENVIRONMENT_VULKAN_1_1));
    CHECK(mspglsl_options_set(options, MSPGLSL_OPTION_SPIRV_VERSION, 0x10400));
    CHECK(mspglsl_options_set(options, MSPGLSL_OPTION_DEBUG_INFO, MSPGLSL_DEBUG_INFO_NONE));
    CHECK(mspglsl_options_set(options, MSPGLSL_OPTION_AUTO_MAP_LOCATIONS, 1));
    CHECK(mspglsl_options_set_entry_point(options, "start"));
    CHECK(mspglsl_options_add_macro(options, "B", "3.0"));
    const auto answer = [](void*, const char* name, const char*, bool, mspglsl_included_file* file) {
        mspglsl_included_file_set(file, name, "#define A 2.0", 13);
    };
    CHECK(mspglsl_options_set_includer(options, answer, nullptr));
    CHECK_FALSE(mspglsl_options_set(options, 1000, 0));
    CHECK_FALSE(mspglsl_options_set(options, MSPGLSL_OPTION_ENVIRONMENT, 1000));
    CHECK_FALSE(mspglsl_options_set(options, MSPGLSL_OPTION_SPIRV_VERSION, 0x10401));

    mspglsl_result* result = mspglsl_compile(compiler, "s", text.data(), text.size(), MSPGLSL_STAGE_VERTEX, options);
    CHECK(mspglsl_result_success(result));
    const std::uint32_t* words = mspglsl_result_spirv(result);
    CHECK(Words(words, words + mspglsl_result_word_count(result)) == expected.spirv);
    CHECK(std::string(mspglsl_result_included_file(result, 0)) == "a.h");
    CHECK(mspglsl_result_included_file(result, 1) == nullptr);
    CHECK(mspglsl_result_diagnostic(result, 0) == nullptr);
    mspglsl_result_destroy(result);

    result = mspglsl_preprocess(compiler, "s", text.data(), text.size(), MSPGLSL_STAGE_UNSTATED, nullptr);
    const mspglsl_diagnostic* missing_include = mspglsl_result_diagnostic(result, 0);
    REQUIRE(missing_include != nullptr);
    CHECK(mspglsl_diagnostic_severity(missing_include) == MSPGLSL_SEVERITY_ERROR);
    CHECK(mspglsl_diagnostic_line(missing_include) == 2);
    CHECK(contains(mspglsl_diagnostic_message(missing_include), "a.h"));
    mspglsl_result_destroy(result);
    mspglsl_options_destroy(options);
    mspglsl_compiler_destroy(compiler);
}

TEST_CASE("a default version yields to the source's, and a module names its generator", "[api]") {
    const Options options{.default_glsl_version = "310es"};
    CHECK(Compiler().preprocess({"a.vert", "__VERSION__"}, options).preprocessed == "310\n");
    CHECK(Compiler().preprocess({"a.vert", "#version 450\n__VERSION__"}, options).preprocessed ==
          "#version 450\n450\n");
    const Result result = Compiler().compile({"a.vert", "void ma", {}, {"in()", "\xEF\xBB\xBF{}"}}, options);
    CHECK(result.spirv.at(2) == MSPGLSL_VERSION_NUMBER);
    CHECK(std::string(mspglsl_version())
              .starts_with(std::to_string(MSPGLSL_VERSION_MAJOR) + '.' + std::to_string(MSPGLSL_VERSION_MINOR)));
}

// No tool can read this module yet, so it is no case of tests/shaders.
TEST_CASE("making an accumulator of another matrix needs the cross-vendor capability", "[api]") {
    constexpr std::uint32_t conversions = 5429;
    const Result result = Compiler().compile({"a.comp", R"(#version 460
        #extension GL_KHR_memory_scope_semantics : require
        #extension GL_NV_cooperative_matrix2 : require
        #extension GL_EXT_cooperative_matrix_maintenance1 : require
        #define MATRIX(use) coopmat<float, gl_ScopeSubgroup, 8, 8, use>
        layout(binding = 0) buffer Out { float o; };
        void main() { o = MATRIX(gl_MatrixUseAccumulator)(MATRIX(gl_MatrixUseB)(o))[0]; })"},
                                             {.environment = Environment::Vulkan1_3});
    REQUIRE(result.success);
    CHECK(Module(result.spirv).has_capability(conversions));
}

}  // namespace mspglsl::tests
