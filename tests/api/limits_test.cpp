// Each limit from either side, and far beyond, on a small stack. The preprocessor's have a file of their own.
#include "support/base/limits.h"

#include "harness/base/small_stack.h"
#include "harness/base/text.h"
#include "harness/cases/large_shaders.h"
#include "harness/fixtures/catch.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {
namespace {

// The validator takes seconds for deep control flow, and minutes for some of the long shaders.
constexpr size_t most_validated_words = 3000;

Result compile_on_small_stack(const Shader& shader) {
    Result result;
    run_on_small_stack([&] { result = compile_with_mspglsl(shader); });
    return result;
}

void expect_within_limits(const Shader& shader) {
    const Result result = compile_on_small_stack(shader);
    INFO((result.success ? "" : to_string(result.diagnostics.back())));
    CHECK(result.success);
    // It also visits every scalar of a struct that doubles.
    if (result.success && result.spirv.size() <= most_validated_words && !contains(shader.text, "S9 a, b;"))
        CHECK_NOTHROW(validate(result.spirv, shader.options.environment));
}

void expect_past_limit(const Shader& shader, std::string_view message) {
    const Result result = compile_on_small_stack(shader);
    CHECK_FALSE(result.success);
    if (result.success) return;
    const Diagnostic& last = result.diagnostics.back();
    INFO(to_string(last));
    CHECK(contains(last.message, message));
    CHECK(last.line > 0);
    CHECK(result.diagnostics.size() <= limits::errors + 1);
    CHECK(to_string(last).size() < 4000);
}

Shader optimized(Shader shader) {
    shader.options.optimization = Optimization::Speed;
    return shader;
}

Shader with_every_pass(Shader shader) {
    shader.options.debug_info = DebugInfo::SymbolsAndSource;
    shader.options.reflect = true;
    shader.options.extra_warnings = ExtraWarnings::all();
    return shader;
}

void try_both_sides(const LargeShader& large) {
    INFO(large.name);
    if (large.fitting != 0) {
        expect_within_limits(large.with_count(large.fitting));
        expect_within_limits(optimized(large.with_count(large.fitting)));
        // Debug information needs room of its own in the module.
        const Result described = compile_on_small_stack(with_every_pass(large.with_count(large.fitting)));
        const bool fills_module = !described.success && contains(described.diagnostics.back().message, "SPIR-V");
        CHECK((described.success || (fills_module && !large.excessive.empty())));
    }
    for (const size_t count : large.excessive) {
        INFO(count);
        expect_past_limit(large.with_count(count), large.message);
    }
}

bool is_nesting(const LargeShader& large) { return large.name.starts_with("nested"); }

}  // namespace

TEST_CASE("nesting of every kind is limited", "[limits]") {
    for (const LargeShader& large : large_shaders()) {
        if (is_nesting(large)) try_both_sides(large);
    }
}

TEST_CASE("sizes are limited, and below the limits long is fine", "[large]") {
    for (const LargeShader& large : large_shaders()) {
        if (!is_nesting(large)) try_both_sides(large);
    }
}

TEST_CASE("the locations of an interface are limited", "[limits]") {
    const auto with_outputs = [](size_t count) {
        return Shader{"a.vert",
                      "#version 450\nlayout(location = 0) out vec4 v[" + std::to_string(count) + "];\nvoid main() {}"};
    };
    expect_within_limits(with_outputs(limits::locations));
    expect_past_limit(with_outputs(limits::locations + 1), "beyond the last one");
}

TEST_CASE("the length of a string in the module is limited", "[limits]") {
    Shader shader{"a.vert", "#version 450\nvoid main() {}"};
    shader.options.entry_point.assign(limits::string_length, 'a');
    expect_within_limits(shader);
    shader.options.entry_point += 'a';
    expect_past_limit(shader, "a string of more than 65535 bytes");
}

TEST_CASE("warnings up to the limit are all reported, and the rest stop nothing", "[limits]") {
    const LargeShader large{"", "<<#extension GL_none$ : enable\n>> @"};
    CHECK(compile_on_small_stack(large.with_count(limits::warnings)).diagnostics.size() == limits::warnings);
    const Result result = compile_on_small_stack(large.with_count(limits::warnings + 2));
    CHECK(result.success);
    REQUIRE(result.diagnostics.size() == limits::warnings + 1);
    CHECK(contains(result.diagnostics.back().message, "too many warnings"));
}

TEST_CASE("the invocations of a workgroup are limited", "[limits]") {
    const auto with_size = [](const std::string& size) {
        return Shader{"a.comp", "#version 450\nlayout(" + size + ") in;\nvoid main() {}"};
    };
    expect_within_limits(with_size("local_size_x = 65535, local_size_y = 65537"));
    expect_past_limit(with_size("local_size_x = 65536, local_size_y = 65536"), "a workgroup may have at most");
}

TEST_CASE("errors up to the limit are all reported", "[limits]") {
    const Shader shader = LargeShader{"", "@ <<int x$ = 1.0;\n>>"}.with_count(limits::errors);
    CHECK(compile_on_small_stack(shader).diagnostics.size() == limits::errors);
    expect_past_limit(shader, "cannot convert");
}

}  // namespace mspglsl::tests
