// The library neither depends on the state of the program around it, nor changes it.
#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include <array>
#include <cfenv>
#include <clocale>
#include <functional>

#include "harness/base/sandbox.h"
#include "harness/fixtures/catch.h"
#include "harness/modules/spirv_tools.h"
#include "mspglsl/compiler.h"
#include "mspglsl/glslang.h"

namespace mspglsl::tests {
namespace {

// It rounds, underflows, overflows, divides by zero and makes a NaN, before an include and after.
constexpr std::string_view folding_shader = R"(#version 450
layout(binding = 0) buffer B { vec4 a, b, c; double d; };
const vec4 early = vec4(round(2.75), 0.1, 1e-20 * 1e-20 * 1e30, 1e-40);
#include "empty.h"
#include "mspglsl/glslang.h"
void main() {
    a = early;
    b = vec4(1.0 / 0.0, sqrt(-1.0), 1e30 * 1e30, 1.0 / 3.0);
    c = vec4(roundEven(2.5), float(16777219), sin(1.0), float(0.7lf));
    d = 0.1lf / 3.0lf;
})";

Words compile_folding_shader(const std::function<void()>& in_includer = [] {}) {
    const Includer includer = [&](const IncludeRequest&) {
        in_includer();
        return IncludedFile{"empty.h"};
    };
    return Compiler().compile({"s.comp", folding_shader}, {.includer = includer}).spirv;
}

std::array<int, 4> float_state() {
    std::array state{std::fegetround(), std::fetestexcept(FE_ALL_EXCEPT), fegetexcept(), 0};
#ifdef __SSE__
    state.back() = static_cast<int>(_mm_getcsr());
#endif
    return state;
}

}  // namespace

TEST_CASE("the host's floating-point environment changes no result, and is kept", "[api]") {
    const Words expected = compile_folding_shader();
    REQUIRE_FALSE(expected.empty());
    const std::vector<std::function<void()>> changes{
        [] {},
        [] { std::fesetround(FE_TOWARDZERO); },
        [] { std::fesetround(FE_UPWARD); },
        [] { std::fesetround(FE_DOWNWARD); },
        [] { std::feraiseexcept(FE_OVERFLOW); },
        [] { feenableexcept(FE_ALL_EXCEPT); },
#ifdef __SSE__
        [] { _mm_setcsr(_mm_getcsr() | 0x8040); },  // flush to zero, and denormals are zero
#endif
    };
    for (const auto& change : changes) {
        std::fesetenv(FE_DFL_ENV);
        change();
        const auto before = float_state();
        auto in_includer = decltype(float_state()){-1};
        const Words module = compile_folding_shader([&] { in_includer = float_state(); });
        const auto after = float_state();

        std::fesetenv(FE_DFL_ENV);
        const Words changed_by_includer = compile_folding_shader(change);
        const auto after_includer = float_state();

        std::fesetenv(FE_DFL_ENV);
        CHECK(module == expected);
        CHECK(in_includer == before);
        CHECK(after == before);
        CHECK(changed_by_includer == expected);
        CHECK(after_includer == before);
    }
}

TEST_CASE("the host's floating-point environment is back after its includer throws", "[api]") {
    std::fesetround(FE_UPWARD);
    CHECK_THROWS_AS(compile_folding_shader([] { throw std::domain_error("mine"); }), std::domain_error);
    CHECK(std::fegetround() == FE_UPWARD);
    std::fesetround(FE_TONEAREST);
}

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs
TEST_CASE("a locale with a decimal comma changes no result", "[api]") {
    const Sandbox folder;
    folder.run("localedef -i de_DE -f ISO-8859-1 ./comma");
    const Words expected = compile_folding_shader();

    setenv("LOCPATH", folder.path("").c_str(), 1);
    std::setlocale(LC_ALL, "comma");
    const std::string half = std::to_string(0.5);
    const Words module = compile_folding_shader();
    std::setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");

    CHECK(half == "0,500000");
    CHECK(module == expected);
}
// NOLINTEND(concurrency-mt-unsafe)

TEST_CASE("an includer may call the compiler that calls it", "[api]") {
    Options options;
#ifdef MSPGLSL_HAS_GLSLANG
    if (GENERATE(false, true)) use_glslang_preprocessor(options);
#endif
    const Source source{"a.comp",
                        "#version 460\n#define W 2.0\nlayout(binding = 0) buffer B { float z; };\n"
                        "#include \"x.h\"\n#define V (W + 1.0)\nvoid main() { z = x * V; }\n"};
    options.includer = [](const IncludeRequest&) { return IncludedFile{"x.h", "const float x = 3.0;\n"}; };
    Compiler compiler;
    const Words expected = compiler.compile(source, options).spirv;
    REQUIRE_FALSE(expected.empty());

    const Options plain = options;
    options.includer = [&](const IncludeRequest& request) {
        CHECK(compiler.preprocess({"b.comp", "#version 460\n#define Q 3\nfloat y = Q;\n"}, plain).success);
        CHECK(compiler.compile(source, plain).spirv == expected);
        return plain.includer(request);
    };
    CHECK(compiler.compile(source, options).spirv == expected);
    CHECK(compiler.compile(source, plain).spirv == expected);
}

}  // namespace mspglsl::tests
