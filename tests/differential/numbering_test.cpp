// Automatic bindings and locations, and the shifts, against glslang's and glslc's over random declarations and flags.
#include <fmt/core.h>

#include <cstring>
#include <map>
#include <set>
#include <span>

#include "harness/base/random.h"
#include "harness/base/tools.h"
#include "harness/fixtures/cli_fixture.h"
#include "harness/modules/module.h"

namespace mspglsl::tests {
namespace {

constexpr int cases_for_each_program = 60;

enum class Api { Vulkan, Relaxed, OpenGl };

// In both texts `$` is the name. `[]` stands for an array's size or index, or for nothing. The use is a float.
struct Kind {
    std::string_view declaration;
    std::string_view use;
    bool takes_binding = true;
};

constexpr Kind common_kinds[] = {
    {"uniform sampler2D $[];", "textureLod($[], vec2(0), 0.0).x"},
    {"uniform samplerBuffer $[];", "texelFetch($[], 0).x"},
    {"layout(r32f) readonly uniform image2D $[];", "imageLoad($[], ivec2(0)).x"},
    {"layout(r32f) readonly uniform imageBuffer $[];", "imageLoad($[], 0).x"},
    {"uniform U$ { float m; } $[];", "$[].m"},
    {"readonly buffer B$ { float m; } $[];", "$[].m"},
    {"uniform $ { float m$; };", "m$"},
};
constexpr Kind vulkan_kinds[] = {
    {"uniform texture2D $[];", "texelFetch($[], ivec2(0), 0).x"},
    {"uniform textureBuffer $[];", "texelFetch($[], 0).x"},
};
constexpr Kind loose_kinds[] = {
    {"uniform mat3 $[];", "$[][0].x", false},
    {"uniform Plain $[];", "$[].a", false},
};
constexpr Kind opengl_kinds[] = {{"uniform Material $[];", "textureLod($[].map, $[].at, 0.0).x", false}};

// `@` is the operand. glslang leaves some of them out as dead.
struct Use {
    std::string_view global;
    std::string_view statement;
    bool is_live;
};

constexpr Use uses[] = {
    {"", "sum += @;", true},
    {"", "sum += @;", true},
    {"float f$() { return @; }", "sum += f$();", true},
    {"float g$ = @;", "sum += g$;", true},
    {"", "if (no) {} else sum += @;", true},
    {"", "if (special) sum += @;", true},
    {"", "while (no) sum += @;", true},
    {"", "if (no && @ > 0.0) sum = 1.0;", true},
    {"", "switch (1) { case 1: { break; } case 2: sum += @; }", true},
    {"", "switch (3) { case 1: break; default: sum += @; }", true},
    {"", "", false},
    {"float f$() { return @; }", "", false},
    {"float g$ = @;", "", false},
    {"float f$() { return @; }", "if (no) sum += f$();", false},
    {"", "sum += no ? @ : sum;", false},
    {"", "switch (1) { default: sum += @; case 1: break; case 2: sum += @; }", false},
};

std::string with(std::string_view text, std::string_view mark, std::string_view replacement) {
    std::string result;
    for (const std::string& piece : split(text, mark)) result += piece + std::string(replacement);
    return result.substr(0, result.size() - replacement.size());
}

// A vertex shader, and flags that number it.
class Case {
public:
    Case(int seed, bool is_glslc) : random_(static_cast<uint64_t>(seed)), is_glslc_(is_glslc) {
        api_ = random_.chance(45) ? Api::OpenGl : !is_glslc && random_.chance(25) ? Api::Relaxed : Api::Vulkan;
        for (int count = random_.between(2, 9); count > 0; --count) add_uniform("u" + std::to_string(count));
        for (int count = random_.between(0, 5); count > 0; --count) add_varying("v" + std::to_string(count));
        choose_flags();
    }

    [[nodiscard]] std::string text() const {
        return "#version 450\n" +
               std::string(api_ == Api::OpenGl ? "" : "#extension GL_EXT_samplerless_texture_functions : require\n") +
               "struct Plain { float a; vec2 b[2]; }; struct Material { vec2 at; sampler2D map; };\n"
               "const bool no = false; layout(constant_id = 0) const bool special = false;\n" +
               globals_ + "void main() {\nfloat sum = 0.0;\n" + body_ + "gl_Position = vec4(sum);\n}\n";
    }
    [[nodiscard]] const std::string& flags() const { return flags_; }
    [[nodiscard]] bool is_dead(const std::string& name) const { return !live_.contains(name); }

private:
    void add_uniform(const std::string& name) {
        std::vector<Kind> kinds(std::begin(common_kinds), std::end(common_kinds));
        const auto allow = [&](std::span<const Kind> more) { kinds.insert(kinds.end(), more.begin(), more.end()); };
        allow(api_ == Api::OpenGl ? std::span<const Kind>(opengl_kinds) : vulkan_kinds);
        // Debian 12's peers spend a binding on each loose uniform.
        if (api_ != Api::Vulkan && has_current_tools()) allow(loose_kinds);
        const Kind kind = random_.pick(kinds);

        if (kind.takes_binding && random_.chance(30))
            globals_ += fmt::format("layout(binding = {}) ", random_.between(0, 7));
        if (kind.takes_binding && api_ != Api::OpenGl && random_.chance(30))
            globals_ += fmt::format("layout(set = {}) ", random_.between(0, 1));
        if (api_ == Api::OpenGl && !contains(kind.declaration, "{") && random_.chance(20))
            globals_ += fmt::format("layout(location = {}) ", next_stated_uniform_ += 10);
        const bool is_array = random_.chance(30);
        const std::string size = is_array ? fmt::format("[{}]", random_.between(2, 3)) : "";
        globals_ += with(with(kind.declaration, "[]", size), "$", name) + '\n';

        // Debian 12's peers take every case of a switch for live, unlike the last row.
        const Use use = random_.pick(std::span(uses).first(std::size(uses) - (has_current_tools() ? 0 : 1)));
        const std::string operand = with(kind.use, "[]", is_array ? "[1]" : "");
        globals_ += with(with(use.global, "@", operand), "$", name) + '\n';
        // The order of use must not matter.
        body_.insert(0, with(with(use.statement, "@", operand), "$", name) + '\n');
        if (use.is_live) live_.insert({name, kind.takes_binding ? name : "gl_DefaultUniformBlock"});
    }

