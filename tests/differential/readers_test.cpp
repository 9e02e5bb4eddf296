// Other tools read our modules as they read glslc's.
#include "harness/modules/readers.h"

#include <fmt/core.h>

#include "harness/base/text.h"
#include "harness/base/tools.h"
#include "harness/cases/shader_case.h"
#include "harness/fixtures/require.h"
#include "harness/generator/program.h"

namespace mspglsl::tests {
namespace {

void compare_random_programs(generator::Reader reader) {
    Report report;
    const auto compare = [&](const char* kind, std::uint64_t count, auto generate) {
        for (std::uint64_t seed = 1; seed <= count; ++seed) {
            report.attempt(kind + std::to_string(seed), [&] {
                generator::compare({seed % 3 == 0, reader}, seed, generate(seed));
            });
        }
    };
    compare("partial writes, seed ", 150, generator::random_partial_writes);
    compare("program, seed ", 30, generator::random_program);
    // Debian 12's SPIRV-Cross cannot write references to structs.
    if (reader == generator::Reader::Optimizer) compare("references, seed ", 30, generator::random_references);
    require_success(report);
}

bool can_cross_compile(const Shader& shader, const std::string& flags) {
    try {
        cross_compile(build(shader, compile_with_peer), flags);
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

// Returns the text that SPIRV-Cross makes of a compute shader.
std::string crossed(const std::string& text, const std::string& our_flags, const std::string& flags) {
    Shader shader{"crossed.comp", "#version 450\n" + text};
    shader.apply_flags(our_flags);
    return cross_compile(build(shader), flags);
}

}  // namespace

TEST_CASE("random programs compute the same after spirv-opt", "[readers]") {
    if (!has_current_tools()) {
        WARN("skipped: it takes the current spirv-opt");
        return;
    }
    compare_random_programs(generator::Reader::Optimizer);
}

TEST_CASE("random programs compute the same after a round trip through SPIRV-Cross", "[readers]") {
    compare_random_programs(generator::Reader::Cross);
}

TEST_CASE("SPIRV-Cross keeps the values that leave a loop at its first test", "[readers]") {
    const std::string loop = GENERATE("while (k++ < i[1]) { found = 7u; break; }",
                                      "for (;;) { if (k >= i[1]) break; found = 7u; if (i[k++] > 0u) break; }");
    const std::string program = R"(#version 450
        layout(binding = 0) buffer Out { uint o[]; };
        layout(binding = 1) buffer In { uint i[]; };
        void main() { uint k = gl_WorkGroupID.x, found = k + 3u; )" +
                                loop + " o[gl_WorkGroupID.x] = found; }";
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross keeps a value that was loaded before a loop overwrote its source", "[readers]") {
    const std::string memory = GENERATE("row", "own", "tile", "global");
    const std::string loop =
        GENERATE("uint first = M[at].x; for (uint k = 0u; k < i[3]; ++k) M[k].x += first;",
                 "uvec2 first = M[at].yx; for (uint k = 0u; k < i[3]; ++k) M[k] += first;",
                 "uvec2 first = M[at]; for (uint k = 0u; k < i[3]; ++k) M[k].y += first.y;",
                 "uint last = M[at].y; for (uint k = 0u; k < last; ++k) M[at].y = k + 1u;",
                 // The current lavapipe hangs on a step of `stride` alone, also in glslc's module.
                 "uint stride = M[at].x; for (uint k = 0u; k < i[7]; k += stride + 1u) M[at].x += 1u;",
                 "uint first = M[at].x; for (uint k = 0u; k < i[3]; ++k) add(M[k].x, first);",
                 "uint two[2] = {M[at].x, 0u}; for (uint k = 0u; k < i[2]; ++k) two[1] += k;"
                 "for (uint k = 0u; k < i[3]; ++k) M[k].x += two[0] + two[1];",
                 "uint chosen = i[M[at].x]; for (uint k = 0u; k < i[3]; ++k) M[k].x += chosen;",
                 "uint first = M[at].x; for (uint k = 0u; k < i[3]; ++k) {"
                 "    uint sum = 0u; for (uint n = 0u; n < i[2]; ++n) sum += first; M[k].x = sum; }");
    const std::string program = R"(#version 450
        layout(binding = 0) buffer Out { uint o[8]; uvec2 rows[8][4]; };
        layout(binding = 1) readonly buffer In { uint i[]; };
        #define row rows[gl_WorkGroupID.x]
        #define M )" + memory + R"(
        shared uvec2 tile[4];
        uvec2 global[4];
        void add(inout uint sum, uint more) { sum += more; }
        void main() {
            uvec2 own[4];
            uint at = i[gl_WorkGroupID.x] & 1u;
            for (uint k = 0u; k < i[4]; ++k) M[k] = uvec2(k + 1u, k + 2u);
            )" + loop + R"(
            for (uint k = 0u; k < i[4]; ++k) o[gl_WorkGroupID.x] += (M[k].x + 16u * M[k].y) << 4u * k;
        })";
    INFO(program);
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross keeps a value that was loaded through a reference before a write", "[readers]") {
    const std::string body =
        GENERATE("uint old = p.x; p.x = 5u; result = old;", "uint old = p.x; p.x = p.y; p.y = old;",
                 "uint sum = p.x + 2u * p.y; Pair(uvec2(p)).y = 0u; result = sum;",
                 "uint chosen = i[p.x]; p.x = 9u; result = chosen;", "uint old = p.y; clear(p); result = old;",
                 "Link link = Link(p); link.to = p + 8; Pair old = link.to; link.to = p;"
                 "old.x = 6u; p.x = p.y = 0u;",
                 "uint old = p.y; atomicAdd(p.y, 4u); result = old;",
                 "uint old = p.x + 1u; for (uint k = 0u; k < i[2]; ++k) p.x += 3u; result = old;",
                 "for (uint k = 0u; k < i[2]; ++k) { uint old = p.x; p.x += 3u; result = old; }");
    const std::string program = R"(#version 450
        #extension GL_EXT_buffer_reference2 : require
        #extension GL_EXT_buffer_reference_uvec2 : require
        layout(binding = 0) buffer Out { uint o[]; };
        layout(binding = 1) readonly buffer In { uint i[]; };
        layout(buffer_reference, buffer_reference_align = 8) buffer Pair { uint x, y; };
        layout(buffer_reference, buffer_reference_align = 8) buffer Link { Pair to; };
        layout(push_constant) uniform Push { Pair out_pairs; };
        void clear(Pair pair) { pair.y = 0u; }
        void main() {
            Pair p = out_pairs + (8u + gl_WorkGroupID.x);
            uint result = 0u;
            p.x = i[1];
            p.y = i[2];
            )" + body + R"(
            o[gl_WorkGroupID.x] = result;
        })";
    INFO(program);
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross reads before a write what the shader reads before it", "[readers]") {
    struct Case {
        const char* stage;
        const char* declarations;
        const char* read;
        const char* write;
    };
    const char* const image = "layout(binding = 1, r32ui) restrict uniform uimage2D source;";
    const Case chosen = GENERATE_COPY(
        Case{"comp", image, "imageLoad(source, ivec2(0)).x", "imageStore(source, ivec2(0), uvec4(1))"},
        Case{"comp", image, "imageLoad(source, ivec2(0)).x", "imageAtomicAdd(source, ivec2(0), 1u)"},
        Case{"comp", "layout(binding = 1) restrict buffer B { uint source; };", "source", "atomicAdd(source, 1u)"},
        Case{"tesc", "layout(vertices = 3) out; layout(location = 0) out uint source[];", "source[0]", "barrier()"},
        Case{"geom", "layout(points) in; layout(points, max_vertices = 1) out; layout(location = 0) out uint source;",
             "source", "EmitVertex()"},
        Case{"rgen", "#extension GL_EXT_ray_tracing : require\nlayout(location = 0) callableDataEXT uint source;",
             "source", "executeCallableEXT(0u, 0)"});
    Shader shader{std::string("crossed.") + chosen.stage,
                  fmt::format("#version 460\n{}\nlayout(binding = 0) buffer Out {{ uint result; }};"
                              "void main() {{ uint old = {}; {}; result = old * 77u; }}",
                              chosen.declarations, chosen.read, chosen.write)};
    shader.apply_flags(std::string("--target-env=vulkan1.2 ") + GENERATE("", "-O -g"));
    const std::string text = cross_compile(build(shader), "-V");
    INFO(text);
    const size_t store = text.find("result = ");
    REQUIRE(store != std::string::npos);
    CHECK(contains(text.substr(store), "77u"));
    CHECK(!contains(text.substr(store), "source"));
}

TEST_CASE("an instruction that the shader spells out may have any operands", "[readers]") {
    const Shader shader{"spelt.comp", R"(#version 450
        #extension GL_EXT_spirv_intrinsics : require
        layout(binding = 0) buffer Out { uint o[]; };
        spirv_instruction(id = 62) void store(spirv_literal uint pointer);
        void main() { uint first = o[0]; for (uint k = 0u; k < o[1]; ++k) { store(2000000000u); o[k] = first; } })"};
    CHECK(Compiler().compile({shader.name, shader.text}).success);
}

TEST_CASE("SPIRV-Cross changes no value in place that a loop has only passed on", "[readers]") {
    const std::string program = R"(#version 450
        layout(binding = 0) buffer Out { uint o[]; };
        layout(binding = 1) readonly buffer In { uint i[]; };
        uint digest(uvec4 v) { return ((v.x * 7u + v.y) * 7u + v.z) * 7u + v.w; }
        void main() {
            uvec4 pair[2] = {uvec4(0u), uvec4(1u, i[2], i[3], 4u)};
            for (uint k = 0u; k < i[3]; ++k) pair[0] = pair[1];
            uint before = digest(pair[1]);
            pair[1].x = 20u;
            o[gl_WorkGroupID.x] = before * 31u + digest(pair[0]) * 7u + digest(pair[1]);
        })";
    CHECK_NOTHROW(generator::compare({true, generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross keeps the second value of an array whose first was a constant", "[readers]") {
    const std::string program = R"(#version 450
        layout(binding = 0) buffer Out { uint o[]; };
        void main() {
            uint at = gl_WorkGroupID.x % 3u, table[3] = {4u, 5u, 6u};
            table = uint[](table[at], 8u, 9u);
            o[gl_WorkGroupID.x] = table[at];
        })";
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross can write a case twice whose loop passes one variable on to another", "[readers]") {
    const std::string program = R"(#version 450
        layout(binding = 0) buffer Out { uint o[]; };
        layout(binding = 1) readonly buffer In { uint i[]; };
        void main() {
            uint older = 0u, newer = 1u, swapped = 2u;
            switch (gl_WorkGroupID.x) {
            case 0u:
                if (i[1] > 0u) newer = 2u;
            case 1u:
                for (uint k = 0u; k < i[4]; ++k) {
                    const uint first = older;
                    older = newer;
                    newer = swapped;
                    swapped = first;
                }
            }
            o[gl_WorkGroupID.x] = older * 100u + newer * 10u + swapped;
        })";
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross keeps the buffer references of a loop apart", "[readers]") {
    const std::string loop =
        GENERATE("Words first = kept[at]; for (uint k = 0u; k < i[3]; ++k) { sum += first.word; kept[at] = other; }",
                 "Words one = kept[at]; switch (at) { case 0u: case 1u: for (uint k = 0u; k < i[3]; ++k) {"
                 "    sum = 10u * sum + one.word; Words spare = one; one = other; other = spare; } }");
    const std::string program = R"(#version 450
        #extension GL_EXT_buffer_reference2 : require
        layout(binding = 0) buffer Out { uint o[]; };
        layout(binding = 1) readonly buffer In { uint i[]; };
        layout(buffer_reference, buffer_reference_align = 4) readonly buffer Words { uint word; };
        layout(push_constant) uniform Addresses { Words results, inputs; };
        Words kept[2];
        void main() {
            uint at = gl_WorkGroupID.x & 1u, sum = 0u;
            kept[at] = inputs + 1;
            Words other = inputs + 2;
            )" + loop + R"(
            o[gl_WorkGroupID.x] = sum;
        })";
    INFO(program);
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross can write a walk along a list of buffer references", "[readers]") {
    const std::string walk =
        GENERATE("Node node = head; for (int k = 0; k < count; ++k) { sum += node.value; node = node.next; }",
                 "Node node = head; do { node = node.next; } while (node.value != 0 && node.next.value > 1);",
                 "do { sum += first.value; } while (first.value != 0 && first.next.value > sum);");
    const std::string source = R"(#extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Node;
        layout(buffer_reference) buffer Node { int value; Node next; };
        layout(binding = 0) buffer List { Node head; int count, sum; };
        layout(push_constant) uniform Start { Node first; };
        void main() { )" + walk +
                               "}";
    const std::string text = crossed(source, GENERATE("", "-O"), "-V");
    INFO(text);
    CHECK_NOTHROW(build({"back.comp", text}, compile_with_peer));
}

