// Other compilers, other systems and the packages. These are hidden, and `./dev portability` runs them.
#include <set>

#include "harness/catch.h"
#include "harness/sandbox.h"
#include "harness/text.h"

namespace mspglsl::tests {
namespace {

struct SharedLibrary : Sandbox {
    SharedLibrary() { run("ln -s '" MSPGLSL_SOURCE_DIR "' source"); }

    void build(const std::string& settings) const {
        run("cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=None -DMSPGLSL_WERROR=ON -DBUILD_TESTING=OFF "
            "-DBUILD_SHARED_LIBS=ON -DMSPGLSL_WITH_GLSLANG=OFF " +
            settings + "\ncmake --build build");
    }

    void link_threads(const std::string& compiler) const {
        run(compiler +
            " -std=c++20 -DMSPGLSL_SHARED -Isource/include source/tests/portability/threads.cpp "
            "-Lbuild -lmspglsl -o threads");
    }

    [[nodiscard]] std::set<std::string> words_from(const std::string& script) const {
        const std::vector<std::string> words = split_words(run(script));
        return {words.begin(), words.end()};
    }

    /// `list` prints the mangled names. They must be the functions that the headers mark, and Compiler's own.
    void check_exports(const std::string& list) const {
        std::set<std::string> expected = words_from(
            R"(cat source/include/mspglsl/*.h | grep -v '^#' | grep -zoP '(?<!class )MSPGLSL_API[^(]*?\K\w+(?=\()' | tr '\0' ' ')");
        CHECK(expected.count("mspglsl_compile") + expected.count("file_system_includer") == 2);
        expected.insert("Compiler::");
        CHECK(words_from(
                  list +
                  R"( | c++filt -p | sed -E 's/\[abi:\w+\]//; s/^mspglsl:://; s/^(Compiler::)[^:]+$/\1/; s/ /_/g')") ==
              expected);
    }
};

}  // namespace

TEST_CASE_METHOD(SharedLibrary, "MinGW-w64 builds a DLL that exports the public API", "[.][mingw]") {
    // Both dependencies are only headers, but Debian keeps them among those of the host's C library.
    run("mkdir -p sysroot/include; ln -s /usr/include/fmt /usr/include/spirv sysroot/include");
    const auto provide = [&](const std::string& package, const std::string& target, const std::string& definitions) {
        write("sysroot/" + package + "Config.cmake",
              "add_library(" + target + " INTERFACE IMPORTED)\ntarget_include_directories(" + target +
                  " INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)\ntarget_compile_definitions(" + target +
                  " INTERFACE " + definitions + ")\n");
    };
    provide("fmt", "fmt::fmt-header-only", "FMT_HEADER_ONLY");
    provide("SPIRV-Headers", "SPIRV-Headers::SPIRV-Headers", "");

    const std::string compiler = "x86_64-w64-mingw32-g++-posix";
    build(
        "-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH=\"$PWD/sysroot\" -DMSPGLSL_BUILD_PROGRAMS=OFF "
        "-DCMAKE_CXX_COMPILER=" +
        compiler);
    check_exports(
        R"(x86_64-w64-mingw32-objdump -p build/libmspglsl.dll | sed -n '/Name Pointer\] Table/,/^$/s/^\s*\[.*\] //p' | sed 1d)");
    link_threads(compiler);
}

TEST_CASE_METHOD(SharedLibrary, "eight threads are clean under ThreadSanitizer", "[.][threads]") {
    build("-DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-fsanitize=thread");
    check_exports("nm --dynamic --defined-only --just-symbols build/libmspglsl.so");
    link_threads("clang++-14 -fsanitize=thread");

    const std::string shaders = " source/shaders/*.*";
    CHECK(run("LD_LIBRARY_PATH=build ./threads" + shaders) == "8 threads agree\n");
    run("ls" + shaders + R"( | sed 's|.*/\(.*\)|& -o \1.spv|' > jobs)");
    CHECK(attempt("build/mspglslc --batch jobs -j8 -MD --target-env=vulkan1.3").errors.empty());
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
