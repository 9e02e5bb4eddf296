// -gV and -gVS: what a debugger learns from NonSemantic.Shader.DebugInfo.100.
#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

#include <map>
#include <spirv/unified1/spirv.hpp>

#include "harness/base/small_stack.h"
#include "harness/fixtures/cli_fixture.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests {
namespace {

#define DEBUG_KIND(name) NonSemanticShaderDebugInfo100Debug##name

// Reads a module as a debugger does, and spells out what it finds.
class Debugger {
public:
    explicit Debugger(const std::string& text, const std::map<std::string, std::string>& includes = {}) {
        Shader job{"main.glsl", text};
        job.apply_flags("-gVS --target-env=vulkan1.2");
        job.options.includer = [&](const IncludeRequest& request) {
            return IncludedFile{std::string(request.name), includes.at(std::string(request.name))};
        };
        const Result result = compile_with_mspglsl(job);
        if (!result.success) throw std::runtime_error(to_string(result.diagnostics.front()));
        if (can_validate_symbols(result.spirv)) validate(result.spirv, Environment::Vulkan1_2);
        for (auto at = result.spirv.begin() + 5; at != result.spirv.end(); at += *at >> spv::WordCountShift) {
            read(static_cast<spv::Op>(*at & spv::OpCodeMask), Words(at + 1, at + (*at >> spv::WordCountShift)));
        }
    }

    std::map<std::string, std::string> sources;
    std::map<std::string, std::string> types_of_variables;
    std::string entry_points;  // "function in the unit's file"
    std::string declarations;  // "name in scope", as the code declares them
    std::string stores;        // "file:line in scope" of each store
    std::string returns;       // the same

private:
    void read(spv::Op opcode, const Words& words) {
        switch (opcode) {
        case spv::OpString: spelled_[words[0]] = reinterpret_cast<const char*>(&words[1]); break;
        case spv::OpConstant: spelled_[words[1]] = std::to_string(words[2]); break;
        case spv::OpExtInstImport:
            if (contains(reinterpret_cast<const char*>(&words[1]), "DebugInfo")) set_ = words[0];
            break;
        case spv::OpLabel: scope_ = line_ = "nowhere"; break;
        case spv::OpStore: stores += line_ + " in " + scope_ + "\n"; break;
        case spv::OpReturn: returns += line_ + " in " + scope_ + "\n"; break;
        default: break;
        case spv::OpExtInst:
            if (words[2] != set_) break;
            std::vector<std::string> operands;
            for (const std::uint32_t id : Words(words.begin() + 4, words.end())) operands.push_back(spelled_[id]);
            spelled_[words[1]] = spell(words[3], operands);
            break;
        }
    }

    std::string spell(std::uint32_t kind, const std::vector<std::string>& operand) {
        const auto joined_from = [&](std::size_t first, const std::string& before, const std::string& after) {
            std::string text;
            for (; first < operand.size(); ++first) text += before + operand[first] + after;
            return text;
        };
        switch (kind) {
        case DEBUG_KIND(Source):
            if (operand.size() > 1) sources[last_source_ = operand[0]] = operand[1];
            return operand[0];
        case DEBUG_KIND(SourceContinued): return sources[last_source_] += operand[0];
        case DEBUG_KIND(CompilationUnit): return operand[2];
        case DEBUG_KIND(EntryPoint): return entry_points += operand[0] + " in " + operand[1] + "\n";
        case DEBUG_KIND(TypeBasic): return operand[0];
        case DEBUG_KIND(TypeVector):
        case DEBUG_KIND(TypeMatrix): return operand[0] + "x" + operand[1];
        case DEBUG_KIND(TypeArray): return operand[0] + joined_from(1, "[", "]");
        case DEBUG_KIND(TypePointer): return operand[0] + "*";
        case DEBUG_KIND(TypeMember): return operand[1] + " " + operand[0] + " at " + operand[5];
        case DEBUG_KIND(TypeComposite): return operand[0] + joined_from(9, "(", ")");
        case DEBUG_KIND(Function): return operand[0];
        case DEBUG_KIND(LexicalBlock): return operand[3] + "/" + operand[1];
        case DEBUG_KIND(GlobalVariable): return types_of_variables[operand[0]] = operand[1];
        case DEBUG_KIND(LocalVariable):
            types_of_variables[operand[0]] = operand[1];
            return operand[0] + joined_from(7, " #", "") + " in " + operand[5];
        case DEBUG_KIND(Scope): return scope_ = operand[0];
        case DEBUG_KIND(Line): return line_ = operand[0] + ":" + operand[1];
        case DEBUG_KIND(Declare):
        case DEBUG_KIND(Value): CHECK(operand[0].ends_with(" in " + scope_)); return declarations += operand[0] + "\n";
        default: return "";
        }
    }

    std::map<std::uint32_t, std::string> spelled_;
    std::uint32_t set_ = 0;
    std::string last_source_;
    std::string scope_;
    std::string line_;
};

}  // namespace

