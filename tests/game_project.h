// A user's CMake project, made of the code in the manual, in a path with a space.
#pragma once

#include "harness/catch.h"
#include "harness/sandbox.h"
#include "harness/text.h"

namespace mspglsl::tests {

inline std::string code_in_manual(const std::string& page, const std::string& language) {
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

}  // namespace mspglsl::tests
