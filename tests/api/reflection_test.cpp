// Reflection: against values worked out by the layout rules, and against what SPIRV-Cross reads in the same modules.
#include <nlohmann/json.hpp>

#include "harness/fixtures/cli_fixture.h"
#include "mspglsl/compiler.h"

namespace mspglsl::tests {
namespace {

using Json = nlohmann::json;

reflection::Module reflected(const std::string& name, const std::string& text) {
    const Result result = Compiler().compile({name, "#version 450\n" + text}, {.reflect = true});
    REQUIRE(result.diagnostics.empty());
    return result.reflection.value();
}

// A member's dimensions as SPIRV-Cross lists them: innermost first.
std::vector<std::uint32_t> lengths_inside_out(const Json& type) {
    std::vector<std::uint32_t> lengths;
    for (const Json& dimension : type["dimensions"])
        lengths.insert(lengths.begin(), dimension["length"]["value"].get<std::uint32_t>());
    return lengths;
}

void compare_struct(const Json& ours, const Json& our_type, const Json& theirs, const Json& their_type) {
    const Json& members = ours["structs"][our_type["struct_index"].get<std::size_t>()]["members"];
    const Json& their_members = theirs["types"][their_type.get<std::string>()]["members"];
    REQUIRE(members.size() == their_members.size());
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Json& type = members[index]["type"];
        const Json& their = their_members[index];
        CHECK(members[index]["name"] == their["name"]);
        CHECK(members[index]["offset"] == their["offset"]);
        CHECK(type.value("matrix_stride", 0) == their.value("matrix_stride", 0));
        CHECK(type.value("row_major", false) == their.value("row_major", false));
        if (!type["dimensions"].empty()) CHECK(type["dimensions"][0]["stride"] == their["array_stride"]);
        if (their.value("array_size_is_literal", Json{true})[0]) {
            CHECK(lengths_inside_out(type) == their.value("array", std::vector<std::uint32_t>()));
        }
        if (type.contains("struct_index")) compare_struct(ours, type, theirs, their["type"]);
    }
}

void compare_resources(const Json& ours, const Json& theirs) {
    const std::map<std::string, std::string> kinds{
        {"ubos", "uniform_buffer"},  {"ssbos", "storage_buffer"},          {"textures", "combined_image_sampler"},
        {"images", "storage_image"}, {"separate_images", "sampled_image"}, {"separate_samplers", "sampler"}};
    std::size_t compared = 0;
    for (const auto& [their_kind, kind] : kinds) {
        for (const Json& their : theirs.value(their_kind, Json::array())) {
            const auto our =
                std::find_if(ours["resources"].begin(), ours["resources"].end(), [&](const Json& resource) {
                    return resource["set"] == their["set"] && resource["binding"] == their["binding"];
                });
            REQUIRE(our != ours["resources"].end());
            ++compared;
            CHECK(our->at("descriptor_type") == kind);
            CHECK(our->at("readable") == !their.value("writeonly", false));
            if (kind.starts_with("storage")) CHECK(our->at("writable") == !their.value("readonly", false));
            if (kind.ends_with("buffer")) compare_struct(ours, our->at("type"), theirs, their["type"]);
        }
    }
    CHECK(compared == ours["resources"].size());
}

std::map<std::string, int> locations_by_name(const Json& varyings) {
    std::map<std::string, int> locations;
    for (const Json& varying : varyings) {
        // SPIRV-Cross lists a block as one, at its first location.
        const auto name = varying["name"].get<std::string>();
        locations.try_emplace(name.substr(0, name.find('.')), varying["location"].get<int>());
    }
    return locations;
}

}  // namespace

TEST_CASE("reflection gives the layout of blocks", "[reflection]") {
    const reflection::Module module = reflected("a.comp", R"(
        layout(local_size_x = 8, local_size_y_id = 3) in;
        layout(constant_id = 1) const int N = -2;
        struct Item { vec3 position; float weights[2]; };
        layout(set = 1, binding = 2) uniform Scene { Item first; layout(row_major) mat2x3 frame; } scenes[6];
        layout(binding = 0) readonly buffer Items { bool sorted; Item items[]; };
        layout(push_constant) uniform Push { layout(offset = 16) vec3 scale; };
        void main() {})");
    const auto size = module.entry_points.at(0).workgroup_size.value();
    CHECK((size[0].value == 8 && !size[0].specialized && size[1].constant_id == 3U));
    CHECK(module.specialization_constants.at(1).default_bits == 0xfffffffe);
    CHECK((module.push_constants.at(0).offset == 16 && module.push_constants.at(0).size == 12));

    const reflection::Resource& scenes = module.resources.at(0);
    CHECK((scenes.set == 1 && scenes.binding == 2 && scenes.count == 6 && !scenes.writable));
    const reflection::Struct& scene = module.structs.at(scenes.type.struct_index.value());
    CHECK((scene.size == 96 && scene.members.at(1).offset == 48 && scene.members.at(1).type.row_major));

    const reflection::Member& items = module.structs.at(module.resources.at(1).type.struct_index.value()).members.at(1);
    CHECK((items.offset == 16 && items.size == 0 && items.type.dimensions.at(0).stride == 32));
    // One struct, under std140 and under std430.
    CHECK(module.structs.at(scene.members.at(0).type.struct_index.value()).members.at(1).offset == 16);
    CHECK(module.structs.at(items.type.struct_index.value()).members.at(1).offset == 12);
}

