// The project as a whole: its layers, and its packages as the manual describes them.
#include <algorithm>
#include <map>

#include "harness/fixtures/game_project.h"
#include "mspglsl/version.h"

namespace mspglsl::tests {
namespace {

const std::vector<std::string> no_files;

/// The files below `folder` with a line that includes what the Perl regular expression matches.
std::vector<std::string> files_including(const std::string& folder, const std::string& pattern) {
    const Finished grep =
        Sandbox().attempt("cd '" MSPGLSL_SOURCE_DIR "'; grep -rlP '^\\s*#\\s*include\\s*" + pattern + "' " + folder);
    REQUIRE(grep.errors.empty());
    return split_words(grep.output);
}

}  // namespace

TEST_CASE("each layer includes only those below it", "[layers]") {
    const std::map<std::string, std::string> allowed{
        {"include", "mspglsl"},
        {"src/support", "support"},
        {"src/ast", "support|ast|generated"},
        {"src/builtins", "support|ast|builtins|generated"},
        {"src/parser", "support|ast|builtins|parser"},
        {"src/sema", "support|ast|builtins|sema"},
        {"src/spirv", "support|ast|builtins|spirv"},
        {"src/lint", "support|ast|builtins|lint"},
        {"src/driver", "support|ast|builtins|parser|sema|lint|spirv|driver|mspglsl"},
        {"src/assembly", "assembly|mspglsl"},
        {"src/compat", "compat|assembly|mspglsl"},
        {"src/cli", "cli|assembly|mspglsl"},
        {"src/lsp", "lsp|cli|support|ast|builtins|parser|sema|driver|mspglsl"},
    };
    for (const auto& [folder, layers] : allowed) {
        CHECK(files_including(folder, "\"(?!(" + layers + ")/\\w)") == no_files);
        CHECK(files_including(folder, "\"(" + layers + ")/") != no_files);
    }
    for (const std::string& folder : split_words(Sandbox().run("cd '" MSPGLSL_SOURCE_DIR "'; echo src/*"))) {
        CHECK(allowed.count(folder) == 1);
    }
}

TEST_CASE("each folder of a phase includes only those after it", "[layers]") {
    const std::map<std::string, std::string> from_the_top{
        {"support", "text containers base"},
        {"ast", "queries tree basics"},
        {"builtins", "hooks registry matching folding extensions core rows"},
        {"parser", "glslang grammar preprocessor macros lexer"},
        {"sema",
         "link finish declarations statements specifiers expressions relaxed stage hooks calls operations "
         "constants interface wording state names"},
        {"spirv", "walk hooks builtins storage places plan structurizer flow debug code sweep module"},
        {"driver", "api compilation reflection diagnostics host"},
        {"cli", "jobs formats flags system request"},
        {"lsp", "features project analysis protocol text"},
    };
    for (const auto& [phase, order] : from_the_top) {
        const std::vector<std::string> folders = split_words(order);
        const std::string found = Sandbox().run("cd '" MSPGLSL_SOURCE_DIR "/src/" + phase + "'; ls -d */ | tr -d /");
        CHECK_THAT(split_words(found), Catch::UnorderedEquals(folders));
        std::string below;
        for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
            below += (below.empty() ? "" : "|") + *folder;
            CHECK(files_including("src/" + phase + "/" + *folder, "\"" + phase + "/(?!(" + below + ")/)") == no_files);
        }
    }
}

TEST_CASE("no file imports a name for its neighbours in the unity build", "[layers]") {
    const std::string imports = R"('^using (enum \S+|namespace \S+|\w+::\w+);')";
    CHECK(Sandbox()
              .attempt("cd '" MSPGLSL_SOURCE_DIR "'; grep -rlP --include=*.cpp --exclude=c_api.cpp " + imports + " src")
              .output.empty());
}

TEST_CASE("the library keeps to its few dependencies", "[layers]") {
    const std::string library = "include src --exclude-dir=cli --exclude-dir=assembly";
    CHECK(files_including(library, "<glslang/") == std::vector<std::string>{"src/parser/glslang/glslang_adapter.cpp"});
    CHECK(files_including(library, "<(spirv-tools/|sys/|unistd|fcntl|pthread|locale|\\w*stream>)") == no_files);
}

