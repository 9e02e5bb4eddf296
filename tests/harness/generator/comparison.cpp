#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "harness/generator/program.h"
#include "harness/modules/readers.h"
#include "harness/vulkan/gpu.h"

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

const char* flags_for(std::uint64_t seed) {
    constexpr const char* variants[] = {"--target-env=vulkan1.0", "--target-env=vulkan1.3", "--target-env=vulkan1.1",
                                        "--target-env=vulkan1.2", "--target-env=vulkan1.0 -g"};
    return variants[seed % std::size(variants)];
}

// `other` says where the second module is from.
void compare_runs(const std::string& flags, const Words& our_module, const Words& other_module, const char* other) {
    const std::vector<Words> ours = run_program(our_module);
    const std::vector<Words> theirs = run_program(other_module);
    for (std::size_t buffer = 0; buffer < theirs.size(); ++buffer) {
        for (std::size_t k = 0; k < ours[buffer].size(); ++k) {
            if (ours[buffer][k] == theirs[buffer][k]) continue;
            throw std::runtime_error(fmt::format("with {}, word {} of '{}' is {}, and {} {}", flags, k,
                                                 buffer == 0 ? "o" : "records", ours[buffer][k], theirs[buffer][k],
                                                 other));
        }
    }
}

}  // namespace

void compare_with_peer(std::uint64_t seed, const std::string& program) {
    const char* flags = flags_for(seed);
    compare_runs(flags, build_program(program, flags, compile_with_mspglsl), build_with_peer(program),
                 "in glslc's build");
}

void compare_after(Reader reader, std::uint64_t seed, const std::string& program) {
    const char* flags = flags_for(seed);
    const Words module = build_program(program, flags, compile_with_mspglsl);
    if (reader == Reader::Optimizer) return compare_runs(flags, module, optimize(module), "after spirv-opt");
    compare_runs(flags, module, build_with_peer(cross_compile(module, "-V")), "after SPIRV-Cross");
}

}  // namespace mspglsl::tests::generator
