// The shared library, FetchContent and the packages. These are hidden, and `./dev portability` runs them.
#include <set>

#include "harness/fixtures/exports.h"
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

    void link_threads(const std::string& compiler, const std::string& library) const {
        run(compiler + " -std=c++20 -DMSPGLSL_SHARED -Iupstream/include upstream/tests/project/programs/threads.cpp " +
            library + " -o threads");
    }
};

}  // namespace

// One build serves both, since it takes most of the time.
TEST_CASE_METHOD(SharedLibrary, "FetchContent serves in place of the package, and threads do not race", "[.][fetch]") {
    fetch_in_place_of_package();
    builds_what_changed(std::string("-DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_CXX_FLAGS=-fsanitize=thread") + settings +
                        " -DMSPGLSL_BUILD_SHADERC=ON");
    CHECK(run("find build -path '*/tests/*.o' -o -name CTestTestfile.cmake").empty());

    run("ln -s build/_deps/mspglsl-build built");
    check_exports(*this, "nm --dynamic --defined-only --just-symbols built/libmspglsl.so");
    link_threads("clang++-14 -fsanitize=thread", "built/libmspglsl.so");
    CHECK(run("LD_LIBRARY_PATH=built ./threads upstream/shaders/*.*") == "8 threads agree\n");

    run("clang++-14 -std=c++20 -fsanitize=thread upstream/tests/project/programs/shaderc_user.cpp "
        "built/compat/libshaderc.so.1 -o user\n"
        "LD_LIBRARY_PATH=built:built/compat ./user");
    CHECK(run("nm --dynamic --defined-only --just-symbols built/compat/libshaderc.so.1 | cut -d_ -f1 | uniq -c | "
              "xargs") == "45 shaderc\n");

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
    CHECK_FALSE(contains(run("dpkg-deb --field mspglsl_*.deb Depends"), "glslang"));
    write("a.comp", "#version 450\nvoid main() {}\n");
    for (const std::string root : {"tarball", "debian/usr"}) {
        const std::string listing = run("cd " + root + "; find . ! -type d");
        INFO(listing);
        for (const std::string& file : split_words(
                 "/libmspglsl. /mspglsl-config.cmake /AddShaders.cmake /mspglsl.pc /man1/mspglslc.1 /LICENSE")) {
            CHECK(contains(listing, file));
        }
        CHECK_FALSE(contains(listing, "_test"));
        CHECK(run("LC_ALL=C ls " + root + "/bin") == "mspglsl-lsp\nmspglslang\nmspglslc\n");
        run("diff -r '" MSPGLSL_SOURCE_DIR "/include' " + root + "/include");
        CHECK(contains(run(root + "/bin/mspglslc -S a.comp -o -"), "OpEntryPoint GLCompute"));
    }
}

}  // namespace mspglsl::tests
