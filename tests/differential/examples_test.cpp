// The shaders in shaders/ do what glslc's builds of them do.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "harness/base/text.h"
#include "harness/cases/shader_case.h"
#include "harness/fixtures/require.h"
#include "harness/vulkan/gpu.h"

namespace mspglsl::tests {
namespace {

constexpr const char* examples_folder = MSPGLSL_SOURCE_DIR "/shaders/";

struct Pipeline {
    std::string files;
    Words launch = {};
    std::string flags = {};
    std::map<std::uint32_t, std::uint32_t> specialization = {};
};

std::vector<Pipeline> example_pipelines() {
    return {
        {"fullscreen.vert vignette.glsl"},
        {"fullscreen.vert tonemap.frag"},
        {"fullscreen.vert tonemap.frag", {}, "-g", {{0, 3}}},
        {"fullscreen.vert occlusion.frag"},
        {"fullscreen.vert sky.frag"},
        {"model.vert pbr.frag", {4}},
        {"skinning.vert pbr.frag", {4}, "--target-env=vulkan1.3", {{0, 2}, {20, 2}}},
        {"model.vert forward.frag", {4}},
        {"model.vert forward.frag", {4}, "-DENABLE_PARALLAX=0 -DENABLE_TRIPLANAR=1", {{0, 2}}},
        {"shadow.vert shadow.geom shadow.frag", {4}},
        {"terrain.vert terrain.tesc terrain.tese terrain.frag", {4}},
        {"sprite.vert sprite.frag", {4}},
        {"blur.comp", {1, 8}},
        {"culling.comp"},
        {"prefix_sum.comp"},
        {"particles.comp"},
        {"reduce.comp", {2}},
        {"quantized_matvec.comp", {16}},
        {"matrix_multiply.comp", {2, 2}},
        {"ray_query_shadows.comp"},
        {"bindless.vert bindless.frag", {4}},
        {"meshlet.task meshlet.mesh bindless.frag"},
        {"path.rgen path.rmiss path.rchit path.rahit sphere.rint checker.rcall", {8, 8}},
    };
}

std::vector<Module> build_pipeline(const Pipeline& pipeline, CompileFunction compile) {
    std::vector<Module> modules;
    for (const std::string& file : split_words(pipeline.files)) {
        Shader shader{examples_folder + file, read_file(examples_folder + file)};
        shader.apply_flags(parse_cases(shader.name, shader.text).front().joined("flags") + " " + pipeline.flags);
        modules.emplace_back(build(shader, compile));
    }
    return modules;
}

// The words' types are unknown here. Small integers look like subnormal floats, and so have to be equal.
bool is_same_result(std::uint32_t ours, std::uint32_t theirs) {
    const auto a = std::bit_cast<float>(ours);
    const auto b = std::bit_cast<float>(theirs);
    if (std::fpclassify(a) == FP_SUBNORMAL || std::fpclassify(b) == FP_SUBNORMAL) return ours == theirs;
    return ours == theirs || std::abs(a - b) <= 1e-3F * std::max(0.1F, std::abs(b));
}

void compare_results(const char* kind, const std::vector<Words>& ours, const std::vector<Words>& theirs) {
    for (std::size_t k = 0; k < theirs.size(); ++k) {
        const auto [our, their] = std::mismatch(ours[k].begin(), ours[k].end(), theirs[k].begin(), is_same_result);
        if (our == ours[k].end()) continue;
        throw std::runtime_error(fmt::format("word {} of {} {} is {} ({:#x}), and {} ({:#x}) in glslc's build",
                                             our - ours[k].begin(), kind, k, std::bit_cast<float>(*our), *our,
                                             std::bit_cast<float>(*their), *their));
    }
}

// Two builds would also agree on a picture that is empty, flat or not a number.
void require_real_work(const Scene& scene, const Outputs& outputs) {
    std::set<std::uint32_t> results;
    for (std::size_t k = 0; k < scene.buffers.size(); ++k) {
        for (std::size_t word = 0; word < scene.buffers[k].words.size(); ++word) {
            if (outputs.buffers[k][word] != scene.buffers[k].words[word]) results.insert(outputs.buffers[k][word]);
        }
    }
    for (const std::vector<Words>* pictures : {&outputs.targets, &outputs.images}) {
        if (pictures->empty()) continue;
        for (const std::uint32_t word : pictures->front()) {
            if (std::isnan(std::bit_cast<float>(word))) throw std::runtime_error("the picture holds a NaN");
            results.insert(word);
        }
    }
    if (results.size() < 12)
        throw std::runtime_error(fmt::format("there are only {} different results", results.size()));
}

void compare_pipeline(const Pipeline& pipeline) {
    const std::vector<Module> our_modules = build_pipeline(pipeline, compile_with_mspglsl);
    const std::vector<Module> their_modules = build_pipeline(pipeline, compile_with_peer);
    // One scene for both, so that a difference in the layout of a block shows too.
    Scene scene = make_scene(their_modules, Data::Plausible);
    scene.launch = pipeline.launch;
    scene.specialization = pipeline.specialization;

    const Outputs theirs = execute(their_modules, scene);
    require_real_work(scene, theirs);
    const Outputs ours = execute(our_modules, scene);
    compare_results("buffer", ours.buffers, theirs.buffers);
    compare_results("image", ours.images, theirs.images);
    compare_results("target", ours.targets, theirs.targets);
    compare_results("depth buffer", {ours.depth}, {theirs.depth});
}

}  // namespace

TEST_CASE("the examples draw and compute what glslc's builds do", "[examples]") {
    Report report;
    for (const Pipeline& pipeline : example_pipelines()) {
        INFO(pipeline.files);
        report.attempt(pipeline.files + " " + pipeline.flags, [&] { compare_pipeline(pipeline); });
    }
    require_success(report);
}

TEST_CASE("every example is in a pipeline", "[examples]") {
    // glslc cannot build a whole program; program_test.cpp draws it.
    std::set<std::string> covered{std::string(examples_folder) + "checker_program.glsl"};
    for (const Pipeline& pipeline : example_pipelines()) {
        for (const std::string& file : split_words(pipeline.files)) covered.insert(examples_folder + file);
    }
    const std::vector<std::string> files = shader_files(examples_folder);
    CHECK(files == std::vector(covered.begin(), covered.end()));
}

}  // namespace mspglsl::tests