TEST_CASE_METHOD(GameProject, "the installed package serves CMake, pkg-config and Make", "[package]") {
    run("cmake --install '" MSPGLSL_BINARY_DIR "' --prefix elsewhere; mv elsewhere prefix");
    builds_what_changed("-DCMAKE_PREFIX_PATH=\"$PWD/prefix\"");

    const auto output_of_c_in = [&](const std::string& page) {
        write("c/main.c", code_in_manual(page, "c"));
        return run(
            "export PKG_CONFIG_PATH=$(dirname $(find prefix -name mspglsl.pc))\n"
            "cc -std=c99 -pedantic -Wall -Werror " MSPGLSL_COMPILER_FLAGS
            " c/main.c $(pkg-config --cflags --libs mspglsl)\n"
            "LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./a.out");
    };
    CHECK(output_of_c_in("library.md").ends_with(" words\n"));
    CHECK(output_of_c_in("reflection.md") == "uniform_buffer at binding 3\nnear at offset 0\nview at offset 16\n");

    run("PATH=$PWD/prefix/bin:$PATH; ln -s '" MSPGLSL_SOURCE_DIR "/shaders' .\n" +
        code_in_manual("reflection.md", "sh") + "grep -q format_version pbr.json");

    write("game/Makefile", code_in_manual("build-integration.md", "make"));
    CHECK(run("PATH=$PWD/prefix/bin:$PATH; cd game; make -s fullscreen.vert.spv; cat *.d") ==
          "fullscreen.vert.spv: fullscreen.vert corner.h\ncorner.h:\n");
    // Preloaded, it must bring no C++ runtime that would hide a program's newer one.
    CHECK_FALSE(contains(run("ldd $(find prefix -name libshaderc.so.1)"), "libstdc++"));
    // Nothing with a peer's name lies where the system's would.
    CHECK(
        run("find prefix -name 'glsl*' ! -name '*.h' -o -name '*shaderc*' | grep -v mspglsl/compat/ || true").empty());
    CHECK(run("PATH=$(echo \"$PWD\"/prefix/lib*/mspglsl/compat)/bin:$PATH; glslc --version; glslangValidator "
              "-dumpversion") == std::string("mspglslc ") + mspglsl_version() + "\n11:16.6.0\n");
    CHECK(contains(run("PKG_CONFIG_PATH=$(dirname $(find prefix -name shaderc.pc)) pkg-config --libs shaderc"),
                   "mspglsl/compat/lib"));
    run("test -f prefix/share/man/man1/mspglslc.1");
}

TEST_CASE_METHOD(Sandbox, "a plug-in links the archive beside a glslang of its own, and uses both", "[package]") {
    run("cmake --install '" MSPGLSL_BINARY_DIR "' --prefix prefix; cp '" MSPGLSL_SOURCE_DIR
        "'/tests/project/programs/plug_in*.cpp .");
    CHECK_FALSE(contains(run("cat $(find prefix -name mspglsl.pc)"), "glslang"));
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
project(plug_in C CXX)
find_package(mspglsl CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(glslang CONFIG REQUIRED)
add_library(plug_in MODULE plug_in.cpp)
target_link_libraries(plug_in PRIVATE mspglsl::mspglsl glslang::glslang glslang::glslang-default-resource-limits)
target_link_options(plug_in PRIVATE LINKER:--no-undefined)
add_executable(host plug_in_host.cpp)
find_package(mspglsl CONFIG REQUIRED COMPONENTS glslang)
target_link_libraries(host PRIVATE mspglsl::glslang ${CMAKE_DL_LIBS}))");
    run("cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/prefix\"; cmake --build build");
    CHECK(run("build/host build/libplug_in.so") == "2 compilers in the plug-in, 1 in the host\n");
}

TEST_CASE_METHOD(Sandbox, "the manual's replacement for a TShader function compiles a shader", "[package]") {
    write("engine.cpp", code_in_manual("from-glslang.md", "cpp") + R"(
#include <cstdio>
int main() {
    std::string log;
    const bool good = !compile(mspglsl::Stage::Vertex, "float twice(float x) { return x + x; }", "void main() { gl_PointSize = twice(SCALE); }", log).empty();
    const bool bad = compile(mspglsl::Stage::Vertex, "\n", "void main() { nope; }", log).empty();
    std::printf("%d %d %s", good, bad, log.c_str());
})");
    CHECK(run("'" MSPGLSL_COMPILER "' -std=c++20 " MSPGLSL_COMPILER_FLAGS " -I'" MSPGLSL_SOURCE_DIR
              "/include' engine.cpp -L'" MSPGLSL_BINARY_DIR "' -lmspglsl\n"
              "LD_LIBRARY_PATH='" MSPGLSL_BINARY_DIR "' ./a.out")
              .starts_with("1 1 shader:2:15: error: 'nope'"));
}

}  // namespace mspglsl::tests
