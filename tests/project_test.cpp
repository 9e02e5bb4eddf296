// The project as a whole: its layers, and its packages as the manual describes them.
#include <algorithm>
#include <map>

#include "harness/catch.h"
#include "harness/sandbox.h"
#include "harness/text.h"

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

std::string code_in_manual(const std::string& page, const std::string& language) {
    const std::string text = read_file(MSPGLSL_SOURCE_DIR "/docs/" + page);
    return split(split(text, "```" + language + "\n").at(1), "```").at(0);
}

/// The project of docs/build-integration.md, with the program of docs/library.md.
struct GameProject : Sandbox {
    GameProject() {
        write("game/CMakeLists.txt", code_in_manual("build-integration.md", "cmake"));
        write("game/main.cpp", "#include \"fullscreen.vert.h\"\nstatic_assert(sizeof fullscreen_vert > 20);\n" +
                                   code_in_manual("library.md", "cpp"));
        write("game/include/sky.h", "const int quality = QUALITY;\n");
        write("game/corner.h", "");
        write("game/sky.frag", "#version 450\n#include <sky.h>\nvoid main() {}\n");
        write("game/blur.comp", "#version 450\nvoid main() {}\n");
        write("game/fullscreen.vert", "#version 450\n#include \"corner.h\"\nvoid main() {}\n");
    }

    /// Builds, and names the shaders and sources that were compiled.
    [[nodiscard]] std::string rebuild() const {
        return run(
            "cmake --build build > log || { cat log; false; }; grep -oP '(?<=Compiling shader ).*|main.cpp' log | sort "
            "| xargs");
    }

    void builds_what_changed(const std::string& settings) const {
        run("export CXX='" MSPGLSL_COMPILER "' CXXFLAGS='" MSPGLSL_COMPILER_FLAGS
            "'\n"
            "cmake -S game -B build -G Ninja " +
            settings);
        CHECK(rebuild() == "blur.comp fullscreen.vert main.cpp sky.frag\n");
        CHECK(run("build/game; test -s build/passes/sky.frag.spv").ends_with(" words\n"));
        CHECK(contains(run("cmake --build build"), "no work to do"));
        run("touch game/include/sky.h");
        CHECK(rebuild() == "sky.frag\n");
        run("touch game/corner.h");
        CHECK(rebuild() == "fullscreen.vert main.cpp\n");
    }
};

}  // namespace

TEST_CASE("each layer includes only those below it", "[layers]") {
    const std::map<std::string, std::string> allowed{
        {"include", "mspglsl"},
        {"src/support", "support"},
        {"src/ast", "support|ast"},
        {"src/builtins", "support|ast|builtins"},
        {"src/parser", "support|ast|builtins|parser"},
        {"src/sema", "support|ast|builtins|sema"},
        {"src/spirv", "support|ast|builtins|spirv"},
        {"src/lint", "support|ast|builtins|lint"},
        {"src/driver", "support|ast|builtins|parser|sema|lint|spirv|driver|mspglsl"},
        {"src/cli", "cli|mspglsl"},
    };
    for (const auto& [folder, layers] : allowed) {
        CHECK(files_including(folder, "\"(?!(" + layers + ")/\\w)") == no_files);
        CHECK(files_including(folder, "\"(" + layers + ")/") != no_files);
    }
    for (const std::string& folder : split_words(Sandbox().run("cd '" MSPGLSL_SOURCE_DIR "'; echo src/*"))) {
        CHECK(allowed.count(folder) == 1);
    }
}

TEST_CASE("the library keeps to its few dependencies", "[layers]") {
    const std::string library = "include src --exclude-dir=cli";
    CHECK(files_including(library, "<glslang/") == std::vector<std::string>{"src/parser/glslang_adapter.cpp"});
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
    run("test -f prefix/share/man/man1/mspglslc.1");
}

// Hidden, since it builds mspglsl all over; `./dev portability` runs it.
TEST_CASE_METHOD(GameProject, "FetchContent serves in place of the package", "[.][fetch]") {
    run("upstream=$PWD/upstream; git init -q upstream\n"
        "(cd '" MSPGLSL_SOURCE_DIR
        "'; cp -R CMakeLists.txt cmake include src tests \"$upstream\")\n"
        "cd upstream; git add .; git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm release");
    const std::vector<std::string> around = split(read("game/CMakeLists.txt"), "find_package(mspglsl CONFIG REQUIRED)");
    write("game/CMakeLists.txt", around.at(0) + "include(FetchContent)\n" +
                                     "FetchContent_Declare(mspglsl GIT_REPOSITORY \"file://" + path("upstream") +
                                     "\" GIT_TAG HEAD)\nFetchContent_MakeAvailable(mspglsl)\n" + around.at(1));
    builds_what_changed("-DMSPGLSL_STATIC_PROGRAMS=OFF");
    CHECK(run("find build -name '*_test.cpp.o' -o -name CTestTestfile.cmake").empty());
}

}  // namespace mspglsl::tests
