#include <fmt/core.h>

#include <stdexcept>

#include "harness/generator/program.h"
#include "harness/gpu.h"

namespace mspglsl::tests::generator {
namespace {

constexpr std::uint32_t records_binding = 2;
constexpr std::size_t max_record_words = 256;

std::vector<Words> run_program(const std::string& program, const std::string& flags, CompileFunction compile) {
    Shader shader{"random.comp", program};
    shader.apply_flags(flags);
    const std::vector<Module> modules = {Module(build(shader, compile))};
    Scene scene = make_scene(modules, Data::Counting);
    scene.launch = {lane_count};

    std::size_t records = 0;
    for (const Resource& resource : scene.resources) {
        if (resource.binding == records_binding) records = resource.first_buffer;
    }
    scene.buffers[records].words.assign(lane_count * max_record_words, 0);
    Outputs outputs = execute(modules, scene);
    // Whether a zero is negative is the driver's choice.
    for (std::uint32_t& word : outputs.buffers[records]) word = word == 0x80000000U ? 0 : word;
    return {outputs.buffers[Scene::output_buffer], outputs.buffers[records]};
}

}  // namespace

void compare_with_peer(std::uint64_t seed, const std::string& program) {
    constexpr const char* variants[] = {"--target-env=vulkan1.0", "--target-env=vulkan1.3", "--target-env=vulkan1.1",
                                        "--target-env=vulkan1.2", "--target-env=vulkan1.0 -g"};
    const char* flags = variants[seed % std::size(variants)];
    // For older targets glslc mishandles bools in blocks.
    const std::vector<Words> theirs = run_program(program, "--target-env=vulkan1.3", compile_with_peer);
    const std::vector<Words> ours = run_program(program, flags, compile_with_mspglsl);
    for (std::size_t buffer = 0; buffer < ours.size(); ++buffer) {
        for (std::size_t k = 0; k < ours[buffer].size(); ++k) {
            if (ours[buffer][k] == theirs[buffer][k]) continue;
            throw std::runtime_error(fmt::format("with {}, word {} of '{}' is {}, and {} in glslc's build", flags, k,
                                                 buffer == 0 ? "o" : "records", ours[buffer][k], theirs[buffer][k]));
        }
    }
}

}  // namespace mspglsl::tests::generator
