// The later options and results of the C API, each against its counterpart in C++.
#include <array>
#include <memory>

#include "harness/base/sandbox.h"
#include "harness/base/text.h"
#include "harness/fixtures/catch.h"
#include "harness/modules/spirv_tools.h"
#include "mspglsl/c_api.h"
#include "mspglsl/compiler.h"

namespace mspglsl::tests {
namespace {

template <class Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

struct CHandles {
    Owned<mspglsl_compiler> compiler{mspglsl_compiler_create(), mspglsl_compiler_destroy};
    Owned<mspglsl_options> options{mspglsl_options_create(), mspglsl_options_destroy};

    [[nodiscard]] Owned<mspglsl_result> compile(const std::string& text, int32_t stage) const {
        return {mspglsl_compile(compiler.get(), "s", text.data(), text.size(), stage, options.get()),
                mspglsl_result_destroy};
    }
};

}  // namespace

TEST_CASE_METHOD(CHandles, "every option is within reach of C", "[api]") {
    const std::string text = R"(#version 450
        uniform float loose;
        layout(binding = 1) uniform atomic_uint counter;
        layout(binding = 2) uniform texture2D map;
        layout(binding = 3) uniform sampler how;
        layout(binding = 4) uniform U { float a; vec3 b; };
        void main() { a = texture(sampler2D(map, how), b.xy).x + loose + atomicCounter(counter) + gl_MaxLights + X; })";
    const Result expected = Compiler().compile(
        {"s", text, Stage::Fragment},
        {.binding_bases = {{ResourceKind::CombinedSampler, 10, Stage::Fragment, 5, true}},
         .relaxed_rules = RelaxedRules{"Loose", 1, 2, "Counters", 3, {{"U", Backing::StorageBuffer}}},
         .preamble = "#define X 2",
         .limits = {{"MaxLights", 77}},
         .default_set = 5,
         .hlsl_offsets = true,
         .combine_samplers = true});
    REQUIRE(expected.success);

    for (const int32_t option :
         {MSPGLSL_OPTION_HLSL_OFFSETS, MSPGLSL_OPTION_COMBINE_SAMPLERS, MSPGLSL_OPTION_MODULE_PER_STAGE}) {
        CHECK(mspglsl_options_set(options.get(), option, 1));
    }
    CHECK(mspglsl_options_set(options.get(), MSPGLSL_OPTION_DEFAULT_SET, 5));
    CHECK(mspglsl_options_add_binding_base_in_set(options.get(), MSPGLSL_RESOURCE_COMBINED_SAMPLER, 10,
                                                  MSPGLSL_STAGE_FRAGMENT, 5, true));
    CHECK(mspglsl_options_set_uniform_block(options.get(), "Loose", 1, 2));
    CHECK(mspglsl_options_set_counter_block(options.get(), "Counters", 3));
    CHECK(mspglsl_options_add_block_backing(options.get(), "U", MSPGLSL_BACKING_STORAGE_BUFFER));
    CHECK(mspglsl_options_set_preamble(options.get(), "#define X 2"));
    CHECK(mspglsl_options_add_limit(options.get(), "MaxLights", 77));

    const Owned<mspglsl_result> result = compile(text, MSPGLSL_STAGE_FRAGMENT);
    std::size_t count = 0;
    const std::uint32_t* words = mspglsl_result_stage_module(result.get(), 0, &count);
    CHECK(Words(words, words + count) == expected.spirv);
    CHECK(mspglsl_result_stage_module(result.get(), 1, &count) == nullptr);
    CHECK(mspglsl_result_reflection(result.get()) == nullptr);

    CHECK(mspglsl_options_set(options.get(), MSPGLSL_OPTION_RELAXED_RULES, 0));
    CHECK_FALSE(mspglsl_result_success(compile(text, MSPGLSL_STAGE_FRAGMENT).get()));
    CHECK(mspglsl_diagnostic_is_link_error(
        mspglsl_result_diagnostic(compile("#version 450\n", MSPGLSL_STAGE_VERTEX).get(), 0)));
}

TEST_CASE_METHOD(CHandles, "C chooses the optimization, the kind of discard and the search for includes", "[api]") {
    const std::string text = R"(#version 450
        #include "a\b.h"
        layout(binding = 4) uniform U { float a; };
        void main() { discard; })";
    const auto only_slashes = [](void*, const char* name, const char*, bool, mspglsl_included_file* answer) {
        if (std::string_view(name) == "a/b.h") mspglsl_included_file_set(answer, name, "", 0);
    };
    const auto assembly_after = [&](int32_t option, int32_t value) {
        CHECK(mspglsl_options_set(options.get(), option, value));
        const Owned<mspglsl_result> result = compile(text, MSPGLSL_STAGE_FRAGMENT);
        const std::uint32_t* words = mspglsl_result_spirv(result.get());
        const std::size_t count = mspglsl_result_word_count(result.get());
        return count == 0 ? "refused" : disassemble(Words(words, words + count));
    };
    mspglsl_options_set_includer(options.get(), only_slashes, nullptr);
    CHECK(assembly_after(MSPGLSL_OPTION_ENVIRONMENT, MSPGLSL_ENVIRONMENT_VULKAN_1_3) == "refused");
    CHECK(contains(assembly_after(MSPGLSL_OPTION_INCLUDE_SEARCH, MSPGLSL_INCLUDE_SEARCH_GLSLANG), "OpDemote"));
    CHECK(contains(assembly_after(MSPGLSL_OPTION_DISCARD_IS_TERMINATE, 1), "OpTerminateInvocation"));
    CHECK_FALSE(contains(assembly_after(MSPGLSL_OPTION_OPTIMIZATION, MSPGLSL_OPTIMIZATION_SIZE), "Binding 4"));
    CHECK(contains(assembly_after(MSPGLSL_OPTION_PRESERVE_BINDINGS, 1), "Binding 4"));
}

