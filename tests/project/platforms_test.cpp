// The builds for other systems, which `./dev portability` makes below the build folder before it runs these.
#include <filesystem>

#include "harness/base/text.h"
#include "harness/cases/large_shaders.h"
#include "harness/fixtures/cli_fixture.h"
#include "harness/fixtures/exports.h"

namespace mspglsl::tests {
namespace {

struct Platforms : CommandLine {
    Platforms() {
        run("ln -s '" MSPGLSL_BINARY_DIR "' built; ln -s '" MSPGLSL_SOURCE_DIR
            "' source; ln -s source/../shared shared");
    }

    void install_npm_package() const {
        run("echo {} > package.json; npm install --offline --no-audit --no-fund built/npm/mspglsl-*.tgz; cp "
            "source/tests/project/npm/* .");
    }

    /// Compiles the example shaders, and a tenth of the corpus if it is there. Gives the digest of each module.
    [[nodiscard]] std::string modules_of(const std::string& compiler, const std::string& flag) const {
        return run(
            "rm -rf out; mkdir out; { ls source/shaders/*.*; find shared/corpus/ -type f | sort | awk 'NR % "
            "10 == 0'; } |\n"
            "grep -E '[.](vert|frag|comp|geom|tes.|mesh|task|r[a-z]*|glsl)$' | awk '{ print $0, \"-o out/\" NR }' > "
            "jobs\n" +
            compiler + " --batch jobs --target-env=vulkan1.3 -fauto-map-locations -fauto-bind-uniforms -w " + flag +
            " || true; md5sum out/*");
    }
};

}  // namespace

TEST_CASE_METHOD(Platforms, "every platform makes the same modules", "[.][platforms]") {
    install_npm_package();
    for (const char* flag : {"", "-O", "-gVS"}) {
        const std::string expected = modules_of("mspglslc", flag);
        CHECK(std::ranges::count(expected, '\n') >= 39);
        for (const char* compiler : {"built/libcxx/mspglslc", "qemu-aarch64 built/aarch64/mspglslc",
                                     "wine built/windows/mspglslc.exe", "node batch.mjs"}) {
            INFO(compiler << ' ' << flag);
            CHECK(modules_of(compiler, flag) == expected);
        }
    }
}

TEST_CASE_METHOD(Platforms, "the zip for Windows needs only the system's DLLs", "[.][windows]") {
    run("mkdir zip; cd zip; cmake -E tar xf ../built/windows/mspglsl-*-windows.zip");
    const std::string objdump = "x86_64-w64-mingw32-objdump -p ";
    CHECK(run(objdump + "zip/*.exe zip/*.dll | sed -n 's/.*DLL Name: //p' | sort -u | xargs") ==
          "KERNEL32.dll SHELL32.dll msvcrt.dll\n");
    const std::string exports = R"( | sed -n '/Name Pointer\] Table/,/^$/s/^\s\+\[.*\] //p')";
    check_exports(*this, objdump + "zip/libmspglsl.dll" + exports);
    CHECK(run(objdump + "zip/shaderc_shared.dll" + exports + " | cut -d_ -f1 | uniq -c | xargs") == "45 shaderc\n");

    write("user.c",
          "#include <mspglsl/c_api.h>\nint main(void) { return "
          "!mspglsl_result_success(mspglsl_compile(mspglsl_compiler_create(), \"a.comp\", "
          "\"#version 450\\nvoid main() {}\", 27, -1, 0)); }\n");
    run("x86_64-w64-mingw32-gcc-posix -DMSPGLSL_SHARED -Izip/include user.c zip/libmspglsl.dll.a -o zip/user.exe; wine "
        "zip/user.exe");
}

TEST_CASE_METHOD(Platforms, "on Windows, paths are Unicode and take either slash and a drive", "[.][windows]") {
    const std::string compile = "LC_ALL=C.UTF-8 wine built/windows/mspglslc.exe ";
    write("größe/影.frag", "#version 450\n#include \"ünter/ç.h\"\nvoid main() {}\n");
    write("größe/ünter/ç.h", "");
    run(compile + R"(-c -MD 'größe\影.frag'; mspglslc größe/影.frag -o native.spv; cmp 影.frag.spv native.spv)");
    CHECK(read("影.frag.spv.d") == "影.frag.spv: größe/影.frag größe/ünter/ç.h\n");
    CHECK(run(compile + R"(-M -MT out "Z:$PWD/s.vert")").starts_with("out: Z:/"));
    run(compile + "größe/影.frag -o - | cmp - native.spv");
    refuses(compile + R"(s.vert -o '.\S.VERT')", "would overwrite the input");
    refuses(R"(wine cmd /c 'built\windows\mspglslc.exe -fshader-stage=vert - -o s.vert < s.vert')", "would overwrite");
    refuses(compile + "-S s.vert", "this build of mspglsl has no SPIRV-Tools");
    refuses(compile + "--preprocessor=glslang s.vert", "does not have glslang's preprocessor");
    run(compile + "s.vert -o NUL");
}

TEST_CASE_METHOD(Platforms, "the language server answers on Windows", "[.][windows]") {
    std::string messages;
    for (
        const std::string_view body : {
            R"("id": 1, "method": "initialize", "params": {"capabilities": {}})",
            R"("method": "textDocument/didOpen", "params": {"textDocument":
                 {"uri": "file:///c%3A/a.vert", "version": 1, "text": "#version 450\r\nvoid main() { nope; }"}})",
            R"("id": 2, "method": "textDocument/documentSymbol", "params": {"textDocument": {"uri": "file:///c%3A/a.vert"}})",
            R"("id": 3, "method": "shutdown")",
            R"("method": "exit")",
        }) {
        const std::string message = R"({"jsonrpc": "2.0", )" + std::string(body) + "}";
        messages += "Content-Length: " + std::to_string(message.size()) + "\r\n\r\n" + message;
    }
    write("messages", messages);
    CHECK(contains(run("wine built/windows/mspglsl-lsp.exe < messages"), R"("name":"main")"));
}

TEST_CASE_METHOD(Platforms, "the npm package works in Node and in a browser", "[.][npm]") {
    install_npm_package();
    CHECK(std::stoul(run("gzip -c node_modules/mspglsl/wasm.wasm | wc -c")) <= 800'000);
    write("readme.mjs", split(split(read("node_modules/mspglsl/README.md"), "```js\n").at(1), "```").at(0));
    CHECK(run("node readme.mjs").ends_with(" words for compute\n"));
    run("node --test api.test.mjs");
    CHECK(contains(run("node browser.mjs"), "<p>compiled 7230203</p>"));
}

TEST_CASE_METHOD(Platforms, "WebAssembly's stack holds what the limits allow", "[.][npm]") {
    install_npm_package();
    int number = 0;
    for (const LargeShader& large : large_shaders()) {
        for (const std::size_t count : {large.fitting, large.excessive.empty() ? 0 : large.excessive.back()}) {
            if (count != 0) write("large/" + std::to_string(++number) + ".comp", large.with_count(count).text);
        }
    }
    const std::string jobs = "rm -rf out; mkdir out; ls large/* | awk '{ print $0, \"-o out/\" NR }' > jobs\n";
    for (const std::string flags : {" --batch jobs --target-env=vulkan1.3", " --batch jobs --target-env=vulkan1.3 -O"})
        CHECK(run(jobs + "node batch.mjs" + flags + "; md5sum out/*") ==
              run(jobs + "mspglslc" + flags + " || true; md5sum out/*"));
}

}  // namespace mspglsl::tests