TEST_CASE("SPIRV-Cross keeps a continue within a switch that has only a default", "[readers]") {
    const std::string program = R"(#version 450
        layout(binding = 0) buffer Out { uint o[]; };
        layout(binding = 1) buffer In { uint i[]; };
        void main() {
            for (uint k = 0u; k < i[4]; ++k) {
                switch (i[k]) { default: if (k == 1u) continue; o[gl_WorkGroupID.x] += 1u; }
                o[gl_WorkGroupID.x] += 10u;
            }
        })";
    CHECK_NOTHROW(generator::compare({GENERATE(false, true), generator::Reader::Cross}, 1, program));
}

TEST_CASE("SPIRV-Cross turns the examples into MSL and HLSL wherever it does so with glslc's builds", "[readers]") {
    Report report;
    for (const std::string& file : shader_files(MSPGLSL_SOURCE_DIR "/shaders")) {
        Shader shader{file, read_file(file)};
        shader.apply_flags(parse_cases(shader.name, shader.text).front().joined("flags"));
        for (const std::string flags : {"--msl --msl-version 20300", "--hlsl --shader-model 62"}) {
            if (can_cross_compile(shader, flags))
                report.attempt(file + " " + flags, [&] { cross_compile(build(shader), flags); });
        }
    }
    require_success(report);
    CHECK(report.passed >= 40);
}