TEST_CASE_METHOD(CHandles, "C walks the reflection, with shader records and loose uniforms", "[api]") {
    const auto first_of = [](const Owned<mspglsl_result>& result, const char* list) {
        return mspglsl_value_item(mspglsl_value_member(mspglsl_result_reflection(result.get()), list), 0);
    };
    mspglsl_options_set(options.get(), MSPGLSL_OPTION_REFLECT, 1);
    mspglsl_options_set(options.get(), MSPGLSL_OPTION_ENVIRONMENT, MSPGLSL_ENVIRONMENT_VULKAN_1_2);
    const Owned<mspglsl_result> miss = compile(R"(#version 460
        #extension GL_EXT_ray_tracing : require
        layout(shaderRecordEXT) buffer Record { float a; vec4 b; } record;
        void main() {})",
                                               MSPGLSL_STAGE_MISS);
    CHECK(std::string(mspglsl_value_string(mspglsl_value_member(first_of(miss, "shader_records"), "stage"))) == "miss");
    const mspglsl_value* members = mspglsl_value_member(first_of(miss, "structs"), "members");
    CHECK(mspglsl_value_kind(members) == MSPGLSL_VALUE_LIST);
    CHECK(std::string(mspglsl_value_key(members)) == "members");
    CHECK(mspglsl_value_count(members) == 2);
    CHECK(mspglsl_value_number(mspglsl_value_member(mspglsl_value_item(members, 1), "offset")) == 16);
    CHECK(mspglsl_value_member(mspglsl_value_item(members, 2), "offset") == nullptr);

    mspglsl_options_set(options.get(), MSPGLSL_OPTION_ENVIRONMENT, MSPGLSL_ENVIRONMENT_OPENGL_4_5);
    const Owned<mspglsl_result> vertex = compile(
        "#version 450\nlayout(location = 3) uniform vec4 p; void main() { gl_Position = p; }", MSPGLSL_STAGE_VERTEX);
    CHECK(mspglsl_value_number(mspglsl_value_member(first_of(vertex, "loose_uniforms"), "location")) == 3);
    CHECK(mspglsl_value_count(mspglsl_value_member(first_of(vertex, "loose_uniforms"), "stages")) == 1);
}

TEST_CASE_METHOD(CHandles, "C reads the place and the notes of a diagnostic", "[api]") {
    const auto result = compile("#version 450\nint a;\n  int a;\nvoid main() {}", MSPGLSL_STAGE_VERTEX);
    const mspglsl_diagnostic* error = mspglsl_result_diagnostic(result.get(), 0);
    REQUIRE(error != nullptr);
    CHECK(mspglsl_diagnostic_file(error) == std::string("s"));
    CHECK(mspglsl_diagnostic_line(error) == 3);
    CHECK(mspglsl_diagnostic_column(error) == 7);
    const mspglsl_diagnostic* note = mspglsl_diagnostic_note(error, 0);
    REQUIRE(note != nullptr);
    CHECK(mspglsl_diagnostic_severity(note) == MSPGLSL_SEVERITY_NOTE);
    CHECK(mspglsl_diagnostic_line(note) == 2);
    CHECK(mspglsl_diagnostic_column(note) == 5);
    CHECK(mspglsl_diagnostic_note(error, 1) == nullptr);
}

TEST_CASE_METHOD(CHandles, "C preprocesses with a forced version and the files of a folder", "[api]") {
    const Sandbox sandbox;
    sandbox.write("lib/seven.h", "#define SEVEN 7\n");
    const std::string folder = sandbox.path("lib");
    const std::array folders{folder.c_str()};
    REQUIRE(mspglsl_options_set_file_system_includer(options.get(), folders.data(), folders.size()));
    REQUIRE(mspglsl_options_set_glsl_version(options.get(), "310es"));
    const std::string text = "#include <seven.h>\nint a = SEVEN + __VERSION__;\n";
    const Owned<mspglsl_result> result{
        mspglsl_preprocess(compiler.get(), "s", text.data(), text.size(), MSPGLSL_STAGE_VERTEX, options.get()),
        mspglsl_result_destroy};
    REQUIRE(mspglsl_result_success(result.get()));
    CHECK(contains(mspglsl_result_preprocessed(result.get()), "int a = 7 + 310;"));
}

}  // namespace mspglsl::tests
