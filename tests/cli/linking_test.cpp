// mspglslang on whole programs: linking, the relaxed rules across stages, and the reflection dump.
#include "harness/fixtures/cli_fixture.h"

namespace mspglsl::tests {
namespace {

struct Stages : CommandLine {
    Stages() {
        shader("v.vert", "layout(location = 0) out vec3 v; void main() { v = vec3(1); }");
        shader("fits.frag", "layout(location = 0) in vec3 v; layout(location = 0) out vec3 o; void main() { o = v; }");
        shader("wide.frag", "layout(location = 0) in vec4 v; layout(location = 0) out vec4 o; void main() { o = v; }");
        shader("other.frag", "layout(location = 1) in vec4 w; layout(location = 0) out vec4 o; void main() { o = w; }");
        shader("undefined.frag", "void f(); void main() { f(); }");
        shader("no_main.frag", "void f() {}");
        shader("recursive.frag", "void f() { f(); } void main() { f(); }");
        shader("bare.geom", "void main() {}");
        shader("loose.vert",
               "uniform float x; uniform vec3 y[2]; struct S { bool b; mat3 m; }; uniform S s;\n"
               "void main() { gl_Position = vec4(s.m * y[gl_VertexID], s.b ? x : 0.0); }");
        shader("loose.frag",
               "uniform vec2 z; uniform float x; layout(location = 0) out vec2 o; void main() { o = z * x; }");
    }

    void shader(const std::string& name, const std::string& text) const { write(name, "#version 450\n" + text + '\n'); }

    /// The exit status and the modules that are written.
    [[nodiscard]] std::string effect(const std::string& command) const {
        return run("rm -f *.spv; " + command + " >/dev/null 2>&1 || echo $?; find . -name '*.spv' | sort");
    }

