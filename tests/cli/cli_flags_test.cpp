#include "harness/fixtures/cli_fixture.h"

namespace mspglsl::tests {

TEST_CASE_METHOD(CommandLine, "success is silent, and an error is located", "[cli]") {
    CHECK(run("mspglslc s.vert -o s.spv 2>&1").empty());
    CHECK(read("s.spv").starts_with("\x03\x02\x23\x07"));
    refuses("mspglslc bad.vert", "bad.vert:3:5: error: ");
    refuses("mspglslc bad.vert", "\n1 error generated.\n");
}

TEST_CASE_METHOD(CommandLine, "bad usage is explained", "[cli]") {
    refuses("mspglslc", "mspglslc: error: no input files");
    refuses("mspglslc missing.vert", "cannot open input file: 'missing.vert': No such file or directory");
    refuses("mspglslc inc", "Is a directory");
    refuses("mspglslc s.vert -O2", "unknown argument: '-O2'");
    refuses("mspglslc s.vert -o", "missing value for '-o'");
    refuses("mspglslc s.vert -std=", "missing value for '-std='");
    refuses("mspglslc s.vert -std=new", "invalid GLSL version 'new'");
    refuses("mspglslc s.vert -fubo-binding-base frag", "missing value");
    refuses("mspglslc s.vert -j 2x", "invalid number '2x'");
    refuses("mspglslc -fshader-stage=pixel s.vert", "invalid stage 'pixel'");
    refuses("mspglslc s.vert --target-env=opengl_compat", "expected one of: vulkan vulkan1.0");
    refuses("mspglslc s.vert --target-spv=spv1.7", "invalid SPIR-V version");
    refuses("mspglslc -c s.vert i.frag -o x.spv", "cannot specify -o");
    refuses("mspglslc s.vert -S -mfmt=c", "-mfmt cannot be combined");
    refuses("mspglslc s.vert -MF x.d", "need -M or -MD");
    refuses("mspglslc -x hlsl s.vert", "HLSL is not supported");
    refuses("mspglslang -V -D s.vert", "HLSL is not supported");
    refuses("mspglslang s.vert -o x.spv", "add -V or -G");
    refuses("mspglslang -V s.vert --vn 'x; int y'", "not a C identifier");
}

TEST_CASE_METHOD(CommandLine, "every flag in the help is in the manual", "[cli]") {
    const std::string manual = read_file(MSPGLSL_SOURCE_DIR "/docs/command-line.md");
    const std::vector<std::string> lines = split(run("mspglslc --help") + attempt("mspglslang --help").output, "\n");
    CHECK(lines.size() > 60);
    for (const std::string& line : lines) {
        if (!line.starts_with("  -")) continue;
        const std::string flag = line.substr(2, line.find_first_of(" =", 2) - 2);
        INFO(flag);
        CHECK(contains(manual, flag));
    }
}

TEST_CASE_METHOD(CommandLine, "macros are defined and undefined in order", "[cli]") {
    write("m.glsl", "#version 450\n#ifdef B\nb_is_defined\n#endif\nbegin A end\n");
    const auto words = [&](const std::string& flags) { return run("mspglslc -E m.glsl " + flags + " | tr -d ' '"); };
    CHECK(contains(words("-DA"), "beginend"));
    CHECK(contains(words("-DA=1 -D A=x=2"), "beginx=2end"));
    CHECK(contains(words("-UB -DB"), "b_is_defined"));
    CHECK_FALSE(contains(words("-DB -UB"), "b_is_defined"));
}

TEST_CASE_METHOD(CommandLine, "the stage flag applies to later inputs", "[cli]") {
    write("e.comp", "#version 450\nvoid main() {}\n");
    CHECK(contains(assembly("-fshader-stage=fragment e.comp"), "OpEntryPoint Fragment"));
    CHECK(contains(assembly("e.comp -fshader-stage=fragment"), "OpEntryPoint GLCompute"));
    CHECK(contains(assembly("-fshader-stage=vert - < e.comp"), "OpEntryPoint Vertex"));
    refuses("mspglslc -fshader-stage=vert - < bad.vert", "<stdin>:3:5: error: ");
}

TEST_CASE_METHOD(CommandLine, "flags reach the module", "[cli]") {
    CHECK(contains(assembly("s.vert"), "; Version: 1.0"));
    CHECK(contains(assembly("s.vert --target-env=vulkan1.2"), "; Version: 1.5"));
    CHECK(contains(assembly("s.vert --target-spv=spv1.4 --target-env=vulkan1.1"), "; Version: 1.4"));
    CHECK(contains(assembly("i.frag --target-env=opengl"), "OriginLowerLeft"));
    CHECK(contains(assembly("s.vert -std=310es"), "ESSL 310"));
    CHECK(contains(assembly("s.vert -fentry-point=start"), "\"start\""));
    CHECK(contains(assembly("s.vert -g"), "OpLine"));
    CHECK(contains(assembly("s.vert"), "OpName"));
    CHECK_FALSE(contains(assembly("s.vert -g0"), "OpName"));

    write("n.vert", "#version 450\nin vec4 a;\nvoid main() { gl_Position = max(a, a.yxzw); }\n");
    refuses("mspglslc n.vert", "location");
    CHECK(contains(assembly("n.vert -fauto-map-locations -fnan-clamp"), "NMax"));
    CHECK(contains(assembly("n.vert -fauto-map-locations -finvert-y"), "%float_n1"));
}

TEST_CASE_METHOD(CommandLine, "binding bases apply by kind and stage", "[cli]") {
    write("b.frag",
          "#version 450\nuniform U { vec4 a; } u;\nbuffer B { vec4 a; } b;\nuniform texture2D t;\nuniform sampler s;\n"
          "uniform writeonly image2D i;\n"
          "void main() { b.a = u.a; imageStore(i, ivec2(0), texture(sampler2D(t, s), vec2(0))); }\n");
    const std::string text = assembly(
        "b.frag -fauto-bind-uniforms -fubo-binding-base 10 -fubo-binding-base vert 99 -fssbo-binding-base frag 20 "
        "-ftexture-binding-base 30 -fsampler-binding-base 40 -fimage-binding-base 50");
    for (const char* expected : {"%u Binding 10", "%b Binding 20", "%t Binding 30", "%s Binding 40", "%i Binding 50"}) {
        INFO(text);
        CHECK(contains(text, expected));
    }
}

TEST_CASE_METHOD(CommandLine, "warnings can be dropped or made errors", "[cli]") {
    CHECK(run("mspglslc warns.vert -o /dev/null 2>&1").ends_with("\n1 warning generated.\n"));
    refuses("mspglslc warns.vert -Werror", "warns.vert:2:");
    CHECK(run("mspglslc warns.vert -w -Werror 2>&1; mspglslc warns.vert -Werror -w 2>&1").empty());
}

TEST_CASE_METHOD(CommandLine, "-O drops names and unused resources unless told to keep them", "[cli]") {
    write("u.comp", "#version 450\nlayout(binding = 7) uniform U { vec4 a; } u;\nvoid main() {}\n");
    for (const std::string level : {"u.comp -O", "u.comp -Os"}) {
        CHECK_FALSE(contains(assembly(level), "Binding 7"));
        CHECK_FALSE(contains(assembly(level), "OpName"));
        CHECK(contains(assembly(level + " -fpreserve-bindings"), "Binding 7"));
        CHECK(contains(assembly(level + " -g"), "OpName"));
        CHECK(contains(assembly(level + " -O0"), "Binding 7"));
    }
}

TEST_CASE_METHOD(CommandLine, "-O changes neither automatic bindings nor reflection", "[cli]") {
    write("u.comp",
          "#version 450\nuniform Unused { int a; };\nbuffer Used { int b; };\nlayout(binding = 0) buffer Idle { int c; "
          "};\n"
          "void main() { b = 1; }\n");
    const std::string command = "mspglslc u.comp -fauto-bind-uniforms --reflect - ";
    CHECK(run(command + "-O -fmax-id-bound=3") == run(command));
    const std::string bindings = " -fauto-bind-uniforms -o - | spirv-dis | grep -o 'Binding.*'";
    const std::string optimized = run("mspglslc u.comp -O" + bindings);
    CHECK(split_words(optimized).size() == 2);
    CHECK(contains(run("mspglslc u.comp" + bindings), optimized));
}

TEST_CASE_METHOD(CommandLine, "--discard-is-terminate ends the invocation", "[cli]") {
    write("d.frag", "#version 450\nvoid main() { discard; }\n");
    const std::string command = "mspglslang --target-env vulkan1.3 d.frag";
    CHECK_FALSE(contains(run(command + "; spirv-dis frag.spv"), "OpTerminateInvocation"));
    CHECK(contains(run(command + " --discard-is-terminate; spirv-dis frag.spv"), "OpTerminateInvocation"));
}

TEST_CASE_METHOD(CommandLine, "-S says so if SPIRV-Tools does not know an instruction", "[cli][components]") {
    write("m.spvasm", "OpCapability Shader\n!0x0001FFF0\n");
    refuses("mspglslc -S m.spvasm -o x", "too old to write 'm.spvasm'");
}

TEST_CASE_METHOD(CommandLine, "assembly is read back", "[cli][components]") {
    run("mspglslc -S s.vert; mspglslc s.vert.spvasm -o again.spv; mspglslc s.vert -o s.spv");
    CHECK(read("again.spv").size() == read("s.spv").size());
    write("bad.spvasm", "OpCapability Shader\nOpNonsense\n");
    refuses("mspglslc bad.spvasm", "bad.spvasm:2:1: error: ");
}

#ifdef MSPGLSL_HAS_GLSLANG
TEST_CASE_METHOD(CommandLine, "both preprocessors give one module", "[cli][components]") {
    CHECK(run("mspglslc i.frag -o - --preprocessor=glslang") == run("mspglslc i.frag -o -"));
}
#endif

TEST_CASE_METHOD(CommandLine, "response files are read as people save them", "[cli]") {
    write("outer", "\xEF\xBB\xBF-o \"my out\"\\ it\\'s.spv\r\n@inner");
    write("inner", "'s.vert'\r\n");
    run("mspglslc @outer");
    CHECK(read("my out it's.spv") == run("mspglslc s.vert -o -"));

    write("loop", "@loop");
    write("open", "\"s.vert");
    write("wide", std::string_view("\xFF\xFEs\0", 4));
    refuses("mspglslc @loop", "nest too deeply");
    refuses("mspglslc @open", "missing closing \"");
    refuses("mspglslc @wide", "save it as UTF-8");
}

TEST_CASE_METHOD(CommandLine, "a prefix map changes the module, and neither messages nor depfiles", "[cli]") {
    const std::string flags = " -g -ffile-prefix-map=\"$PWD\"=/source ";
    run("mkdir copy; cp -r i.frag inc copy; mspglslc" + flags + "\"$PWD/i.frag\" -o one.spv -MD");
    run("cd copy; mspglslc" + flags + "\"$PWD/i.frag\" -o ../two.spv");
    CHECK(read("one.spv") == read("two.spv"));
    CHECK(contains(read("one.spv"), "/source/i.frag"));
    CHECK(contains(read("one.spv.d"), "/work/inc/x.h"));
    refuses("mspglslc" + flags + "\"$PWD/bad.vert\"", path("bad.vert") + ":3:5");
}

TEST_CASE_METHOD(CommandLine, "mspglslang reports like glslang", "[cli]") {
    refuses("mspglslang -V bad.vert", "bad.vert\nERROR: bad.vert:3: ", 2);
    CHECK(attempt("mspglslang -V -s bad.vert 2>&1").output.empty());
    CHECK(contains(attempt("mspglslang bad.vert").output, "ERROR: 0:3: "));
    CHECK(run("mspglslang s.vert 2>&1").empty());
    CHECK(run("mspglslang -V s.vert 2>&1") == "s.vert\n");
    CHECK(run("mspglslang -V --quiet --stdin -S vert -o stdin.spv < s.vert 2>&1").empty());
    CHECK(read("stdin.spv") == read("vert.spv"));
}

TEST_CASE_METHOD(CommandLine, "mspglslang -H prints the module", "[cli][components]") {
    CHECK(contains(run("mspglslang -H s.vert -e start --source-entrypoint main"), "\"start\""));
    CHECK(contains(run("mspglslang -H s.vert --target-env spirv1.4 --target-env vulkan1.1"), "; Version: 1.4"));
}

TEST_CASE_METHOD(CommandLine, "a stage and its binding base may be quoted as one argument", "[cli]") {
    write("u.frag", "#version 450\nlayout(binding = 1) uniform U { int n; };\nvoid main() {}\n");
    CHECK(contains(assembly("u.frag -fubo-binding-base 'frag 4'"), "Binding 5"));
    CHECK(contains(assembly("u.frag -fubo-binding-base 'vert 4'"), "Binding 1"));
    CHECK(contains(run("mspglslang -V u.frag --sub frag '4 0'; spirv-dis frag.spv"), "Binding 5"));
}

}  // namespace mspglsl::tests
