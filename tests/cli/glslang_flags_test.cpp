// mspglslang as a linter, and the flags that few builds pass.
#include "harness/fixtures/cli_fixture.h"

namespace mspglsl::tests {

TEST_CASE_METHOD(CommandLine, "a linter's messages have the form that editors match", "[cli]") {
    const std::string line = "ERROR: 0:3: 'nope' : ";
    for (const std::string program : {"mspglslang", "glslangValidator"}) {
        CHECK(contains(attempt(program + " bad.vert").output, line));
        CHECK(contains(attempt(program + " --stdin -S vert < bad.vert").output, line));
    }
    CHECK(contains(attempt("mspglslang --ABSOLUTE-path bad.vert").output, path("bad.vert") + ":3: 'nope'"));
}

TEST_CASE_METHOD(CommandLine, "a header is checked alone, and standard input can have a name", "[cli]") {
    write("inc/light.glsl",
          "#include \"x.h\"\nfloat undefined();\nfloat dim(float x) { return x * X * undefined(); }\n");
    write("inc/wrong.glsl", "float dim(float x) { return y; }\n");
    for (const std::string program : {"mspglslc -", "mspglslang -V --stdin"}) {
        CHECK(run(program + " --header --stdin-name inc/light.glsl < inc/light.glsl").empty());
        const Finished wrong = attempt(program + " --header --stdin-name inc/wrong.glsl < inc/wrong.glsl");
        CHECK((wrong.status != 0 && contains(wrong.output + wrong.errors, "inc/wrong.glsl:1")));
    }
    run("mspglslc - --stdin-name named.frag -o a.spv < i.frag");
}

TEST_CASE_METHOD(CommandLine, "-E gives plain GLSL of any version", "[cli]") {
    write("old.frag", "#define ONE 1.0\n#ifdef GL_ES\nfloat es;\n#endif\nvoid main() { gl_FragColor = vec4(ONE); }\n");
    CHECK(run("mspglslang -E old.frag") == "\n\nfloat es;\n\nvoid main() { gl_FragColor = vec4(1.0); }\n");
    CHECK(run("mspglslang -E -d old.frag") == "\n\n\n\nvoid main() { gl_FragColor = vec4(1.0); }\n");
    write("kept.vert", "#version 150 compatibility\nint i = __VERSION__;\n");
    CHECK(run("mspglslc -E kept.vert") == "#version 150 compatibility\nint i = 150;\n");
}

TEST_CASE_METHOD(CommandLine, "the version is what scripts parse", "[cli]") {
    CHECK(run("mspglslang --version | head -n 1; mspglslang -dumpfullversion") ==
          "Glslang Version: 11:16.6.0\n11:16.6.0\n");
}

TEST_CASE_METHOD(CommandLine, "-g records how to compile again", "[cli]") {
    const auto processes = [&](const std::string& command) {
        return run(command +
                   " -g -DA=1 -UB --aml s.vert >/dev/null 2>&1; spirv-dis vert.spv | grep -o "
                   "'OpModuleProcessed.*\\|#line 1' | sort");
    };
    for (const std::string target : {" -V", " --target-env vulkan1.2", " -G"})
        CHECK(processes("mspglslang" + target) == processes("glslangValidator" + target));
}

TEST_CASE_METHOD(CommandLine, "uniforms and sets get the numbers that flags choose", "[cli]") {
    write("u.frag",
          "#version 450\nuniform float a, b[2], c; uniform U { float d; } u; uniform sampler2D s;\n"
          "void main() { gl_FragDepth = a + b[1] + c + u.d + texture(s, vec2(0)).x; }\n");
    const auto numbers = [&](const std::string& command) {
        return run(command +
                   " >/dev/null 2>&1; spirv-dis frag.spv | grep -E '%[abcus] (Location|DescriptorSet [1-9])' | sort");
    };
    for (const std::string flags : {" -G --aml --amb --uniform-base 5 -ub:20 u.frag",
                                    " u.frag --rsb frag 2 --rsb vert 1 -V -R --sdub G 0 9 --AMB"})
        CHECK(numbers("mspglslang" + flags) == numbers("glslangValidator" + flags));
    CHECK(run("mspglslang -V -R --sdub G 1 7 --amb --bindings-per-resource-type u.frag; spirv-dis frag.spv | grep -c "
              "'%[us] Binding 0'") == "2\n");
}

TEST_CASE_METHOD(CommandLine, "stages are matched and trimmed on request", "[cli]") {
    write("v.vert",
          "#version 450\nlayout(location = 0) out float kept; layout(location = 1) out float idle;\nvoid main() { kept "
          "= idle = 1; }\n");
    write("f.frag", "#version 450\nlayout(location = 0) in float renamed;\nvoid main() { gl_FragDepth = renamed; }\n");
    write("g.frag", "#version 450\nlayout(location = 2) in float lost;\nvoid main() { gl_FragDepth = lost; }\n");
    refuses("mspglslang -V --validate-io v.vert g.frag", "no output at location 2", 3);
    CHECK(run("mspglslang -V --validate-io --lto v.vert f.frag; spirv-val vert.spv; spirv-dis vert.spv | grep -o "
              "'%[a-z]* Location'") == "%kept Location\n");
}

TEST_CASE_METHOD(CommandLine, "-r forgives what was left out", "[cli]") {
    write("r.frag", "#version 310 es\nlayout(location = 0) out vec4 o;\nvoid main() { o = vec4(gl_SampleID); }\n");
    refuses("mspglslang -V r.frag", "needs a precision", 2);
    const Finished forgiven = attempt("mspglslang -V -r r.frag");
    CHECK(forgiven.status == 0);
    CHECK((contains(forgiven.errors, "WARNING: r.frag:2") && contains(forgiven.errors, "WARNING: r.frag:3")));
}

TEST_CASE_METHOD(CommandLine, "the --reflect flags shape -q as they do glslang's", "[cli]") {
    write("q.vert",
          "#version 450\nstruct S { vec2 a; float b[2]; };\nlayout(binding = 0) buffer B { S s[2]; } b;\n"
          "layout(binding = 1) uniform U { vec4 v[3]; } u; layout(location = 0) out S o;\n"
          "void main() { o.a = b.s[0].a + b.s[1].a + u.v[2].xy; o.b[1] = b.s[0].b[1] + b.s[1].b[1]; }\n");
    // glslang also lists the members of an array of structs without any index.
    for (const std::string flags : {"separate-buffers", "basic-array-suffix", "strict-array-suffix", "intermediate-io",
                                    "intermediate-io --reflect-unwrap-io-blocks"}) {
        const std::string arguments = " --quiet -V -q --reflect-all-block-variables --reflect-" + flags +
                                      " q.vert | cut -d, -f1,2 | grep -vF B.s. | sort";
        INFO(flags);
        CHECK(run("mspglslang" + arguments) == run("glslangValidator" + arguments));
    }
    CHECK(contains(run("mspglslang -V -q --reflect-separate-buffers q.vert"), "Buffer block reflection:\nB: "));
}

TEST_CASE_METHOD(CommandLine, "both programs link the units of a stage", "[cli]") {
    write("main.frag", "#version 450\nfloat depth();\nvoid main() { gl_FragDepth = depth(); }\n");
    write("depth.frag", "#version 330\nfloat depth() { return 0.5; }\n");
    run("mspglslc main.frag depth.frag -o c.spv; mspglslang -V main.frag s.vert depth.frag; cmp c.spv frag.spv; "
        "spirv-val c.spv");
    run("mspglslang -V --no-link main.frag -o 1.spv; mspglslang -V --no-link depth.frag -o 2.spv; spirv-link "
        "--create-library 1.spv 2.spv -o 3.spv");
    CHECK_FALSE(contains(run("spirv-dis 3.spv"), "Import\n"));
}

}  // namespace mspglsl::tests
