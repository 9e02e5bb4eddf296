// What the language server answers about one shader and its header.
#include <set>

#include "harness/fixtures/editor.h"

namespace mspglsl::tests {
namespace {

struct LitShader : Editor {
    LitShader() {
        write("light.h", R"(#define SQUARE(x) ((x) * (x))
// Where it is, and *how* <b>bright</b>.
struct Light {
    vec3 position;
    float power;  // In watts.
};
float falloff(Light light, vec3 at) { return light.power / SQUARE(distance(at, light.position)); }
float falloff(float range) { return 1.0 / range; }
)");
        open("a.frag", R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "light.h"
layout(binding = 0) uniform Scene { float time; Light light; };
layout(location = 0) out mediump vec4 color;
const int count = 3 * 4;
#if 0
float unseen;
#endif
void main() {
    float power = SQUARE(time) + count;
    color = vec4(falloff(light, gl_FragCoord.xyz), mix(power, light.power, 0.5), 0, 1);
}
)");
    }

    std::string hover(const std::string& cursor) {
        const Json answer = ask("hover", place("a.frag", cursor));
        return answer.is_null() ? "" : answer.at("contents").at("value");
    }

    std::set<std::string> offers(const std::string& cursor) {
        std::set<std::string> labels;
        for (const Json& item : ask("completion", place("a.frag", cursor)))
            labels.insert(item.at("label").get<std::string>());
        return labels;
    }

    std::string where(const Json& location) const {
        return location.at("uri").get<std::string>().substr(uri("").size()) + ':' + span(location["range"]);
    }