TEST_CASE("each instruction has its line and scope, and each local its declaration", "[symbols]") {
    const Debugger debugger(R"(#version 450
#include "twice.inc"
layout(local_size_x = 1) in;
int seed = int(gl_GlobalInvocationID.x);
void main() {
    int x = 1;
    for (int i = 0; i < seed;
         ++i) {
        int x = twice(i);
        if (x > 2) { int y = x; }
    }
    x = seed > 1 && twice(x) > 1 ? 2 : 3;
})",
                            {{"twice.inc", "int twice(int x) {\n    x *= 2;\n    return x;\n}\n"}});
    CHECK(debugger.declarations == "x in main\ni in main/7\nx in main/7/8\ny in main/7/8/10\nx #1 in twice\n");
    CHECK(debugger.stores ==
          "main.glsl:4 in main\nmain.glsl:6 in main\nmain.glsl:7 in main/7\nmain.glsl:9 in main/7/8\n"
          "main.glsl:10 in main/7/8/10\nmain.glsl:8 in main/7\nmain.glsl:12 in main\ntwice.inc:1 in twice\ntwice.inc:2 "
          "in twice\n");
    CHECK(debugger.returns == "main.glsl:13 in main\n");
}

TEST_CASE("a function with jumps keeps the scopes of its source", "[symbols]") {
    const Debugger debugger(R"(#version 450
#extension GL_MSP_goto : require
layout(local_size_x = 1) in;
void main() {
    uint x = gl_GlobalInvocationID.x;
again:
    {
        uint x = x + 1;
        if (x == 2) goto done;
        uint y = x;
    }
    if (++x < 5) goto again;
done:
    x = 0;
})");
    // The locals of the cycle are declared ahead of it.
    CHECK(debugger.declarations == "x in main/7\ny in main/7\nx in main\n");
    CHECK(contains(debugger.stores, "main.glsl:10 in main/7\n"));
    CHECK(debugger.stores.ends_with("main.glsl:14 in main\n"));
}

TEST_CASE("types are described down to their members' offsets, in bits", "[symbols]") {
    Debugger debugger(R"(#version 450
#extension GL_EXT_buffer_reference : require
struct Light { float power; vec3 color; };
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; uint value; };
layout(binding = 0) uniform Frame { mat2x3 turn; Light light; Node head; } frame;
layout(binding = 1) buffer Data { bool flags[]; };
layout(binding = 2) uniform sampler2D maps[3];
shared double grid[2][4];
vec4 fetch(float, sampler2D map) { return textureLod(map, vec2(0), 0); }
void main() { Light light = frame.light; fetch(0, maps[gl_LocalInvocationIndex]); })");
    CHECK(
        debugger.types_of_variables ==
        std::map<std::string, std::string>{{"frame",
                                            "Frame(floatx3x2 turn at 0)(Light(float power at 0)(floatx3 color at 128) "
                                            "light at 256)(Node(Node* next at 0)(uint value at 64)* head at 512)"},
                                           {"", "Data(bool[0] flags at 0)"},
                                           {"maps", "@sampler2D[3]"},
                                           {"map", "@sampler2D"},
                                           {"grid", "double[2][4]"},
                                           {"light", "Light(float power at 0)(floatx3 color at 32)"},
                                           {"gl_LocalInvocationIndex", "uint"}});
    CHECK(debugger.declarations == "light in main\nmap #2 in fetch\n");
}

TEST_CASE("a long chain of references needs little stack", "[symbols]") {
    std::string text =
        "#version 450\n#extension GL_EXT_buffer_reference : require\nlayout(buffer_reference) buffer B0 { int x; };\n";
    for (int link = 1; link <= 20000; ++link) {
        text += "layout(buffer_reference) buffer B" + std::to_string(link) + " { B" + std::to_string(link - 1) +
                " next; };\n";
    }
    text += "void main() { B20000 first; }";
    run_on_small_stack([&] {
        CHECK(Compiler().compile({"chain.comp", text}, {.debug_info = DebugInfo::Symbols}).success);
    });
}

TEST_CASE("sources are embedded whole, however long, and each stage has its unit", "[symbols]") {
    std::string comment;
    for (int line = 0; line < 9000; ++line) comment += "// €€€€€€€€€€€€€€€€€€€€\r\n";
    const std::string text =
        "#version 450\n" + comment +
        "#pragma MSP stage(vertex)\nvoid main() {}\n#pragma MSP stage(fragment)\n#include \"body.inc\"";
    const std::string body = "#line 70000\nvoid main() {}";
    const Debugger debugger(text, {{"body.inc", body}});
    CHECK(debugger.sources.size() == 2);
    CHECK((debugger.sources.at("main.glsl") == text));
    CHECK(debugger.sources.at("body.inc") == body);
    CHECK(debugger.entry_points == "main in main.glsl\nmain in main.glsl\n");
    CHECK(debugger.returns == "main.glsl:9003 in main\nbody.inc:70000 in main\n");
}

TEST_CASE_METHOD(CommandLine, "both programs take -gV and -gVS", "[symbols]") {
    CHECK(contains(assembly("i.frag -gV"), "DebugLine"));
    CHECK_FALSE(contains(assembly("i.frag -gV"), "#define X"));
    CHECK(contains(assembly("i.frag -gVS"), "#define X"));
    CHECK(assembly("i.frag -gV -g") == assembly("i.frag -gVS"));
    run("mspglslang -V -gVS i.frag -o a; mspglslc -gVS i.frag -o b; cmp a b");

    const std::string mapped = assembly("\"$PWD/i.frag\" -gVS -ffile-prefix-map=\"$PWD\"=/source");
    CHECK(contains(mapped, "\"/source/inc/x.h\""));
    CHECK_FALSE(contains(mapped, path("")));
    CHECK(contains(assembly("i.frag -gVS -O"), "DebugFunctionDefinition"));
}

}  // namespace mspglsl::tests
