// No peer makes SPIR-V of texture2D and its kin, so each is held against the function that took its place.
#include <fmt/format.h>

#include "builtins/rows/lookup.h"
#include "harness/base/text.h"
#include "harness/fixtures/catch.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests {
namespace {

struct SamplerShape {
    const char* name;
    int dimensions;
    int coordinates;
};

// A name has the first of these that it contains.
constexpr SamplerShape sampler_shapes[] = {{"1DArray", 1, 2}, {"2DArray", 2, 3}, {"1D", 1, 1},
                                           {"2D", 2, 2},      {"3D", 3, 3},      {"Cube", 3, 3}};

std::string floats(int count) { return count == 1 ? "float" : fmt::format("vec{}", count); }

// The arguments are those that the old name asks for. `call` has a place for them.
Words module_that_samples(std::string_view old_name, const std::string& call) {
    const SamplerShape& shape =
        *std::ranges::find_if(sampler_shapes, [&](const SamplerShape& each) { return contains(old_name, each.name); });
    const bool is_shadow = old_name.starts_with("shadow");
    const int coordinates = contains(old_name, "Proj") ? 4
                            : is_shadow                ? std::max(3, shape.coordinates + 1)
                                                       : shape.coordinates;
    const char* arguments = contains(old_name, "Lod")    ? "s, p, lod"
                            : contains(old_name, "Grad") ? "s, p, dx, dy"
                                                         : "s, p";
    Shader shader{"old.frag", fmt::format(R"(#version 330
        #extension GL_ARB_shader_texture_lod : enable
        #extension GL_EXT_shader_texture_lod : enable
        #extension GL_EXT_shadow_samplers : enable
        #extension GL_EXT_texture_array : enable
        uniform sampler{}{} s;
        in {} p;
        in float lod;
        in {} dx, dy;
        out vec4 color;
        void main() {{ color = vec4({}); }})",
                                          shape.name, is_shadow ? "Shadow" : "", floats(coordinates),
                                          floats(shape.dimensions), fmt::format(fmt::runtime(call), arguments))};
    shader.apply_flags("-R -fauto-bind-uniforms -fauto-map-locations");
    const Result result = compile_with_mspglsl(shader);
    if (!result.success) FAIL(to_string(result.diagnostics.front()));
    return result.spirv;
}

}  // namespace

TEST_CASE("each old texture function gives the module of its successor", "[differential]") {
    int compared = 0;
    for (const builtins::FunctionRow& row : builtins::function_rows()) {
        // Vulkan has no rectangle textures, so their functions never reach a module.
        if (!row.lowering.sampling.has(builtins::Sampling::Typed) || contains(row.name, "Rect")) continue;
        const std::string name(row.name);
        std::string successor = "texture";
        for (const char* part : {"Proj", "Lod", "Grad"}) successor += contains(name, part) ? part : "";
        successor += "({})";
        // Desktop GLSL makes a grey colour of a comparison.
        if (name.starts_with("shadow") && !name.ends_with("EXT")) successor = "vec3(" + successor + "), 1";
        INFO(name);
        CHECK(module_that_samples(name, name + "({})") == module_that_samples(name, successor));
        ++compared;
    }
    CHECK(compared > 40);
}

}  // namespace mspglsl::tests