    Json rename(const std::string& cursor, const std::string& name) {
        Json parameters = place("a.frag", cursor);
        parameters["newName"] = name;
        return ask("rename", parameters);
    }
};

}  // namespace

TEST_CASE_METHOD(LitShader, "diagnostics follow each edit, with ranges, notes and -Wall", "[lsp]") {
    CHECK(faults("a.frag").empty());
    replace("a.frag", "+ count;", "+ cuont; int idle;");
    CHECK_THAT(faults("a.frag"), Catch::StartsWith("10:33-38 'cuont'"));
    replace("a.frag", "cuont", "count");
    CHECK(diagnostics("a.frag").at(0).at("code") == "unused-variable");
    CHECK(diagnostics("a.frag").at(0).at("severity") == 2);
    replace("a.frag", "idle", "power");
    CHECK(where(diagnostics("a.frag").at(0).at("relatedInformation").at(0).at("location")) == "a.frag:10:10-15");
}

TEST_CASE_METHOD(LitShader, "each suggestion has a fix that mends the fault", "[lsp]") {
    const auto [good, bad] = GENERATE(table<std::string, std::string>({
        {"count;", "cuont;"},
        {"light.power", "light.pwoer"},
        {"+ count;", "+ count"},
        {"+ count;", "+ subgroupAdd(count);"},
        {"+ count;", "+ count; int whole = power; color.a = whole;"},
        {"+ count;", "+ count; if (power = 1.0) discard;"},
        {"#include", "#inculde"},
    }));
    INFO(bad);
    replace("a.frag", good, bad);
    const Json fixes = ask(
        "codeAction", {{"textDocument", {{"uri", uri("a.frag")}}}, {"range", diagnostics("a.frag").at(0).at("range")}});
    open("a.frag", edited("a.frag", fixes.at(0).at("edit")));
    CHECK(faults("a.frag").empty());
}

TEST_CASE_METHOD(LitShader, "hover tells what a name is", "[lsp]") {
    using Catch::Contains;
    CHECK_THAT(hover("co|lor = "), Contains("layout(location = 0) out mediump vec4 color"));
    CHECK_THAT(hover("+ |count"), Contains("const int count = 12"));
    CHECK_THAT(hover("falloff(li|ght"), Contains("Light light") && Contains("offset 16, size 16"));
    CHECK_THAT(hover("light.power|"), Contains("float power") && Contains("In watts."));
    CHECK_THAT(hover("Li|ght light"), Contains(R"(Where it is, and \*how\* \<b\>bright\</b\>.)"));
    CHECK_THAT(hover("SQU|ARE"), Contains("((time) * (time))"));
    CHECK_THAT(hover("fall|off"), Contains("float falloff(Light light, vec3 at)"));
    CHECK_THAT(hover("m|ix"), Contains("vec mix(vec, vec, float)"));
    CHECK_THAT(hover("gl_Frag|Coord"), Contains("vec4 gl_FragCoord"));
    CHECK(hover("0.|5").empty());
    replace("a.frag", "mix", "subgroupAdd");
    CHECK_THAT(hover("subgroup|Add"), Contains(R"(GL\_KHR\_shader\_subgroup\_arithmetic)"));
}

TEST_CASE_METHOD(LitShader, "navigation crosses includes and macros", "[lsp]") {
    CHECK(where(ask("definition", place("a.frag", "fall|off"))) == "light.h:6:6-13");
    CHECK(where(ask("definition", place("a.frag", "SQU|ARE"))) == "light.h:0:8-14");
    CHECK(where(ask("definition", place("a.frag", "SQUARE(t|ime"))) == "a.frag:3:42-46");
    CHECK(where(ask("definition", place("a.frag", "lig|ht.h"))) == "light.h:0:0-0");
    CHECK(where(ask("definition", place("a.frag", "Li|ght light"))) == "light.h:2:7-12");
    CHECK(ask("definition", place("a.frag", "m|ix")).is_null());

    std::string uses;
    for (const Json& use : ask("references", place("a.frag", "light.p|ower"))) uses += where(use) + ' ';
    CHECK(uses == "light.h:4:10-15 light.h:6:51-56 a.frag:11:68-73 ");

    const Json links = ask("documentLink", place("a.frag", "|"));
    CHECK(span(links.at(0).at("range")) == "2:9-18");
    CHECK(links.at(0).at("target") == uri("light.h"));

    std::string outline;
    for (const Json& symbol : ask("documentSymbol", place("a.frag", "|")))
        outline += symbol.at("name").get<std::string>() + std::to_string(symbol.value("children", Json()).size()) + ' ';
    CHECK(outline == "Scene2 color0 count0 main0 ");
}

TEST_CASE_METHOD(LitShader, "a rename changes the name and not its namesakes, or is refused", "[lsp]") {
    const Json member = rename("light.p|ower", "watts");
    CHECK(contains(edited("a.frag", member), "mix(power, light.watts, 0.5)"));
    CHECK(contains(edited("light.h", member), "float watts;"));
    CHECK(contains(edited("light.h", member), "light.watts / "));
    CHECK(contains(edited("light.h", rename("SQU|ARE", "SQ")), "/ SQ(distance"));
    CHECK(contains(edited("light.h", rename("fall|off", "fade")), "float falloff(float range)"));

    CHECK(rename("mix(p|ower", "time") == "'time' is in use in " + path("a.frag"));
    CHECK(rename("light.p|ower", "position") == "'position' is in use in " + path("a.frag"));
    CHECK(rename("mix(p|ower", "vec3") == "'vec3' is not a name that a shader can declare");
    CHECK(rename("m|ix", "blend") == "only what a file declares can be renamed");
}

TEST_CASE_METHOD(LitShader, "completion offers what may stand at the cursor", "[lsp]") {
    CHECK(offers("light.|power") == std::set<std::string>{"position", "power"});
    CHECK(offers("Coord.|xyz").contains("rgba"));
    CHECK(offers("layout(|location").contains("binding"));
    CHECK(offers("#extension |").contains("GL_EXT_ray_query"));
    CHECK(offers("#|if").contains("define"));

    const std::set<std::string> names = offers("mix(|power");
    for (const char* name : {"power", "time", "count", "falloff", "Light", "SQUARE", "dFdx", "gl_FragCoord", "vec3"})
        CHECK(names.contains(name));
    for (const char* name : {"unseen", "range", "gl_Position", "EmitVertex", "subgroupAdd"})
        CHECK_FALSE(names.contains(name));
    CHECK_FALSE(offers("{\n|    float power").contains("power"));
    replace("a.frag", "450", "330");
    CHECK_FALSE(offers("mix(|power").contains("imageLoad"));
}

TEST_CASE_METHOD(LitShader, "signature help marks the argument being typed", "[lsp]") {
    const Json help = ask("signatureHelp", place("a.frag", "falloff(light, |"));
    CHECK(help.at("signatures").size() == 2);
    CHECK(help["signatures"].at(help.at("activeSignature").get<std::size_t>()).at("label") ==
          "float falloff(Light light, vec3 at)");
    CHECK(help.at("activeParameter") == 1);
    CHECK(ask("signatureHelp", place("a.frag", "light.power, |")).at("activeParameter") == 2);
}

TEST_CASE_METHOD(LitShader, "semantic tokens colour names, and mark the branches that are left out", "[lsp]") {
    const std::string output = play();
    const std::size_t body = output.find('{');
    const Json legend = Json::parse(output.substr(body, output.find("Content-Length", body) - body))
                            .at("/result/capabilities/semanticTokensProvider/legend"_json_pointer);
    const std::vector<std::size_t> data = ask("semanticTokens/full", place("a.frag", "|")).at("data");
    const std::vector<std::string> lines = split(texts["a.frag"], "\n");
    std::map<std::string, std::string> colours;
    for (std::size_t at = 0, line = 0, column = 0; at < data.size(); at += 5) {
        line += data[at];
        column = data[at + 1] + (data[at] == 0 ? column : 0);
        std::string& colour = colours[lines.at(line).substr(column, data[at + 2])] =
            legend["tokenTypes"].at(data[at + 3]);
        for (std::size_t bit = 0; bit < legend["tokenModifiers"].size(); ++bit) {
            if ((data[at + 4] >> bit & 1) != 0) colour += ' ' + legend["tokenModifiers"][bit].get<std::string>();
        }
    }
    CHECK(colours["falloff"] == "function");
    CHECK(colours["mix"] == "function defaultLibrary");
    CHECK(colours["Light"] == "struct");
    CHECK(colours["SQUARE"] == "macro");
    CHECK(colours["count"] == "variable readonly");
    CHECK(colours["float unseen;"] == "comment inactive");
}

TEST_CASE_METHOD(LitShader, "the rest of a broken file still answers", "[lsp]") {
    const auto [good, bad] = GENERATE(table<std::string, std::string>({
        {"#if 0", "#include \"missing.h\"\n#if 0"},
        {"#if 0", "#bogus\n#if 0"},
        {"#if 0", "#if (\n#endif\n#if 0"},
        {"#if 0", "vec3 half_typed(\n;\n#if 0"},
        {"#if 0", "float broken() { return 1 +; $ }\n#if 0"},
        {"+ count;", "+ count; if (light. "},
        {", 0, 1);\n}\n", ","},
    }));
    INFO(bad);
    replace("a.frag", good, bad);
    CHECK_FALSE(faults("a.frag").empty());
    CHECK(contains(hover("+ |count"), "count = 12"));
    CHECK(where(ask("definition", place("a.frag", "light.p|ower"))) == "light.h:4:10-15");
    CHECK(offers("light.|power") == std::set<std::string>{"position", "power"});
}

}  // namespace mspglsl::tests