TEST_CASE("SPIRV-Cross declares what a specialized gl_WorkGroupSize is read through", "[readers]") {
    const std::string target = GENERATE("vulkan1.0", "vulkan1.2", "vulkan1.3");
    const std::string use = GENERATE("gl_WorkGroupSize.x", "gl_WorkGroupSize[2] * 2u", "gl_WorkGroupSize.zx[n]",
                                     "size.x + size.z", "uint(tile.length())", "(gl_WorkGroupSize * n).x",
                                     "uvec4(gl_WorkGroupSize, n)[n]", "first(gl_WorkGroupSize)");
    const std::string text = crossed(R"(
        layout(local_size_x_id = 0, local_size_z_id = 1) in;
        layout(binding = 0) buffer B { uint n; };
        shared uint tile[gl_WorkGroupSize.x];
        uint first(uvec3 v) { return v.x; }
        void main() { uvec3 size = gl_WorkGroupSize; tile[n] = n; n = tile[0] + )" +
                                         use + "; }",
                                     "--target-env=" + target, "-V");
    INFO(text);
    CHECK_NOTHROW(build({"back.comp", text}, compile_with_peer));
}

TEST_CASE("SPIRV-Cross gives each instance of a function a definition of its own", "[readers]") {
    const std::string source = R"(
        layout(binding = 0, rgba8) uniform writeonly image2D ldr;
        layout(binding = 1, rgba16f) uniform writeonly image2D hdr;
        void put(writeonly image2D target) { imageStore(target, ivec2(0), vec4(1)); }
        void main() { put(ldr); put(hdr); })";
    for (const char* flags : {"--msl", "--hlsl --shader-model 50"}) {
        const std::string text = crossed(source, "", flags);
        INFO(text);
        CHECK(split(text, "void put(").size() == 2);
        CHECK(split(text, "void put_1(").size() == 2);
    }
    CHECK(contains(crossed(source, "", "-V"), "writeonly image2D target"));
}

}  // namespace mspglsl::tests
