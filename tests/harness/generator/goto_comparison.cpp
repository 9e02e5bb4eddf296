#include <fmt/core.h>

#include <algorithm>

#include "harness/base/sandbox.h"
#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/generator/goto_program.h"
#include "harness/vulkan/gpu.h"

namespace mspglsl::tests::generator {
namespace {

constexpr std::uint32_t input_count = 16;
constexpr std::uint64_t functions_per_pipeline = 4;

constexpr const char* c_prelude = R"(#include <stdbool.h>
#include <stdio.h>
typedef unsigned uint;
#define BREAK(label) goto label##_end
#define CONTINUE(label) goto label##_end_body
#define END_BODY(label) label##_end_body:;
#define END(label) label##_end:;
#define step_of(value) (value = value * 69069u + 1u)
)";

constexpr const char* glsl_prelude = R"(#version 460
#extension GL_MSP_goto : require
layout(binding = 0) buffer Output { uint o[]; };
#define BREAK(label) break label
#define CONTINUE(label) continue label
#define END_BODY(label)
#define END(label)
uint step_of(inout uint value) { return value = value * 69069u + 1u; }
)";

// The inputs run side by side, so that their paths diverge. Not on Debian 12's lavapipe, though: there an invocation
// that has left a loop may see a value from a later iteration, whoever compiled the shader.
std::uint32_t workgroup_size() { return has_current_tools() || chosen_gpu() != nullptr ? input_count : 1; }

// Both give the result of each function for each input.
Words run_as_c(std::uint64_t first_seed, std::uint64_t count) {
    std::string text = c_prelude;
    std::string calls;
    for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
        text += random_goto_function(seed);
        calls +=
            fmt::format("for (uint x = 0; x < {}; ++x) printf(\"%u \", program_{}(x * 40503u));\n", input_count, seed);
    }
    const Sandbox sandbox;
    sandbox.write("programs.c", text + "int main(void) {\n" + calls + "}\n");
    Words results;
    for (const std::string& word : split_words(sandbox.run("${CC:-cc} -w programs.c -o programs && ./programs")))
        results.push_back(static_cast<std::uint32_t>(std::stoul(word)));
    return results;
}

Words run_as_shader(std::uint64_t first_seed, std::uint64_t count, const std::string& flags, Reader reader) {
    std::string text = fmt::format("{}layout(local_size_x = {}) in;\n", glsl_prelude, workgroup_size());
    std::string calls = "uint x = gl_GlobalInvocationID.x;\n";
    for (std::uint64_t k = 0; k < count; ++k) {
        text += random_goto_function(first_seed + k);
        calls += fmt::format("o[{}u + x] = program_{}(x * 40503u);\n", k * input_count, first_seed + k);
    }
    Shader shader{"goto.comp", text + "void main() {\n" + calls + "}\n"};
    shader.apply_flags(flags);
    const std::vector<Module> modules = {Module(through(reader, build(shader)))};
    Scene scene = make_scene(modules, Data::Counting);
    scene.launch = {input_count / workgroup_size()};
    scene.buffers[Scene::output_buffer].words.assign(count * input_count, 0);
    return execute(modules, scene).buffers[Scene::output_buffer];
}

void compare_pipeline(Method method, std::uint64_t first_seed, std::uint64_t count, const std::uint32_t* expected) {
    constexpr const char* variants[] = {"--target-env=vulkan1.0", "--target-env=vulkan1.3",
                                        "--target-env=vulkan1.1 -gVS"};
    constexpr const char* optimizing[] = {"-O", "-Os --target-env=vulkan1.3", "-O -g --target-env=vulkan1.3", "-Os"};
    const std::uint64_t number = (first_seed - 1) / functions_per_pipeline;
    const char* flags =
        method.optimizes ? optimizing[number % std::size(optimizing)] : variants[number % std::size(variants)];
    const Words results = run_as_shader(first_seed, count, flags, method.reader);
    for (std::size_t k = 0; k < count * input_count; ++k) {
        if (results[k] == expected[k]) continue;
        throw std::runtime_error(fmt::format("with {}, program {} gives {} for input {}, and {} in C", flags,
                                             first_seed + k / input_count, results[k], k % input_count, expected[k]));
    }
}

}  // namespace

void compare_with_c(Method method, std::uint64_t first_seed, std::uint64_t count, Report& report) {
    const Words expected = run_as_c(first_seed, count);
    for (std::uint64_t done = 0; done < count; done += functions_per_pipeline) {
        const std::uint64_t size = std::min(functions_per_pipeline, count - done);
        report.attempt(fmt::format("`./dev random --goto {} {}`", size, first_seed + done), [&] {
            compare_pipeline(method, first_seed + done, size, &expected.at(done * input_count));
            report.passed += static_cast<int>(size) - 1;
        });
    }
}

}  // namespace mspglsl::tests::generator
