// examples/hot_reload, run as its user would.
#include <png.h>

#include <array>
#include <set>

#include "harness/base/sandbox.h"
#include "harness/base/text.h"
#include "harness/fixtures/catch.h"

namespace mspglsl::tests {
namespace {

using Rgb = std::array<std::uint8_t, 3>;

struct HotReload : Sandbox {
    HotReload() : Sandbox(MSPGLSL_BINARY_DIR "/examples/hot_reload") {}

    [[nodiscard]] static std::vector<Rgb> pixels_of(const std::string& file) {
        png_image png{.version = PNG_IMAGE_VERSION};
        REQUIRE(png_image_begin_read_from_file(&png, file.c_str()) != 0);
        png.format = PNG_FORMAT_RGB;
        std::vector<Rgb> pixels(std::size_t{png.width} * png.height);
        REQUIRE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) != 0);
        return pixels;
    }

    [[nodiscard]] std::set<Rgb> colors_of(const std::string& name) const {
        const std::vector<Rgb> pixels = pixels_of(path(name));
        return {pixels.begin(), pixels.end()};
    }

    void write_flat_shader(const std::string& name, const std::string& declarations, const std::string& color) const {
        write(name, "#version 450\n#include \"tint.inc\"\n" + declarations + R"(
#pragma MSP stage(vertex)
void main() { gl_Position = vec4(vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0, 0.0, 1.0); }
#pragma MSP stage(fragment)
layout(location = 0) out vec4 color;
void main() { color = vec4()" +
                        color + ", 1.0); }\n");
    }
};

}  // namespace

TEST_CASE_METHOD(HotReload, "the example renders the picture of the README", "[hot_reload]") {
    run("hot_reload '" MSPGLSL_SOURCE_DIR "/examples/hot_reload/scene.glsl' out.png");
    const std::vector<Rgb> rendered = pixels_of(path("out.png"));
    const std::vector<Rgb> shown = pixels_of(MSPGLSL_SOURCE_DIR "/docs/hot_reload.png");
    REQUIRE(rendered.size() == shown.size());
    // Drivers round differently, which shows at edges.
    std::size_t differing = 0;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const auto is_near = [](int left, int right) { return std::abs(left - right) <= 8; };
        differing += std::ranges::equal(rendered[index], shown[index], is_near) ? 0 : 1;
    }
    CHECK(differing < shown.size() / 50);
}

TEST_CASE_METHOD(HotReload, "the example follows edits, and outlives bad ones", "[hot_reload]") {
    write("tint.inc", "const vec3 tint = vec3(1, 0, 0);\n");
    write("blue.inc", "const vec3 tint = vec3(0, 0, 1);\n");
    write_flat_shader("shader.glsl", "", "tint");
    write_flat_shader("broken.glsl", "", "tinted");
    write_flat_shader("textured.glsl", "layout(binding = 0) uniform sampler2D wood;", "texture(wood, vec2(0)).rgb");
    write_flat_shader("uniform.glsl", "layout(set = 1, binding = 3) uniform U { float unknown; vec2 resolution; };",
                      "tint + vec3(unknown, resolution == vec2(720, 300), 0)");
    run(R"sh(: > log; timeout 300 hot_reload --watch shader.glsl out.png >> log 2> errors &
trap "kill $!" EXIT
keep() { until [ "$(wc -l < log)" -ge $1 ]; do kill -0 $!; sleep 0.05; done; cp out.png $1.png; }
keep 1
mv uniform.glsl shader.glsl; keep 2
mv blue.inc tint.inc; keep 3
cp shader.glsl good.glsl
mv broken.glsl shader.glsl; keep 4
mv textured.glsl shader.glsl; keep 5
mv good.glsl shader.glsl; keep 6
rm tint.inc; keep 7
echo 'const vec3 tint = vec3(0);' > new.inc; mv new.inc tint.inc; keep 8)sh");

    const std::string fresh = "wrote out.png\n";
    const std::string kept = "wrote out.png with the last good pipeline\n";
    CHECK(read("log") == fresh + fresh + fresh + kept + kept + fresh + kept + fresh);
    const Rgb cyan{0, 255, 255};
    const Rgb expected[] = {{255, 0, 0}, {255, 255, 0}, cyan, cyan, cyan, cyan, cyan, {0, 255, 0}};
    int step = 0;
    for (const Rgb& color : expected) CHECK(colors_of(std::to_string(++step) + ".png") == std::set{color});
    CHECK(contains(read("errors"), "shader.glsl:8:"));
    CHECK(contains(read("errors"), "'wood' to be one uniform block"));
}

TEST_CASE_METHOD(HotReload, "the example writes no picture of a shader that it cannot load", "[hot_reload]") {
    write("bad.glsl", "#version 450\nvoid main() { gl_Position = nope; }\n");
    CHECK(attempt("hot_reload bad.glsl out.png").status == 1);
    CHECK(attempt("hot_reload missing.glsl out.png").errors == "missing.glsl: cannot be read\n");
    CHECK(files() == "bad.glsl");
}

}  // namespace mspglsl::tests
