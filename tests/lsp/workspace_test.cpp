// Headers, flags and the protocol itself.
#include "harness/fixtures/editor.h"

namespace mspglsl::tests {
namespace {

constexpr const char* includer =
    "#version 450\n#define SCALE 2.0\n#include \"scale.h\"\nvoid main() { gl_PointSize = scaled(1.0); }\n";
constexpr const char* scale_header = "float scaled(float x) { return x * SCALE; }\n";

}  // namespace

TEST_CASE_METHOD(Editor, "an unsaved header counts, and its errors show at the #include too", "[lsp]") {
    open("a.vert", includer);
    CHECK_THAT(faults("a.vert"), Catch::StartsWith("2:9-18 "));
    open("scale.h", scale_header);
    CHECK(faults("a.vert").empty());
    CHECK(faults("scale.h").empty());

    replace("scale.h", "x *", "y *");
    CHECK_THAT(faults("scale.h"), Catch::StartsWith("0:31-32 'y'"));
    CHECK_THAT(faults("a.vert"), Catch::StartsWith("2:") && Catch::Contains("scale.h: 'y'"));
    CHECK(files().empty());

    write("scale.h", scale_header);
    notify("textDocument/didClose", {{"textDocument", {{"uri", uri("scale.h")}}}});
    CHECK(faults("a.vert").empty());
}

TEST_CASE_METHOD(Editor, "a header is checked alone, unless a shader that includes it is open or listed", "[lsp]") {
    write("a.vert", includer);
    open("scale.h", scale_header);
    CHECK_THAT(faults("scale.h"), Catch::StartsWith("0:35-40 'SCALE'"));
    SECTION("open") { open("a.vert", includer); }
    SECTION("listed") { write("mspglsl.batch", "a.vert -o a.spv\n"); }
    SECTION("mended") { replace("scale.h", "SCALE", "2.0"); }
    CHECK(faults("scale.h").empty());
}

TEST_CASE_METHOD(Editor, "flags come from the settings or the batch file", "[lsp]") {
    write("lib/size.h", "const float size = SIZE;\n");
    open("a.vert", "#version 450\n#include <size.h>\nvoid main() { gl_PointSize = size; }\n");
    CHECK_FALSE(faults("a.vert").empty());
    SECTION("at the start") { initialization["initializationOptions"]["flags"] = {"-Ilib", "-DSIZE=1"}; }
    SECTION("later") {
        notify("workspace/didChangeConfiguration", {{"settings", {{"mspglsl", {{"flags", "-I lib -DSIZE=1"}}}}}});
    }
    SECTION("in a batch file") {
        initialization["initializationOptions"]["batchFile"] = "shaders.txt";
        write("shaders.txt", "a.vert -Ilib -DSIZE=1 -o a.spv\n");
    }
    CHECK(faults("a.vert").empty());
    CHECK_FALSE(contains(files(), "spv"));
}

TEST_CASE_METHOD(Editor, "without flags, no API's shader gets a false error", "[lsp]") {
    open("gl.frag", "#version 330\nuniform vec4 tint;\nout vec4 color;\nvoid main() { color = tint; }\n");
    open("web.frag",
         "precision mediump float;\nvarying vec2 uv;\nuniform sampler2D t;\nvoid main() { gl_FragColor = texture2D(t, "
         "uv); }\n");
    open("vulkan.vert",
         "#version 450\nlayout(push_constant) uniform P { float size; };\nvoid main() { gl_PointSize = size * "
         "gl_VertexIndex; }\n");
    for (const auto& [name, text] : texts) CHECK(faults(name).empty());
    initialization["initializationOptions"]["flags"] = "--target-env=vulkan1.0";
    CHECK_FALSE(faults("gl.frag").empty());
}

TEST_CASE_METHOD(Editor, "positions count the encoding's units, whatever ends the lines", "[lsp]") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const bool is_utf8 = GENERATE(false, true);
    if (is_utf8) initialization["capabilities"]["general"]["positionEncodings"] = {"utf-8", "utf-16"};
    open("a.vert", "\uFEFF#version 450" + end + "void main() {" + end + "/*é😀*/ nope = 1; }");
    const Json range = diagnostics("a.vert").at(0).at("range");
    CHECK(span(range) == (is_utf8 ? "2:11-15" : "2:8-12"));
    notify("textDocument/didChange", {{"textDocument", {{"uri", uri("a.vert")}}},
                                      {"contentChanges", Json::array({{{"range", range}, {"text", "gl_PointSize"}}})}});
    CHECK(faults("a.vert").empty());
}

TEST_CASE_METHOD(Editor, "a URI comes back as the editor spelt it", "[lsp]") {
    const std::string folder = GENERATE("file:///c%3A/My%20Game/%C3%A9/", "file:///C:/game/");
    notify("textDocument/didOpen", {{"textDocument", {{"uri", folder + "scale.h"}, {"text", scale_header}}}});
    notify("textDocument/didOpen", {{"textDocument", {{"uri", folder + "a.vert"}, {"text", includer}}}});
    const Json place{{"textDocument", {{"uri", folder + "a.vert"}}}, {"position", {{"line", 3}, {"character", 30}}}};
    CHECK(ask("definition", place).at("uri") == folder + "scale.h");
}

TEST_CASE_METHOD(Editor, "a malformed message gets an error, and the server lives on", "[lsp]") {
    const auto [message, code] = GENERATE(table<std::string, int>({
        {framed("{nope"), -32700},
        {framed("\"\xff\""), -32700},
        {"Content-Length: many\r\n\r\n", -32700},
        {"Content-Length: 99999999999\r\n\r\n", -32700},
        {framed("[]"), -32600},
        {framed(std::string(100000, '[') + std::string(100000, ']')), -32600},
        {framed(R"({"id": 1, "method": 7})"), -32600},
        {framed(R"({"id": 1, "method": "nope"})"), -32601},
        {framed(R"({"id": 1, "method": "textDocument/hover"})"), -32602},
        {framed(R"({"id": 1, "method": "textDocument/hover", "params": {"textDocument": {"uri": "file:///x"}}})"),
         -32602},
    }));
    conversation += message;
    open("a.vert", "#version 450\nvoid main() { nope; }");
    CHECK(messages().at(0).at("error").at("code") == code);
    CHECK(diagnostics("a.vert").size() == 1);
}

TEST_CASE_METHOD(Editor, "Neovim works with the manual's lines", "[lsp]") {
    write("mspglsl.batch", "");
    write("light.h", "struct Light { vec3 position; float power; };\n");
    write("a.frag", R"(#version 450
#include "light.h"
layout(binding = 0) uniform Scene { Light light; };
layout(location = 0) out float color;
void main() { color = light.power + nope; }
)");
    write("../init.lua", code_in_manual("editors.md", "lua"));
    const std::string found =
        run("HOME=$PWD/.. timeout 120 nvim --headless -n -i NONE -u ../init.lua a.frag -S '" MSPGLSL_SOURCE_DIR
            "/tests/lsp/neovim.lua'");
    CHECK(found ==
          "error: 4:36\nhover: float power\ndefinition: light.h:0:36\ncompletion: position power\nerrors left: 0\n");
    CHECK(contains(read("a.frag"), "light.watts + 1.0"));
    CHECK(contains(read("light.h"), "float watts;"));
}

}  // namespace mspglsl::tests