    /// "name offset" for each member of a block, sorted.
    [[nodiscard]] std::string offsets(const std::string& command, const std::string& modules) const {
        return run(command + " >/dev/null 2>&1; for each in " + modules + "; do spirv-cross $each --reflect; done |" +
                   R"( awk '/"name"/ { name = $3 } /"offset"/ { print name, $3 + 0 }' | sort -u)");
    }
};

}  // namespace

TEST_CASE_METHOD(Stages, "mspglslang links where glslangValidator does", "[cli]") {
    for (const char* arguments :
         {"-V v.vert fits.frag", "-V v.vert wide.frag", "-l v.vert wide.frag", "v.vert wide.frag",
          "-V v.vert other.frag", "-V bad.vert fits.frag", "-V fits.frag other.frag", "-V undefined.frag",
          "undefined.frag", "-V no_main.frag", "no_main.frag", "-l no_main.frag", "-V recursive.frag", "-V bare.geom",
          "-q v.vert", "-V -R loose.frag", "-V -R --amb loose.frag"}) {
        INFO(arguments);
        CHECK(effect(std::string("mspglslang ") + arguments) == effect(std::string("glslangValidator ") + arguments));
    }
}

TEST_CASE_METHOD(Stages, "linked stages get the modules that they would get alone", "[cli]") {
    run("mspglslang -V v.vert -o v.alone; mspglslang -V fits.frag -o f.alone; mspglslang -V fits.frag v.vert --depfile "
        "d");
    CHECK(read("vert.spv") == read("v.alone"));
    CHECK(read("frag.spv") == read("f.alone"));
    CHECK(read("d") == "vert.spv: fits.frag v.vert\nfrag.spv: fits.frag v.vert\n");
    refuses("mspglslang -V v.vert wide.frag", "v.vert\nwide.frag\nERROR: wide.frag:2: 'v' : the input 'v'", 3);
}

TEST_CASE_METHOD(Stages, "loose uniforms have glslangValidator's offsets, in all stages", "[cli]") {
    const std::string arguments = " -V -R --amb loose.vert loose.frag";
    const std::string ours = offsets("mspglslang" + arguments, "vert.spv frag.spv");
    CHECK(contains(ours, "\"z\", 112"));
    CHECK(ours == offsets("glslangValidator" + arguments, "vert.spv frag.spv"));

    shader("clash.frag", "uniform int x; layout(location = 0) out int o; void main() { o = x; }");
    refuses("mspglslang -V -R --amb loose.vert clash.frag", "'x' has the type 'int' here", 3);
}

TEST_CASE_METHOD(Stages, "-q prints the lines of glslangValidator", "[cli]") {
    shader(
        "q.frag",
        "layout(binding = 1) uniform sampler2DArrayShadow map; layout(binding = 2, r32ui) uniform uimageCube image;\n"
        "struct S { vec2 a; mat4x3 b; }; layout(binding = 3) uniform U { S s; dvec3 d; } u;\n"
        "layout(binding = 4) buffer B { ivec3 i; uint n[]; }; layout(binding = 5) uniform Unused { int unused; };\n"
        "layout(location = 0) out vec4 o;\n"
        "void main() { o.x = texture(map, vec4(u.s.a, u.s.b[0].xy)) + imageLoad(image, i).x + float(u.d.x) + n[i.x]; "
        "}");
    shader("q.comp", "layout(local_size_x = 8, local_size_z = 2) in; void main() {}");
    for (const char* input : {"q.frag", "q.comp"}) {
        const std::string arguments = std::string(" --quiet -V -q ") + input + " | sort";
        CHECK(run("mspglslang" + arguments) == run("glslangValidator" + arguments));
    }
}

TEST_CASE_METHOD(Stages, "bindings are shifted and given a set as by the peers", "[cli]") {
    shader("b.frag",
           "layout(binding = 1) uniform texture2D t; layout(binding = 2) uniform sampler s;\n"
           "layout(binding = 3, set = 1) uniform U { vec2 x; } u; layout(binding = 4) uniform V { vec2 x; } v;\n"
           "layout(binding = 5) buffer B { vec4 x; } b; layout(binding = 6) writeonly uniform image2D i;\n"
           "void main() { imageStore(i, ivec2(v.x), b.x + texture(sampler2D(t, s), u.x)); }");
    const auto bindings = [&](const std::string& command) {
        return run(command + " b.frag -o b.spv >/dev/null; spirv-dis b.spv | grep 'Binding\\|DescriptorSet' | sort");
    };
    for (const std::string flags : {" -V --sub 10 --stb 20 --ssb 30 --shift-ssbo-binding frag 40 --sib vert 50",
                                    " -V --shift-UBO-binding 10 1 20 0 --sib 7", " -V --rsb 2 --amb"}) {
        INFO(flags);
        CHECK(bindings("mspglslang" + flags) == bindings("glslangValidator" + flags));
    }
    for (const std::string flags : {" -fubo-binding-base 10 -fimage-binding-base frag 20",
                                    " -fresource-set-binding frag t 2 9 s 2 8", " -fauto-combined-image-sampler"}) {
        INFO(flags);
        CHECK(bindings("mspglslc" + flags) == bindings("glslc" + flags));
    }
}

TEST_CASE_METHOD(Stages, "stages keep the numbers that they get alone, unless those disagree", "[cli]") {
    const auto numbers = [&](const std::string& arguments) {
        return run("mspglslang --quiet --amb --aml " + arguments + "; for each in vert frag; do spirv-dis $each.spv |" +
                   R"( awk '/Binding|Location/ { printf "%s %s %s, ", $2, $3, $4 }'; echo; done)");
    };
    shader("n.vert", "uniform U { vec2 x; } u; out vec2 given; void main() { given = u.x; }");
    shader("n.frag", "uniform sampler2D s; in vec2 taken; void main() { gl_FragDepth = texture(s, taken).x; }");
    // OpenGL has separate units for blocks and samplers, where Vulkan has one set.
    const std::string on_opengl = numbers("-G n.vert n.frag");
    for (const char* number : {"%u Binding 0", "%s Binding 0", "%given Location 0", "%taken Location 0"})
        CHECK(contains(on_opengl, number));
    const std::string on_vulkan = numbers("-V n.vert n.frag");
    for (const char* number : {"%u Binding 0", "%s Binding 1"}) CHECK(contains(on_vulkan, number));

    shader("m.vert", "uniform float both, idle; uniform sampler2D late; void main() { gl_PointSize = both; }");
    shader("m.frag",
           "uniform float both; uniform sampler2D early, late;\n"
           "void main() { gl_FragDepth = texture(late, vec2(both)).x + texture(early, vec2(0)).x; }");
    const std::vector<std::string> stages = split(numbers("-G m.vert m.frag"), "\n");
    CHECK(contains(stages[1], "%early Location 1"));
    for (const char* number : {"%both Location 0", "%late Location 2", "%late Binding 1"})
        CHECK((contains(stages[0], number) && contains(stages[1], number)));
}

TEST_CASE_METHOD(Stages, "a preamble follows the version line, and moves no line", "[cli]") {
    shader("p.vert", "void main() { gl_Position = vec4(twice(X)); nope; }");
    const std::string preamble = " '-P#define X 1.0' --preamble-text 'float twice(float x) { return x + x; }' p.vert";
    refuses("mspglslang -V --error-column" + preamble, "p.vert\nERROR: p.vert:2:45: 'nope'", 2);
    CHECK(contains(run("mspglslang -E" + preamble), "twice(1.0)"));
    refuses("mspglslang -V -Pnope s.vert --P ';'", "ERROR: <preamble>:", 2);
}

#ifdef MSPGLSL_HAS_GLSLANG
TEST_CASE_METHOD(Stages, "a preamble moves no line in glslang's preprocessor", "[cli][components]") {
    shader("p.vert", "void main() { gl_Position = vec4(X); nope; }");
    refuses("mspglslang -V --preprocessor=glslang '-P#define X 1.0' p.vert", "p.vert\nERROR: p.vert:2: 'nope'", 2);
}
#endif

TEST_CASE_METHOD(Stages, "limits are listed as by glslc, and read back", "[cli]") {
    CHECK(run("mspglslc --show-limits").starts_with(run("glslc --show-limits")));
    shader("l.vert", "int must_be_3[gl_MaxViewports == 3 ? 1 : -1]; void main() {}");
    run("mspglslc --show-limits | sed 's/MaxViewports.*/MaxViewports 3/; s/$/\\r/' > limits\n"
        "mspglslc l.vert -flimit-file limits\n"
        "glslangValidator -c | sed 's/MaxViewports.*/MaxViewports 3/' > limits.conf; mspglslang -V limits.conf l.vert");
    refuses("mspglslc l.vert -flimit-file limits '-flimit=MaxViewports 4'", "l.vert:2:");
    refuses("mspglslc s.vert '-flimit=MaxFoo 1'", "no limit called 'MaxFoo'");
    refuses("mspglslc s.vert -flimit=MaxLights", "missing value for the limit 'MaxLights'");
    refuses("mspglslc s.vert '-flimit=MaxLights many'", "invalid number 'many'");
}

}  // namespace mspglsl::tests
