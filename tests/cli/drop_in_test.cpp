// Each call runs through the real glslc or glslangValidator and through our program, and must have the same effect.
#include "harness/fixtures/cli_fixture.h"

namespace mspglsl::tests {
namespace {

/// The exit status, the names of all files, and what the inspection prints.
std::string effect_of_call(const std::string& program, const std::string& arguments, const std::string& inspection) {
    const CommandLine folder;
    folder.run("mkdir sub; cp s.vert sub; cp s.vert p.glsl; cp s.vert t.vert.glsl; sed 1d s.vert > bare.vert");
    folder.write("probe.comp", "#version 450\n#extension GL_FOO_bar : require\nvoid main() {}\n");
    const Finished finished = folder.attempt(program + ' ' + arguments + " >stdout 2>stderr");
    return "status " + std::to_string(finished.status) + '\n' + folder.files() + '\n' + folder.run(inspection);
}

struct Call {
    std::string arguments;
    /// A script whose output must be the same as well. It finds the streams in the files "stdout" and "stderr".
    std::string inspection;
};

/// Prints the magic number and the version of a module.
std::string header_of(const std::string& file) { return "od -An -tx4 -N8 " + file + "; cat stdout stderr"; }

/// Prints the lines that open a list of words and the end of the last, with the words and comments blanked.
std::string shape_of(const std::string& file) {
    return "sed 's/0x[0-9a-f]\\{8\\}/W/g; s|//.*|//|' " + file + " > ../shape; head -n 5 ../shape; " +
           "tail -n 2 ../shape | sed 's/\\(W,\\)*W/W/'";
}

void compare_calls(const std::string& ours, const std::string& peer, const std::vector<Call>& calls) {
    for (const auto& [arguments, inspection] : calls) {
        INFO(arguments);
        CHECK(effect_of_call(ours, arguments, inspection) == effect_of_call(peer, arguments, inspection));
    }
}

}  // namespace

TEST_CASE("mspglslc stands in for glslc", "[cli]") {
    compare_calls(
        "mspglslc", "glslc",
        {
            {"s.vert", header_of("a.spv")},
            {"i.frag -o out -I inc --target-spv=spv1.4", header_of("out")},
            {"-fshader-stage=vertex --target-env=vulkan1.2 p.glsl -o out -O -MD -MF f -DK=V", header_of("out") + " f"},
            {"-fshader-stage=vertex --target-env=vulkan1.2 p.glsl -o sub/out -O -DK=V -DL", header_of("sub/out")},
            {"-o - -fshader-stage=compute --target-env=vulkan1.3 probe.comp",
             "cat stdout; grep -c 'extension not supported: GL_FOO_bar' stderr"},
            {"-std=450 --target-env=vulkan1.0 -fshader-stage=vertex -DA -Iinc bare.vert -o out", header_of("out")},
            {"-c sub/s.vert i.frag -fshader-stage=vert p.glsl", header_of("p.spv")},
            {"-c -fshader-stage=vert - < s.vert", header_of("./-.spv")},
            {"-c bad.vert s.vert", "cat stdout; tail -n 1 stderr"},
            {"warns.vert", "cat stdout; tail -n 1 stderr"},
            {"-Werror warns.vert", "cat stdout; tail -n 1 stderr"},
            {"missing.vert", "sed 's/^[a-z]*://' stderr"},
            {"-MD i.frag", "cat i.frag.spv.d"},
            {"-MD i.frag -o sub/out -MT other", "cat sub/out.d"},
            {"-M i.frag s.vert", "cat stdout"},
            {"-M i.frag -o rule", "cat rule"},
            {"s.vert -mfmt=c", shape_of("a.spv")},
            {"s.vert -mfmt=num -o -", shape_of("stdout")},
        });
}

TEST_CASE("mspglslc names and begins assembly as glslc does", "[cli][components]") {
    compare_calls("mspglslc", "glslc", {{"-S s.vert -fshader-stage=vert p.glsl", "head -n 2 p.spvasm"}});
}

TEST_CASE_METHOD(CommandLine, "each program finds the included files that its peer finds", "[cli][posix]") {
    // Each file says where it is.
    for (const std::string folder : {"", "src/", "src/a/", "src/a/b/", "src/c/", "one/", "two/"})
        write(folder + "everywhere.h", "found(" + folder + ")\n");
    for (const std::string name :
         {"here.h", "src/outer.h", "one/outer.h", "src/a/middle.h", "src/middle.h", "two/last.h"})
        write(name, "found(" + name + ")\n");
    write("src/a/down.h", "#include \"b/next.h\"\n");
    write("src/a/cycle.h", "#ifndef CYCLE\n#define CYCLE\n#include \"b/back.h\"\n#include \"back.h\"\n#endif\n");
    write("src/a/b/back.h", "#include \"../cycle.h\"\n");
    write("one/back.h", "found(one/back.h)\n");

    const auto compare = [&](const std::string& lines) {
        write("src/m.comp", "#version 450\n#extension GL_GOOGLE_include_directive : require\n" + lines);
        const auto found_by = [&](const std::string& program) {
            const Finished finished =
                attempt(program + " -E -Ione -Itwo src/m.comp > text; tr -d ' ' < text | grep -o 'found([^)]*)'");
            return finished.status == 0 ? finished.output : "nothing";
        };
        INFO(lines);
        CHECK(found_by("mspglslc") == found_by("glslc"));
        CHECK(found_by("mspglslang") == found_by("glslangValidator"));
    };
    compare("#include \"a/cycle.h\"\n");
    for (const std::string name : {"everywhere.h", "here.h", "outer.h", "middle.h", "last.h", "/outer.h", "/last.h",
                                   "a/middle.h", "a\\middle.h"}) {
        const std::string directive = "#include \"" + name + "\"\n";
        for (const char* folder : {"src/a/b/", "src/c/", "one/"}) write(folder + std::string("next.h"), directive);
        compare(directive);
        compare("#include \"a/down.h\"\n");
        // One directive, reached through two chains.
        compare("#include \"a/down.h\"\n#include \"a/b/next.h\"\n#include \"c/next.h\"\n#include \"next.h\"\n");
    }
}

TEST_CASE("CMake's FindVulkan takes our programs for the peers", "[cli]") {
    const CommandLine folder;
    folder.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
        project(shaders C)
        find_package(Vulkan REQUIRED COMPONENTS glslc glslangValidator)
        add_custom_target(shaders ALL COMMAND Vulkan::glslc -c ../s.vert COMMAND Vulkan::glslangValidator -V ../i.frag))");
    const auto build_with = [&](const std::string& glslc, const std::string& validator) {
        return folder.run("cmake -B build -G Ninja -DVulkan_GLSLC_EXECUTABLE=\"$(command -v " + glslc +
                          ")\" -DVulkan_GLSLANG_VALIDATOR_EXECUTABLE=\"$(command -v " + validator +
                          ")\" > log\ncd build; rm -f *.spv; ninja > log; grep -q " + glslc +
                          " build.ninja; ls *.spv; od -An -tx4 -N8 frag.spv");
    };
    CHECK(build_with("mspglslc", "mspglslang") == build_with("glslc", "glslangValidator"));
}