    // Stated locations lie beyond the automatic ones, since the peers would let them overlap.
    void add_varying(const std::string& name) {
        constexpr const char* types[] = {"float", "vec4", "mat3", "dvec2", "vec2[3]"};
        if (random_.chance(25)) globals_ += fmt::format("layout(location = {}) ", next_stated_varying_ += 3);
        const bool is_wide = api_ == Api::OpenGl && random_.chance(15);
        globals_ += fmt::format("{} {} {};\n", random_.chance(50) ? "in" : "out",
                                is_wide ? "dvec4" : random_.pick(types), name);
        if (random_.chance(70)) body_ += name + ";\n";
        live_.insert(name);
    }

    void choose_flags() {
        constexpr const char* glslc_targets[] = {"", "", "--target-env=opengl"};
        constexpr const char* glslang_targets[] = {"-V", "-V -R", "-G"};
        flags_ = (is_glslc_ ? glslc_targets : glslang_targets)[static_cast<size_t>(api_)];
        flags_ += is_glslc_ ? " -fauto-bind-uniforms -fauto-map-locations" : " --amb --aml";
        if (api_ == Api::Vulkan && random_.chance(15))
            flags_ += is_glslc_ ? " -fauto-combined-image-sampler" : " --auto-sampled-textures";
        // Debian 12's peers move combined samplers with the textures.
        std::vector<std::string> shifts = split_words(is_glslc_ ? "ubo ssbo image" : "sub sbb sib");
        if (has_current_tools()) shifts.emplace_back(is_glslc_ ? "texture" : "stb");
        if (has_current_tools() && !is_glslc_) shifts.emplace_back("scsb");
        for (const std::string& kind : shifts) {
            if (random_.chance(65)) continue;
            flags_ += is_glslc_ ? " -f" + kind + "-binding-base" : " --" + kind;
            flags_ += random_.chance(80) ? "" : random_.chance(50) ? " vert" : " frag";
            flags_ += fmt::format(" {}", random_.between(0, 12));
            if (!is_glslc_ && random_.chance(40))
                flags_ += fmt::format(" --{} {} {}", kind, random_.between(0, 3), random_.between(0, 1));
        }
    }

    Random random_;
    bool is_glslc_;
    Api api_;
    std::string globals_;
    std::string body_;
    std::string flags_;
    std::set<std::string> live_;
    int next_stated_uniform_ = 100;
    int next_stated_varying_ = 15;
};

// The numbers of each live global, by its name or else its block's.
std::map<std::string, std::string> numbers_in(const std::string& bytes, const Case& shader) {
    Words words(bytes.size() / sizeof(uint32_t));
    std::memcpy(words.data(), bytes.data(), bytes.size());
    const Module module(words);
    std::map<std::string, std::string> numbers;
    for (const Module::Variable& variable : module.variables()) {
        const std::string name = module.name(module.name(variable.id).empty() ? variable.type : variable.id);
        if (shader.is_dead(name)) continue;
        const auto number = [&](spv::Decoration kind) {
            return static_cast<int>(module.decoration(variable.id, kind).value_or(-1));
        };
        // The binding that glslang gives a struct of plain data means nothing.
        const bool is_plain = contains(shader.text(), "Plain " + name);
        numbers[name] =
            fmt::format("set {}, binding {}, location {}", std::max(number(spv::DecorationDescriptorSet), 0),
                        is_plain ? -1 : number(spv::DecorationBinding), number(spv::DecorationLocation));
    }
    return numbers;
}

void compare(const std::string& ours, const std::string& peer, bool is_glslc) {
    const CommandLine folder;
    const std::string peers_folder = has_current_tools() ? "\"$MSPGLSL_TEST_TOOLS\"/../bin/" : "";
    for (int seed = 0; seed < cases_for_each_program; ++seed) {
        const Case shader(seed, is_glslc);
        INFO(shader.flags() << '\n' << shader.text());
        folder.write("x.vert", shader.text());
        folder.run(fmt::format("{0} {3} -o ours x.vert; {1}{2} {3} -o theirs x.vert", ours, peers_folder, peer,
                               shader.flags()));
        auto our_numbers = numbers_in(folder.read("ours"), shader);
        for (const auto& [name, numbers] : numbers_in(folder.read("theirs"), shader)) {
            INFO(name);
            REQUIRE(our_numbers[name] == numbers);
        }
    }
}

}  // namespace

TEST_CASE("what is used gets glslang's numbers", "[cli][numbering]") {
    compare("mspglslang", "glslangValidator", false);
}

TEST_CASE("what is used gets glslc's numbers", "[cli][numbering]") { compare("mspglslc", "glslc", true); }

}  // namespace mspglsl::tests
