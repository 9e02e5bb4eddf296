#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "harness/generator/program.h"
#include "harness/gpu.h"

namespace mspglsl::tests::generator {
namespace {

constexpr std::uint32_t records_binding = 2;
constexpr std::size_t max_record_words = 256;

Words build_program(const std::string& program, const std::string& flags, CompileFunction compile) {
    Shader shader{"random.comp", program};
    shader.apply_flags(flags);
    return build(shader, compile);
}

// For older targets glslc mishandles all bools in blocks, and for this one still some arrays and structs from them.
// Its module is invalid then, and it gets the same program with the block's contents in a global variable.
Words build_with_peer(const std::string& program) {
    try {
        return build_program(program, "--target-env=vulkan1.3", compile_with_peer);
    } catch (const std::runtime_error&) {
        return build_program(program, "--target-env=vulkan1.3 -DPRIVATE_RECORDS", compile_with_peer);
    }
}

// Returns the words of `o`, and those of `records` if it is in a block.
std::vector<Words> run_program(const Words& module) {
    const std::vector<Module> modules = {Module(module)};
    Scene scene = make_scene(modules, Data::Counting);
    scene.launch = {lane_count};
    const auto block = std::find_if(scene.resources.begin(), scene.resources.end(),
                                    [](const Resource& resource) { return resource.binding == records_binding; });
    if (block == scene.resources.end()) return {execute(modules, scene).buffers[Scene::output_buffer]};

    scene.buffers[block->first_buffer].words.assign(lane_count * max_record_words, 0);
    Outputs outputs = execute(modules, scene);
    // Whether a zero is negative is the driver's choice.
    Words& records = outputs.buffers[block->first_buffer];
    std::replace(records.begin(), records.end(), 0x80000000U, 0U);
    return {outputs.buffers[Scene::output_buffer], records};
}

}  // namespace

void compare_with_peer(std::uint64_t seed, const std::string& program) {
    constexpr const char* variants[] = {"--target-env=vulkan1.0", "--target-env=vulkan1.3", "--target-env=vulkan1.1",
                                        "--target-env=vulkan1.2", "--target-env=vulkan1.0 -g"};
    const char* flags = variants[seed % std::size(variants)];
    const std::vector<Words> theirs = run_program(build_with_peer(program));
    const std::vector<Words> ours = run_program(build_program(program, flags, compile_with_mspglsl));
    for (std::size_t buffer = 0; buffer < theirs.size(); ++buffer) {
        for (std::size_t k = 0; k < ours[buffer].size(); ++k) {
            if (ours[buffer][k] == theirs[buffer][k]) continue;
            throw std::runtime_error(fmt::format("with {}, word {} of '{}' is {}, and {} in glslc's build", flags, k,
                                                 buffer == 0 ? "o" : "records", ours[buffer][k], theirs[buffer][k]));
        }
    }
}

}  // namespace mspglsl::tests::generator
