// How diagnostics look: in the library, on the command line and in the manual.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/base/small_stack.h"
#include "harness/fixtures/cli_fixture.h"
#include "harness/modules/shader.h"
#include "mspglsl/c_api.h"
#include "support/base/limits.h"

namespace mspglsl::tests {
namespace {

std::vector<Diagnostic> diagnostics_of_body(const std::string& body, const Options& options = {}) {
    const std::string text = "#version 450\nvoid main() { vec2 v = vec2(0); int k[2] = {0, 1};\n" + body + "\n}\n";
    return compile_with_mspglsl({"a.vert", text, {}, options}).diagnostics;
}

/// The source line and the marks under it, of the one diagnostic.
std::string picture_of(const std::string& body) {
    const std::vector<Diagnostic> diagnostics = diagnostics_of_body(body);
    REQUIRE(diagnostics.size() == 1);
    const std::vector<std::string> lines = split(render(diagnostics[0]), "\n");
    return lines.at(1).substr(8) + '\n' + lines.at(2).substr(8);
}

std::string underlined_in(const std::string& body) {
    const Excerpt excerpt = diagnostics_of_body(body).at(0).excerpt;
    return excerpt.text.substr(excerpt.range_begin - excerpt.first_column, excerpt.range_end - excerpt.range_begin);
}

std::string many_times(std::string_view text, std::size_t count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

}  // namespace

TEST_CASE("a range is the token or the expression that is meant", "[diagnostics]") {
    CHECK(underlined_in("v = missing + 1.0;") == "missing");
    CHECK(underlined_in("bool b = (v.x + 1.0) * sin((v.y)) ;") == "(v.x + 1.0) * sin((v.y))");
    CHECK(underlined_in("bool b = k[k[0] + 1];") == "k[k[0] + 1]");
    CHECK(underlined_in("bool b = v.x * -1.0;") == "v.x * -1.0");
    CHECK(underlined_in("bool b = vec2(1.0, 2.0);") == "vec2(1.0, 2.0)");
    CHECK(underlined_in("bool b = k[0]++;") == "k[0]++");
    CHECK(underlined_in("v = pow(v, 2.0) + v;") == "pow(v, 2.0)");
    CHECK(underlined_in("#define TWICE(x) (2 * x)\nbool b = TWICE(v.x); // one") == "TWICE(v.x)");
    CHECK(underlined_in("bool b = v.x\n  + v.y;") == "+ v.y");
    CHECK(underlined_in("bool b = v.x + /* and\n */ v.y;") == "v.x +");
}

TEST_CASE("the marks stand under their characters, whatever the line holds", "[diagnostics]") {
    CHECK(picture_of("bool b = v.x + v.y;") == "bool b = v.x + v.y;\n         ~~~~^~~~~");
    CHECK(picture_of("\tv\t= no;\r") == "    v   = no;\n          ^~");
    CHECK(picture_of("/* é日本 */ no;") == "/* é日本 */ no;\n            ^~");
    CHECK(picture_of("/*\x1B[2J\xFF\xE2\x80*/ no;") == "/*<1B>[2J<FF><E2><80>*/ no;\n                        ^~");
    CHECK(picture_of("v =\u00A0v;") == "v =<U+00A0>v;\n   ^~~~~~~~");
    CHECK(picture_of(std::string("/*\0*/ no;", 9)) == "/*<00>*/ no;\n         ^~");
    CHECK(render({.file = "a\x1B\n", .message = "b\x07"}) == "a<1B><0A>: error: b<07>\n");
}

TEST_CASE("a message is short, however long the line and the names", "[diagnostics]") {
    const std::string filler = many_times("v = v; /* é */ ", 10000);
    const std::string picture = picture_of(filler + "v = no;" + filler);
    CHECK(picture.size() < 320);
    CHECK(picture.starts_with("..."));
    CHECK(contains(picture, "...\n"));
    CHECK(!contains(picture, "<"));
    CHECK(underlined_in(filler + "v = no;" + filler) == "no");

    const std::string name(limits::token_length, 'x');
    const std::string call = "struct " + name + " { int m; } s; sin(s" + many_times(", s", 10000) + ");";
    CHECK(render(diagnostics_of_body(call).at(0)).size() < 2000);
}

TEST_CASE("the diagnostics of a file are in the order of its lines", "[diagnostics]") {
    const std::vector<Diagnostic> diagnostics = diagnostics_of_body("v = no;\nv = ;");
    REQUIRE(diagnostics.size() == 2);
    CHECK(diagnostics[0].line == 3);
}

TEST_CASE("-Wall takes long functions on a small stack", "[diagnostics]") {
    const std::string body = "float x; float y = v.x" + many_times(" + v.y", 20000) + ";\nif (y > 0.0) y = 1.0;" +
                             many_times(" else if (y > 1.0) y = 2.0;", 5000) + " else y = x;";
    std::vector<Diagnostic> diagnostics;
    run_on_small_stack([&] { diagnostics = diagnostics_of_body(body, {.extra_warnings = {.uninitialized = true}}); });
    REQUIRE(diagnostics.size() == 1);
    CHECK(diagnostics[0].warning_name == "uninitialized");
}

TEST_CASE_METHOD(CommandLine, "-Wall finds nothing in the example shaders", "[diagnostics][cli]") {
    CHECK(run("cd '" MSPGLSL_SOURCE_DIR "/shaders'; mspglslc -fsyntax-only -Wall --target-env=vulkan1.3 *.* 2>&1")
              .empty());
    refuses("mspglslc -Wunusual s.vert", "expected one of: all uninitialized");
}

TEST_CASE_METHOD(CommandLine, "colour is for terminals, unless a flag or NO_COLOR says otherwise",
                 "[diagnostics][cli]") {
    const auto is_colored = [&](const std::string& command) {
        const std::string output =
            attempt("unset NO_COLOR; export TERM=xterm; " + command + " 2>&1 < /dev/null").output;
        REQUIRE(contains(output, "'nope' is not declared"));
        return contains(output, "\x1B[1;31merror: ");
    };
    const auto on_terminal = [](const std::string& command) { return "script -qc '" + command + "' /dev/null"; };
    CHECK(!is_colored("mspglslc bad.vert"));
    CHECK(is_colored(on_terminal("mspglslc bad.vert")));
    CHECK(!is_colored(on_terminal("NO_COLOR=1 mspglslc bad.vert")));
    CHECK(!is_colored(on_terminal("mspglslc -fno-color-diagnostics bad.vert")));
    CHECK(is_colored("NO_COLOR=1 mspglslc -fcolor-diagnostics bad.vert"));
    CHECK(!is_colored("mspglslc -fcolor-diagnostics -fdiagnostics-color=auto bad.vert"));
}

TEST_CASE_METHOD(CommandLine, "JSON is one document, for any bytes and any number of threads", "[diagnostics][cli]") {
    write("odd.vert", "#version 450\n#error \xFF\x01\\ \"é\"\n");
    const std::string command =
        "mspglslc -fdiagnostics-format=json -c bad.vert odd.vert absent.vert warns.vert s.vert -j";
    const Finished finished = attempt(command + "1");
    CHECK(finished.status == 1);
    CHECK(attempt(command + "4").errors == finished.errors);

    const nlohmann::json list = nlohmann::json::parse(finished.errors).at("diagnostics");
    REQUIRE(list.size() == 4);
    CHECK(contains(list[1]["message"].get<std::string>(), "\uFFFD\x01\\ \"é\""));
    CHECK(contains(list[2]["message"].get<std::string>(), "absent.vert"));
    CHECK(list[3]["severity"] == "warning");
    CHECK(attempt("mspglslc -fdiagnostics-format=json s.vert").errors == "{\"format_version\":1,\"diagnostics\":[]}\n");

    write("jobs", "s.vert -fdiagnostics-format=json\n");
    refuses("mspglslc --batch jobs", "belongs on the command line");
}

TEST_CASE_METHOD(CommandLine, "the manual shows real output", "[diagnostics][cli]") {
    write("light.frag", R"(#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
float falloff(vec3 position) { return 1.0 / dot(position, position); }
void main() {
    color = vec4(falloff(uv * 2.0));
}
)");
    const std::string page = read_file(MSPGLSL_SOURCE_DIR "/docs/diagnostics.md");
    const std::string shown = "$ mspglslc light.frag\n" + attempt("mspglslc light.frag").errors + "```";
    CHECK(contains(read_file(MSPGLSL_SOURCE_DIR "/README.md"), shown));
    CHECK(contains(page, shown));
    CHECK(nlohmann::json::parse(split(split(page, "```json\n").at(1), "```").at(0)) ==
          nlohmann::json::parse(attempt("mspglslc -fdiagnostics-format=json light.frag").errors));
}

TEST_CASE("the C API gives warnings, ranges and the rendered text", "[diagnostics]") {
    const std::string text = "#version 450\nvoid main() { int unused; }\n";
    mspglsl_compiler* compiler = mspglsl_compiler_create();
    mspglsl_options* options = mspglsl_options_create();
    CHECK(mspglsl_options_set(options, MSPGLSL_OPTION_WARN_UNUSED_VARIABLE, 1));
    mspglsl_result* result =
        mspglsl_compile(compiler, "a.vert", text.data(), text.size(), MSPGLSL_STAGE_UNSTATED, options);
    const mspglsl_diagnostic* diagnostic = mspglsl_result_diagnostic(result, 0);
    REQUIRE(diagnostic != nullptr);
    CHECK(std::string(mspglsl_diagnostic_warning_name(diagnostic)) == "unused-variable");
    CHECK(std::string(mspglsl_diagnostic_excerpt(diagnostic, nullptr, nullptr, nullptr)) ==
          "void main() { int unused; }");
    CHECK(mspglsl_diagnostic_range_begin(diagnostic) == 19);
    CHECK(mspglsl_diagnostic_range_end(diagnostic) == 25);

    std::string rendered(mspglsl_diagnostic_render(diagnostic, false, nullptr, 0), ' ');
    mspglsl_diagnostic_render(diagnostic, false, rendered.data(), rendered.size() + 1);
    CHECK(rendered ==
          "a.vert:2:19: warning: the variable 'unused' is never used [-Wunused-variable]\n"
          "    2 | void main() { int unused; }\n"
          "      |                   ^~~~~~\n");
    mspglsl_diagnostic_render(diagnostic, false, rendered.data(), 3);
    CHECK(rendered.find('\0') == 2);
    mspglsl_result_destroy(result);
    mspglsl_options_destroy(options);
    mspglsl_compiler_destroy(compiler);
}

}  // namespace mspglsl::tests
