// Fails each allocation of a compile in turn. In a sanitized build, every object of the arena is one.
#include <cstdlib>
#include <new>

#include "harness/fixtures/catch.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests {
namespace {

// So many allocations succeed, then so many fail, and then all is well again.
struct Shortage {
    size_t successes = 0;
    size_t failures = 0;
};

thread_local Shortage shortage;

void* allocate_or_refuse(size_t size) {
    if (shortage.successes > 0) {
        --shortage.successes;
    } else if (shortage.failures > 0) {
        --shortage.failures;
        return nullptr;
    }
    return std::malloc(size);
}

constexpr std::string_view hungry_shader = R"(#version 460
#extension GL_MSP_goto : require
#extension GL_none : enable
#include "light.h"
layout(constant_id = 0) const int count = 2;
layout(binding = 0) uniform Lights { Light lights[count]; };
layout(location = 0) out vec4 color;
void main() {
    int unused, k = 0;
again:
    color += TWICE(lights[k].color);
    if (++k < count) goto again;
    LAST
})";

Options hungry_options(const std::string& last_statement) {
    Options options{.macros = {{"LAST", last_statement}}, .debug_info = DebugInfo::SymbolsAndSource, .reflect = true};
    options.extra_warnings = ExtraWarnings::all();
    options.includer = [](const IncludeRequest&) {
        return IncludedFile{"light.h", "struct Light { vec4 color; };\n#define TWICE(x) (2.0 * x)\n"};
    };
    return options;
}

}  // namespace

TEST_CASE("running out of memory is an error result, and the compiler works on", "[memory]") {
    const Options options = hungry_options(GENERATE("", "color = mix(colour, 1);"));
    const size_t failures = GENERATE(size_t{1}, SIZE_MAX);
    const Source source{"a_name_too_long_for_a_small_string.frag", hungry_shader};
    const Result expected = Compiler().compile(source, options);

    Compiler compiler;
    size_t successes = 0;
    for (;; ++successes) {
        shortage = {successes, failures};
        const Result result = compiler.compile(source, options);
        const bool had_enough = std::exchange(shortage, {}).failures == failures;
        const bool is_unaffected =
            result.spirv == expected.spirv && result.diagnostics.size() == expected.diagnostics.size();
        if (had_enough) REQUIRE(is_unaffected);
        if (had_enough) break;
        // The standard library can sort without its buffer.
        if (is_unaffected) continue;
        REQUIRE_FALSE(result.success);
        if (failures == 1) REQUIRE(result.diagnostics.at(0).message == "out of memory");
    }
    CHECK(successes > 10);
}

}  // namespace mspglsl::tests

// The array forms and the aligned ones are left as they are, since they pair with one another.
void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return mspglsl::tests::allocate_or_refuse(size);
}

void* operator new(size_t size) {
    void* memory = mspglsl::tests::allocate_or_refuse(size);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

// g++ takes them for a mismatch where it can see through them.
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept { std::free(memory); }
