#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "harness/base/text.h"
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
    scene.push_constants.pointers = {{0, block->first_buffer}};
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

std::string with_unroll_hints(const std::string& program) {
    const std::size_t second_line = program.find('\n') + 1;
    return fmt::format("{}#extension GL_EXT_control_flow_attributes : require\n{}", program.substr(0, second_line),
                       fmt::join(split(program.substr(second_line), "for ("), "[[unroll]] for ("));
}

// `other` says where the second module is from.
void compare_runs(const std::string& flags, const std::vector<Words>& ours, const Words& other_module,
                  const std::string& other) {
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

Words through(Reader reader, const Words& module) {
    if (reader == Reader::None) return module;
    return reader == Reader::Optimizer ? optimize(module) : build_with_peer(cross_compile(module, "-V"));
}

void compare(Method method, std::uint64_t seed, const std::string& program) {
    const std::string flags = flags_for(seed);
    const Words plain = build_program(program, flags, compile_with_mspglsl);
    const std::vector<Words> expected = run_program(plain);
    if (!method.optimizes) {
        if (method.reader == Reader::None)
            return compare_runs(flags, expected, build_with_peer(program), "in glslc's build");
        return compare_runs(flags, expected, through(method.reader, plain), "after the other tool");
    }
    // Every other program asks for its loops to be unrolled.
    const std::string hinted = seed % 2 == 0 ? program : with_unroll_hints(program);
    for (const std::string level : {" -O", " -Os"}) {
        const Words optimized = build_program(hinted, flags + level, compile_with_mspglsl);
        compare_runs(flags, expected, through(method.reader, optimized), "with" + level);
    }
}

}  // namespace mspglsl::tests::generator
