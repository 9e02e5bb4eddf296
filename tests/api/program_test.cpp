// Several stages in one module: what they share, how they are held against one another, and that the module runs.
#include <bit>

#include "harness/base/text.h"
#include "harness/fixtures/catch.h"
#include "harness/modules/spirv_tools.h"
#include "harness/vulkan/gpu.h"
#include "mspglsl/c_api.h"
#include "mspglsl/compiler.h"

namespace mspglsl::tests {
namespace {

// A file whose lines 2, 4 and 6 are these.
std::string sections(const std::string& shared, const std::string& vertex, const std::string& fragment) {
    return "#version 450\n" + shared + "\n#pragma MSP stage(vertex)\n" + vertex + "\n#pragma stage fragment\n" +
           fragment + "\n";
}

// The valid module's text, or the diagnostics.
std::string outcome_of(const Result& result) {
    std::string text;
    for (const Diagnostic& diagnostic : result.diagnostics) text += to_string(diagnostic) + "\n";
    if (!result.success) return text;
    validate(result.spirv, Environment::Vulkan1_2);
    return text + disassemble(result.spirv);
}

std::string program(const std::string& text, Options options = {}) {
    options.environment = Environment::Vulkan1_2;
    return outcome_of(Compiler().compile({"p.glsl", text}, options));
}

std::size_t occurrences(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

constexpr const char* no_work = " void main() {}";

// Declares these in the two stages, and reads `v` if the fragment stage has it as an input.
std::string declaring(const std::string& vertex, const std::string& fragment) {
    const bool reads = contains(fragment, " in ");
    return program(
        sections("", vertex + no_work, fragment + (reads ? " void main() { if (v == v) discard; }" : no_work)));
}

void check_conflict(const std::string& vertex, const std::string& fragment, std::string_view message) {
    const std::string outcome = declaring(vertex, fragment);
    INFO(outcome);
    CHECK(outcome.starts_with("p.glsl:6:"));
    CHECK(contains(outcome, message));
    CHECK(contains(outcome, "\np.glsl:4:"));
}

void check_allowed(const std::string& vertex, const std::string& fragment) {
    const std::string outcome = declaring(vertex, fragment);
    INFO(outcome);
    CHECK(occurrences(outcome, "OpEntryPoint") == 2);
}

}  // namespace

TEST_CASE("the example program draws its board from one module", "[program]") {
    const std::string text = read_file(MSPGLSL_SOURCE_DIR "/shaders/checker_program.glsl");
    const Result result = Compiler().compile({"checker_program.glsl", text});
    REQUIRE(result.success);
    validate(result.spirv, Environment::Vulkan1_0);
    const std::vector stages{Module(result.spirv, spv::ExecutionModelVertex),
                             Module(result.spirv, spv::ExecutionModelFragment)};
    Scene scene = make_scene(stages, Data::Counting);
    scene.specialization = {{0, 4}};
    const Words pixels = execute(stages, scene).targets.at(0);
    for (std::size_t pixel = 0; pixel < std::size_t{Scene::image_size} * Scene::image_size; ++pixel) {
        const std::size_t column = pixel % Scene::image_size / 2;
        const std::size_t row = pixel / Scene::image_size / 2;
        CHECK(std::bit_cast<float>(pixels.at(4 * pixel)) == static_cast<float>((column + row) % 2));
        CHECK(std::bit_cast<float>(pixels.at(4 * pixel + 1)) == static_cast<float>(column) / 4);
        CHECK(std::bit_cast<float>(pixels.at(4 * pixel + 2)) == static_cast<float>(row) / 4);
    }
}

TEST_CASE("what stages share exists once", "[program]") {
    const std::string shared =
        "layout(constant_id = 7) const int N = 2; struct Light { vec4 color; };"
        "layout(binding = 0) uniform U { Light lights[N + 1]; }; layout(binding = 1) uniform sampler2D t;"
        "layout(push_constant) uniform P { vec4 scale; }; vec4 shade() { return lights[0].color * scale + "
        "textureLod(t, vec2(0), 0); }";
    const std::string text = program(sections(shared, "void main() { gl_Position = shade(); }",
                                              "layout(location = 0) out vec4 o; void main() { o = shade(); }"));
    INFO(text);
    CHECK(occurrences(text, "OpEntryPoint") == 2);
    for (const char* once : {"SpecId 7", "OpSpecConstantOp", "Binding 0", "Binding 1", "\"Light\"", "\"U\"", "\"P\""}) {
        CHECK(occurrences(text, once) == 1);
    }
}

TEST_CASE("a stage sees only its own sections, and shared text is reported once", "[program]") {
    CHECK(contains(program(sections("", "const int k = 1; void main() {}", "void main() { k; }")),
                   "p.glsl:6:15: error: 'k' is not declared"));
    CHECK(occurrences(program(sections("int k = 1.5;", no_work, no_work)), "error") == 1);
}

TEST_CASE("a stated stage picks one section", "[program]") {
    const std::string text = sections("", no_work, no_work);
    const std::string fragment = outcome_of(Compiler().compile({"p.glsl", text, Stage::Fragment}));
    CHECK(occurrences(fragment, "OpEntryPoint") == 1);
    CHECK(contains(fragment, "OpEntryPoint Fragment"));
    CHECK(
        contains(outcome_of(Compiler().compile({"p.glsl", text, Stage::Compute})), "no section for the compute stage"));
}

TEST_CASE("several sources make one module, in any order", "[program]") {
    const std::string text = std::string("#version 450\n") + no_work;
    const Result result = Compiler().compile_program({{"b.frag", text}, {"a.vert", text}});
    CHECK(occurrences(outcome_of(result), "OpEntryPoint") == 2);
    CHECK(result.spirv == Compiler().compile_program({{"a.vert", text}, {"b.frag", text}}).spirv);
    CHECK(outcome_of(Compiler().compile_program({{"a.vert", text}, {"b.vert", text}}))
              .starts_with("b.vert:2:7: error: 'main' already has a definition"));
    CHECK_FALSE(Compiler().compile_program({}).success);

    const char* names[] = {"a.vert", "b.frag"};
    const char* texts[] = {text.data(), text.data()};
    const std::size_t sizes[] = {text.size(), text.size()};
    mspglsl_compiler* compiler = mspglsl_compiler_create();
    mspglsl_result* through_c = mspglsl_compile_program(compiler, 2, names, texts, sizes, nullptr, nullptr);
    CHECK(mspglsl_result_word_count(through_c) == result.spirv.size());
    mspglsl_result_destroy(through_c);
    mspglsl_compiler_destroy(compiler);
}

TEST_CASE("conflicts between stages point at both declarations", "[program]") {
    check_conflict("layout(location = 1) out vec2 v;", "layout(location = 0) in vec2 v;", "no output at location 0");
    check_conflict("layout(location = 0) out vec2 v;", "layout(location = 0) in vec3 v;",
                   "the vertex stage writes 'vec2'");
    check_conflict("layout(location = 0) out int v;", "layout(location = 0) in float v;",
                   "the vertex stage writes 'int'");
    check_conflict("layout(binding = 0) uniform U { int k; };", "layout(binding = 0) uniform sampler2D s;",
                   "another kind of resource");
    check_conflict("layout(binding = 0) uniform U { int k; };", "layout(binding = 0) uniform U { float k; };",
                   "'k' has the type 'float' here");
    check_conflict("layout(binding = 0) uniform U { int k; };", "layout(binding = 0) uniform U { int j, k; };",
                   "lies at offset 4 here");
    check_conflict("layout(binding = 0) uniform sampler3D s;", "layout(binding = 0) uniform sampler2D s;",
                   "but 'sampler3D' in an earlier stage");
    check_conflict("layout(constant_id = 0) const int K = 1;", "layout(constant_id = 0) const float K = 1;",
                   "'constant_id' 0 has the type");
}

TEST_CASE("what Vulkan allows between stages is allowed", "[program]") {
    check_allowed("layout(location = 0) out vec4 wide; layout(location = 1) out int unread;",
                  "layout(location = 0) in vec2 v;");
    check_allowed("layout(location = 0) out Block { vec2 first; vec3 second; };", "layout(location = 1) in vec3 v;");
    check_allowed("layout(binding = 0) uniform U { mat4 m; };", "layout(binding = 1) uniform U { int m; };");
    check_allowed("layout(binding = 0) uniform U { mat4 m; int k; };", "layout(binding = 0) uniform U { mat4 m; };");
    check_allowed("layout(push_constant) uniform P { mat4 m; };",
                  "layout(push_constant) uniform P { layout(offset = 64) int k; };");
    check_allowed("layout(binding = 0) uniform texture2D t;", "layout(binding = 0) uniform sampler2D s;");
}

TEST_CASE("a specialized workgroup size stays with its own stage", "[program]") {
    const std::string text =
        "#version 450\n#extension GL_EXT_mesh_shader : require\n#pragma stage task\nlayout(local_size_x_id = 0) in; "
        "void main() {}\n"
        "#pragma stage mesh\nlayout(points, max_vertices = 1, max_primitives = 1) out; void main() {}";
    CHECK(contains(program(text), "needs --target-env=vulkan1.3"));
    const Result result = Compiler().compile({"p.glsl", text}, {.environment = Environment::Vulkan1_3});
    REQUIRE(result.success);
    CHECK(occurrences(disassemble(result.spirv), "LocalSizeId") == 1);
}

TEST_CASE("automatic slots follow names across stages", "[program]") {
    const std::string text = program(
        sections("", "out vec2 a; out vec2 b; out vec2 c; uniform sampler2D s, t; void main() {}",
                 "layout(location = 0) in vec2 c; in vec2 b; in vec2 a; uniform sampler2D u, t; void main() {}"),
        {.auto_map_locations = true, .auto_bind_uniforms = true});
    INFO(text);
    for (const char* line : {"%c Location 0", "%a Location 1", "%a_0 Location 1", "%b Location 2", "%b_0 Location 2",
                             "%s Binding 0", "%t Binding 1", "%u Binding 2"}) {
        CHECK(contains(text, line));
    }
    CHECK(occurrences(text, "Binding") == 3);
}

}  // namespace mspglsl::tests