TEST_CASE("reflection names the stages that reach a resource", "[reflection]") {
    const reflection::Module module = reflected("p.glsl", R"(
        layout(binding = 0) uniform sampler2D both;
        layout(binding = 1) uniform sampler2D late;
        layout(binding = 2) uniform sampler2D never;
        vec4 shade() { for (;;) { vec4 texel = texture(late, vec2(0)); return texel; } }
        #pragma stage vertex
        layout(location = 2) out Link { mat2 frame; float fog; };
        void main() { gl_Position = texture(both, vec2(0)); }
        #pragma stage fragment
        void main() { if (texture(both, vec2(0)) == shade()) discard; })");
    REQUIRE(module.resources.size() == 3);
    CHECK(module.resources[0].stages == std::vector{Stage::Vertex, Stage::Fragment});
    CHECK(module.resources[1].stages == std::vector{Stage::Fragment});
    CHECK(module.resources[2].stages.empty());
    const std::vector<reflection::Varying>& outputs = module.entry_points.at(0).outputs;
    CHECK((outputs.size() == 2 && outputs.back().name == "Link.fog" && outputs.back().location == 4));
}

// The validator takes this for an overlap, so it cannot be among the shaders that run.
TEST_CASE("with HLSL's offsets a member uses the rest of a matrix's last column", "[reflection]") {
    const Result result = Compiler().compile(
        {"a.comp", "#version 450\nlayout(binding = 0) uniform U { mat3 m; uint c; };\nvoid main() {}"},
        {.reflect = true, .hlsl_offsets = true});
    CHECK(result.reflection.value().structs.at(0).members.at(1).offset == 44);
}

TEST_CASE("reflection follows references, and comes on request only", "[reflection]") {
    const std::string text = R"(#extension GL_EXT_buffer_reference : require
        layout(buffer_reference) buffer Node { int value; Node next; };
        layout(push_constant) uniform Push { Node head; };
        void main() {})";
    const reflection::Module module = reflected("a.comp", text);
    const reflection::Member& next = module.structs.at(1).members.at(1);
    CHECK((next.offset == 8 && next.size == 8 && next.type.is_reference && next.type.struct_index == 1U));
    CHECK_FALSE(Compiler().compile({"a.comp", "#version 450\n" + text}).reflection.has_value());
}

TEST_CASE_METHOD(CommandLine, "--reflect agrees with SPIRV-Cross", "[cli]") {
    for (const std::string file :
         {"pbr.frag", "forward.frag", "skinning.vert", "culling.comp", "particles.comp", "blur.comp"}) {
        INFO(file);
        run("mspglslc '" MSPGLSL_SOURCE_DIR "/shaders/" + file + "' -o m.spv --reflect m.json");
        const Json ours = Json::parse(read("m.json"));
        const Json theirs = Json::parse(run("spirv-cross --reflect --output /dev/stdout m.spv"));
        CHECK(ours["format_version"] == 1);
        compare_resources(ours, theirs);
        for (const Json& range : ours["push_constants"])
            compare_struct(ours, range["type"], theirs, theirs["push_constants"][0]["type"]);
        for (const char* side : {"inputs", "outputs"}) {
            CHECK(locations_by_name(ours["entry_points"][0][side]) ==
                  locations_by_name(theirs.value(side, Json::array())));
        }
        CHECK(ours["specialization_constants"].size() ==
              theirs.value("specialization_constants", Json::array()).size());
    }
}

TEST_CASE_METHOD(CommandLine, "--reflect describes one module that compiled", "[cli]") {
    refuses("mspglslc bad.vert -o bad.spv --reflect bad.json", "error");
    refuses("mspglslc -c s.vert i.frag --reflect two.json", "--reflect");
    refuses("mspglslc -E s.vert --reflect none.json", "--reflect");
    refuses("mspglslc s.vert -o s.spv --reflect s.vert", "would overwrite");
    CHECK(Json::parse(run(
              "mspglslc -fsyntax-only s.vert -fentry-point='a\"b' --reflect -"))["entry_points"][0]["name"] == "a\"b");
}

TEST_CASE_METHOD(CommandLine, "on OpenGL, a resource tells its location if it has one", "[reflection][cli]") {
    write("m.frag",
          "#version 450\nstruct M { vec4 tint; sampler2D map; }; uniform vec2 first; uniform M material;\n"
          "layout(binding = 1) uniform U { vec4 u; }; void main() {}");
    run("mspglslc --target-env=opengl -fauto-map-locations m.frag -o m.spv --reflect m.json");
    const Json resources = Json::parse(read("m.json"))["resources"];
    CHECK(resources[0]["location"] == 1);
    CHECK(resources[0]["binding"] == 0);
    CHECK(!resources[1].contains("location"));
}

TEST_CASE("reflection has the format of an image and the size of shared memory", "[reflection]") {
    const reflection::Module module = reflected(
        "a.comp",
        "layout(binding = 0, rg16f) uniform image2D stated; layout(binding = 1) writeonly uniform image2D any;\n"
        "shared float first; shared vec3 second[2]; shared mat4 idle;\n"
        "void main() { first = second[1].x; }");
    CHECK(module.resources.at(0).format == "rg16f");
    CHECK_FALSE(module.resources.at(1).format);
    CHECK(module.entry_points.at(0).shared_memory_size == 16 + 2 * 16);
    CHECK_FALSE(reflected("a.vert", "void main() {}").entry_points.at(0).shared_memory_size);
}

}  // namespace mspglsl::tests