// The streams are left out, since glslang's releases differ in which one they use.
TEST_CASE("mspglslang stands in for glslangValidator", "[cli]") {
    compare_calls("mspglslang", "glslangValidator",
                  {
                      {"-V s.vert", "od -An -tx4 -N8 vert.spv; cat stdout stderr"},
                      {"-V i.frag -o out -g --target-env vulkan1.2", "od -An -tx4 -N8 out"},
                      {"-V i.frag -o out", "od -An -tx4 -N8 out"},
                      {"-V bad.vert -o out -g", ""},
                      {"-G t.vert.glsl --quiet", header_of("vert.spv")},
                      {"-V -S vert p.glsl", ""},
                      {"s.vert", "cat stdout stderr"},
                      {"-V bad.vert", "cat stdout stderr | grep -o '^ERROR: bad.vert:3: ' | uniq"},
                      {"-V missing.vert", ""},
                      {"--quiet -V --vn name --depfile f s.vert -o out.h", shape_of("out.h") + "; cat f stdout stderr"},
                      {"-V -x s.vert -o out", shape_of("out")},
                      {"--quiet --version", "head -n 1 stdout | sed 's/.*://; s/\\..*//' | xargs test 11 -le"},
                      {"--version --depfile x", ""},
                      {"--help", ""},
                  });
}

}  // namespace mspglsl::tests
