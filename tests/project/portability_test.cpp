// Other compilers, other systems and the packages. These are hidden, and `./dev portability` runs them.
#include <set>

#include "harness/fixtures/game_project.h"

namespace mspglsl::tests {
namespace {

// A user's project, with mspglsl's source beside it in `upstream`.
struct SharedLibrary : GameProject {
    static constexpr const char* settings = " -DBUILD_SHARED_LIBS=ON -DMSPGLSL_WITH_GLSLANG=OFF -DMSPGLSL_WERROR=ON";

    SharedLibrary() {
        run("mkdir upstream; upstream=$PWD/upstream; cd '" MSPGLSL_SOURCE_DIR
            "'\n"
            "cp -R CMakeLists.txt LICENSE README.md cmake include shaders src tests \"$upstream\"");
    }

    void fetch_in_place_of_package() const {
        run("cd upstream; git init -q; git add .\n"
            "git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm release");
        const std::vector<std::string> around =
            split(read("game/CMakeLists.txt"), "find_package(mspglsl CONFIG REQUIRED)");
        write("game/CMakeLists.txt", around.at(0) + "include(FetchContent)\n" +
                                         "FetchContent_Declare(mspglsl GIT_REPOSITORY \"file://" + path("upstream") +
                                         "\" GIT_TAG HEAD)\nFetchContent_MakeAvailable(mspglsl)\n" + around.at(1));
    }

    void provide_headers(const std::string& package, const std::string& target, const std::string& macro = "") const {
        write("sysroot/" + package + "Config.cmake", "set(target " + target + ")\nset(macro " + macro + R"()
add_library(${target} INTERFACE IMPORTED)
target_include_directories(${target} INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)
target_compile_definitions(${target} INTERFACE ${macro}))");
    }

    void link_threads(const std::string& compiler, const std::string& library) const {
        run(compiler + " -std=c++20 -DMSPGLSL_SHARED -Iupstream/include upstream/tests/project/programs/threads.cpp " +
            library + " -o threads");
    }

    [[nodiscard]] std::set<std::string> words_from(const std::string& script) const {
        const std::vector<std::string> words = split_words(run(script));
        return {words.begin(), words.end()};
    }

    /// `list` prints the mangled names. They must be the functions that the headers mark, and Compiler's own.
    void check_exports(const std::string& list) const {
        std::set<std::string> expected = words_from(R"(grep -hv '^#' upstream/include/mspglsl/*.h |
            grep -zoP '(?<!class )MSPGLSL_API[^(]*?\K\w+(?=\()' | tr '\0' ' ')");
        CHECK(expected.count("mspglsl_compile") + expected.count("file_system_includer") == 2);
        expected.insert("Compiler::");
        const std::string plain_names = R"( | c++filt -p |
            sed -E 's/\[abi:\w+\]//; s/^mspglsl::(reflection::)?//; s/^(Compiler::)[^:]+$/\1/; s/ /_/g')";
        CHECK(words_from(list + plain_names) == expected);
    }
};

}  // namespace

TEST_CASE_METHOD(SharedLibrary, "MinGW-w64 builds a DLL that exports the public API", "[.][mingw]") {
    // Both dependencies are only headers, but Debian keeps them among those of the host's C library.
    run("mkdir -p sysroot/include; ln -s /usr/include/fmt /usr/include/spirv sysroot/include");
    provide_headers("fmt", "fmt::fmt-header-only", "FMT_HEADER_ONLY");
    provide_headers("SPIRV-Headers", "SPIRV-Headers::SPIRV-Headers");

    // -Og is quicker than -O0 here, whose many sections slow the assembler and the linker.
    const std::string compiler = "x86_64-w64-mingw32-g++-posix";
    run("CXX=" + compiler +
        " CXXFLAGS=-Og cmake -S upstream -B build -G Ninja -DCMAKE_BUILD_TYPE=None "
        "-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH=\"$PWD/sysroot\" -DMSPGLSL_BUILD_PROGRAMS=OFF" +
        settings + "\ncmake --build build");
    check_exports(R"(x86_64-w64-mingw32-objdump -p build/libmspglsl.dll |
        sed -n '/Name Pointer\] Table/,/^$/s/^\s\+\[.*\] //p')");
    link_threads(compiler, "build/libmspglsl.dll.a");
}

// One build serves both, since it takes most of the time.
TEST_CASE_METHOD(SharedLibrary, "FetchContent serves in place of the package, and threads do not race", "[.][fetch]") {
    fetch_in_place_of_package();
    builds_what_changed(std::string("-DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-fsanitize=thread") + settings);
    CHECK(run("find build -path '*/tests/*.o' -o -name CTestTestfile.cmake").empty());

    run("ln -s build/_deps/mspglsl-build built");
    check_exports("nm --dynamic --defined-only --just-symbols built/libmspglsl.so");
    link_threads("clang++-14 -fsanitize=thread", "built/libmspglsl.so");
    CHECK(run("LD_LIBRARY_PATH=built ./threads upstream/shaders/*.*") == "8 threads agree\n");

    run(R"(ls upstream/shaders/*.* | sed 's|.*/\(.*\)|& -o \1.spv|' > jobs)");
    run("built/mspglslc --batch jobs -j8 -MD --target-env=vulkan1.3");
    CHECK(run("ls *.spv | wc -l") == run("wc -l < jobs"));
}

TEST_CASE_METHOD(Sandbox, "CPack's packages hold what is installed", "[.][cpack]") {
    run("cpack --config '" MSPGLSL_BINARY_DIR
        "/CPackConfig.cmake' -B .\n"
        "mkdir tarball; tar -xf mspglsl-*.tar.gz -C tarball --strip-components=1; dpkg-deb --extract mspglsl_*.deb "
        "debian");
    CHECK(run("dpkg-deb --field mspglsl_*.deb Package") == "mspglsl\n");
    write("a.comp", "#version 450\nvoid main() {}\n");
    for (const std::string root : {"tarball", "debian/usr"}) {
        const std::string listing = run("cd " + root + "; find . ! -type d");
        INFO(listing);
        for (const std::string& file : split_words(
                 "/libmspglsl. /mspglsl-config.cmake /AddShaders.cmake /mspglsl.pc /man1/mspglslc.1 /LICENSE")) {
            CHECK(contains(listing, file));
        }
        CHECK_FALSE(contains(listing, "_test"));
        CHECK(run("ls " + root + "/bin") == "mspglslang\nmspglslc\n");
        run("diff -r '" MSPGLSL_SOURCE_DIR "/include' " + root + "/include");
        CHECK(contains(run(root + "/bin/mspglslc -S a.comp -o -"), "OpEntryPoint GLCompute"));
    }
}

}  // namespace mspglsl::tests
