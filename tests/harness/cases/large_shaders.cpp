#include "harness/cases/large_shaders.h"

#include "harness/base/text.h"
#include "support/base/limits.h"

namespace mspglsl::tests {
namespace {

void append_numbered(std::string& text, std::string_view piece, size_t number) {
    for (const char letter : piece) {
        if (letter == '$' || letter == '^') {
            text += std::to_string(letter == '$' ? number : number - 1);
        } else {
            text += letter;
        }
    }
}

// `around` levels lie outside the repeated text, and each repetition adds `each`.
LargeShader nested(std::string name, std::string pattern, size_t around, size_t each = 1) {
    const size_t most = (limits::nesting - around) / each;
    return {"nested " + std::move(name), std::move(pattern), most, {most + 1, 200000}, "nested more than 256 levels"};
}

std::vector<LargeShader> nestings() {
    return {
        nested("parentheses", "@ o[0] = <<(>> 1u <<)>>;", 3),
        nested("blocks", "@ <<{>> <<}>>", 0),
        nested("first arms", "bool b; @ b = o[0] > 0u; o[0] = <<b ? >> o[1] << : 2u>>;", 4),
        nested("second arms", "bool b; @ b = o[0] > 0u; o[0] = <<b ? $u : >> o[1];", 4),
        nested("signs", "@ uint x = o[1]; o[0] = <<- >> x;", 3),
        nested("assignments", "@ uint x = o[1]; o[0] = <<x += >> x;", 3),
        nested("right operands", "@ uint x = o[1]; o[0] = <<x + (>> x <<)>>;", 4, 2),
        nested("short circuits", "bool f() { return o[0]++ > 1u; } @ <<f() && (>> f() <<)>>;", 2, 2),
        nested("calls", "uint f(uint x) { return x; } @ o[0] = <<f(>> 1u <<)>>;", 3),
        nested("built-in calls", "@ int x = int(o[1]); x = <<abs(>> x <<)>>; o[0] = x;", 3),
        nested("constructors", "@ uint x = o[1]; o[0] = <<uint(>> x <<)>>;", 3),
        nested("indices", "@ o[0] = <<o[>> 1 <<]>>;", 3),
        nested("swizzles", "@ uint x = o[1]; o[0] = x<<.x>>;", 3),
        nested("array sizes", "@ o[0] = <<int[>> 1 <<](1).length()>>;", 5),
        nested("specializations", "layout(constant_id = 0) const uint s = 1; @ o[0] = <<s + (>> s <<)>>;", 4, 2),
        nested("references",
               "#extension GL_EXT_buffer_reference : require\n"
               "layout(buffer_reference) buffer R { R next; uint x; }; layout(push_constant) uniform P { R r; };\n"
               "@ o[0] = r<<.next>>.x;",
               4),
        nested("ifs", "@ bool b = o[1] > 0u; <<if (b) >> o[0] = 1u;", 3),
        nested("fors", "@ bool b = o[1] > 0u; <<for (; b;) >> b = false;", 3),
        nested("whiles", "@ bool b = o[1] > 0u; <<while (b) >> b = false;", 3),
        nested("dos", "@ bool b = o[1] > 0u; <<do >> b = false; <<while (b);>>", 3),
        nested("switches", "@ uint x = o[1]; <<switch (x) { case 1: >> o[0] = 1u; <<}>>", 3),
        nested("jumps",
               "#extension GL_MSP_goto : require\n@ bool b = o[1] > 0u; <<if (b) >> goto end; o[0] = 1u; end:;", 1),
        {"nested initializers", "@ uint x = <<{>> 1u <<}>>;", 0, {limits::nesting, 200000}, "nested more than 256"},
        {"nested definitions", "<<struct S$ { >> int x; <<} s;>> @", 0, {limits::nesting + 1, 200000}, "nested more"},
        {"nested macro calls", "#define F(x) x\n@ o[0] = <<F(>> 1u <<)>>;", limits::macro_nesting, {200000}, "macro"},
    };
}

std::vector<LargeShader> large_types() {
    const std::string doubled = "struct S0 { uint x; }; <<struct S$ { S^ a, b; };\n>>";
    const std::string doubled_constant =
        "struct S0 { uint x; }; const S0 c0 = S0(1u); <<struct S$ { S^ a, b; }; const S$ c$ = S$(c^, c^);\n>>";
    const std::string block = "layout(binding = 1) buffer B { S$ first, second; };";
    const std::string million =
        "const uint a[32] = {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, "
        "7, 8};\n#define EIGHT(x) {x, x, x, x, x, x, x, x}\n"
        "const uint b[8][8][32] = EIGHT(EIGHT(a)); const uint c[8][8][8][8][32] = EIGHT(EIGHT(b));\n";
    return {
        {"dimensions",
         "shared uint a<<[1]>>; @",
         limits::type_nesting,
         {limits::type_nesting + 1, 200000},
         "at most 64"},
        {"unsized dimensions", "@ uint a<<[]>> = 1u;", 0, {200000}, ""},
        {"structs in structs",
         "struct S0 { uint x; }; <<struct S$ { S^ m; };\n>> shared S$ s; @ S$ t = s; o[0] = t<<.m>>.x + uint(s == t);",
         limits::type_nesting - 1,
         {limits::type_nesting},
         "at most 64"},
        {"elements",
         "shared uint a[$]; @",
         limits::type_components,
         {limits::type_components + 1},
         "at most 268435456"},
        {"a struct that doubles", doubled + "shared S$ s; @", 28, {29, 60}, "at most 268435456"},
        {"a doubled struct in a block", doubled + block + "@", 26, {28, 60}, "at most 268435456"},
        {"copies of a doubled struct",
         doubled + block + "@ S$ s = first; s.a = s.b; second = s;",
         12,
         {26},
         "words of code"},
        {"comparisons of a doubled struct",
         doubled + block + "@ o[0] = uint(first == second);",
         12,
         {26},
         "words of code"},
        {"a constant that doubles", doubled_constant + "shared S$ s; @ s = c$;", 20, {21, 60}, "at most 1048576"},
        {"copies of a large constant",
         million + "<<const uint d$[8][8][8][8][8][32] = EIGHT(c);\n>> @",
         7,
         {8, 10000},
         "scalars in all"},
        {"uses of a large constant", million + "@ <<o[$] = c[o[0]][0][0][0][0];\n>>", 10000},
        {"comparisons of a large constant", million + "@ <<o[$] = uint(c == c);\n>>", 10, {10000}, "scalars in all"},
        {"a macro that doubles", "#define M0 ;\n<<#define M$ M^ M^\n>> @ M$", 16, {60}, "macros expand to more than"},
    };
}

// The parser does not count the links of an else-if chain, but each nests in the module.
LargeShader deep_control_flow() {
    constexpr size_t chains = 16;
    constexpr size_t links = 63;
    std::string pattern = "@ uint x = o[0];";
    for (size_t link = 1; link <= chains * links; ++link) {
        pattern += link % links != 0 ? "if (x == 0u) o[1]++; else\n" : "if (x == 0u) o[1]++; else { o[2]++;\n";
    }
    pattern += "<<if (x == $u) o[1]++; else\n>> o[3]++;" + std::string(chains, '}');
    const size_t most = limits::control_flow_nesting - chains * links;
    return {"control flow", pattern, most, {most + 1, 200000}, "nested more than 1023 deep"};
}

std::vector<LargeShader> long_lists() {
    const auto at_most = [](std::string name, std::string pattern, size_t most, std::string message) {
        return LargeShader{std::move(name), std::move(pattern), most, {most + 1, 200000}, std::move(message)};
    };
    return {
        at_most("members", "struct S { <<uint m$;\n>> }; shared S s; @ o[0] = s.m$;", limits::struct_members, "16383"),
        at_most("cases", "@ switch (o[0]) { <<case $: o[1]++;\n>> }", limits::switch_cases, "at most 16383 cases"),
        at_most("parameters", "void f(uint p0 <<, uint p$>>) {} @ f(0u <<, 1u>>);", limits::function_parameters - 1,
                "255"),
        at_most("printed values", "#extension GL_EXT_debug_printf : require\n@ debugPrintfEXT(\"\" <<, 1>>);",
                limits::extended_arguments - 1, "255"),
        at_most("global variables", "<<shared uint g$;\n>> @", limits::global_variables - 1, "65535 global variables"),
        at_most("items of a list", "@ uint a[] = {<<$,>>}; o[0] = a[o[1]];", 65532, "65535 words"),
        {"local variables",
         "// -g\n@ uint a0 <<, a$>>;",
         limits::local_variables - 1,
         {limits::local_variables},
         "524287"},
        {"errors", "@ <<int x$ = 1.0;\n>>", 0, {limits::errors + 1, 200000}, "too many errors"},
        {"merged locals",
         "@ uint x0 = 0u <<, x$ = 0u>>; while (o[0] > 0u) { <<x$ += x^; if (o[1] == x$) break;\n>> } "
         "<<o[2] += x$;>>",
         1000,
         {3000, 20000},
         "words of code"},
        deep_control_flow(),
        {"ids", "@ mat4 m = mat4(o[0]), n = m <<+ m>>; o[0] = uint(n[0][0]);", 100000, {1000000}, "4194302 ids"},
    };
}

std::vector<LargeShader> long_chains() {
    const std::string specialized = "layout(constant_id = 0) const uint s0 = 1;\n";
    const std::string references = "#extension GL_EXT_buffer_reference : require\n";
    return {
        {"statements", "@ uint x = o[0]; <<x = x * 3u + $u;\n>> o[0] = x;", 100000},
        {"stores", "@ <<o[$] = o[^];\n>>", 100000},
        {"branches", "@ uint x = o[0]; <<if (x > $u) x--;\n>> o[0] = x;", 50000},
        {"loops", "@ uint x = o[0]; <<while (x > $u) x--;\n>> o[0] = x;", 20000},
        {"terms", "@ uint x = o[0]; o[0] = x << + x>>;", 100000},
        {"precise terms", "@ float x = o[0]; precise float y = x << + x>>; o[0] = uint(y);", 100000},
        {"precise statements", "@ float x0 = o[0]; <<float x$ = x^ * x^;\n>> precise float y = x$; o[0] = uint(y);",
         50000},
        {"constant terms", "@ o[0] = 1u << + 1u>>;", 100000},
        {"specialized terms", specialized + "shared uint a[s0 << + s0>>], b[s0 << + s0>>]; @ a = b;", 100000},
        {"specialized floats", specialized + "const float f = float(s0) << + 1.0>>; @ o[0] = uint(f);", 100000},
        {"terms in an arm", "@ uint x = o[0]; o[0] = x > 1u ? x << + x>> : x;", 100000},
        {"conjunctions", "@ if (o[0] > 0u << && o[$] > 0u>>) o[0] = 1u;", 50000},
        {"commas", "@ o[0]++ <<, o[0]++>>;", 100000},
        {"else-ifs", "@ uint x = o[0]; <<if (x == $u) o[1] = $u; else\n>> o[1] = 0u;", 50000},
        {"functions", "void f0() { o[0]++; } <<void f$() { f^(); }\n>> @ f$();", 50000},
        {"functions that call twice",
         "layout(binding = 1) uniform sampler2D t; void f0(sampler2D s) { o[0] += "
         "textureSize(s, 0).x; } <<void f$(sampler2D s) { f^(s); f^(s); }\n>> @ f$(t);",
         50000},
        {"calls that double", "void f0() { o[0]++; } <<void f$() { f^(); f^(); }\n>> @ f$();", 40},
        {"turns of a loop to unroll",
         "#extension GL_EXT_control_flow_attributes : require\n@ [[unroll]] for (int k = 0; k < 1<<0>>; ++k) o[k]++;",
         6},
        {"loops to unroll in one another",
         "#extension GL_EXT_control_flow_attributes : require\n@ <<[[unroll]] for (int k$ = 0; k$ < 4; ++k$) >> "
         "o[0]++;",
         30},
        {"early returns", "uint f(uint x) { <<if (x == $u) return o[$]; x += o[1];\n>> return x; } @ o[0] = f(o[0]);",
         3000},
        {"converting calls", "<<struct S$ { uint m; }; void f(S$ s, uint x) {}\n>> @ <<f(S$(1u), $);\n>>", 20000},
        {"calls among overloads of one shape",
         "#define A(x, y, z) void f(x, y, z, float) {} void f(x, y, z, double) {}\n"
         "#define B(x, y) A(x, y, int) A(x, y, uint) A(x, y, float) A(x, y, double)\n"
         "#define C(x) B(x, int) B(x, uint) B(x, float) B(x, double)\n"
         "C(int) C(uint) C(float) C(double)\n"
         "@ <<f(1.0lf, 1.0lf, 1.0lf, 1);>>",
         100,
         {100000},
         "choosing among overloads"},
        {"terms that become a double", "@ double d = 0.1 << + 0.1>>; o[0] = uint(d);", 100000},
        {"overloads", "<<void f(uint a[$]) {}\n>> @ f(uint[](1u));", 20000},
        {"constants", "const uint c0 = 1u; <<const uint c$ = c^ + 1u;\n>> @ o[0] = c$;", 50000},
        {"specialization constants", specialized + "<<const uint s$ = s^ + s^;\n>> @ o[0] = s$;", 50000},
        {"local specializations", specialized + "@ <<const uint s$ = s^ + s^;\n>> o[0] = s$;", 50000},
        {"initialized globals", "uint g0 = o[0]; <<uint g$ = g^;\n>> @ o[0] = g$;", 50000},
        {"referenced blocks",
         references +
             "layout(buffer_reference) buffer R0 { uint x; };\n"
             "<<layout(buffer_reference) buffer R$ { R^ next; };\n>> layout(push_constant) uniform P { R$ r; }; @",
         20000},
        {"lengths of one another",
         specialized + "shared uint a0[s0]; <<shared uint a$[a^.length() + a^.length() - $];\n>> @", 20000},
        {"blocks", "<<layout(binding = $) buffer B$ { uint b$; };\n>> @", 20000},
        {"labels", "#extension GL_MSP_goto : require\n@ <<if (o[0] == $u) goto l$; o[1]++; l$:\n>>;", 20000},
        {"qualifiers", "<<layout(local_size_x = 1) >> in; @", 100000},
        {"warnings", "<<#extension GL_none$ : enable\n>> @", 100000},
    };
}

}  // namespace

Shader LargeShader::with_count(size_t count) const {
    std::string text = "#version 460\nlayout(binding = 0) buffer Out { uint o[]; };\n";
    const std::vector<std::string> around_main = split(pattern, "@");
    for (const std::string& piece : split(around_main[0] + "void main() {" + around_main[1] + "}\n", "<<")) {
        const std::vector<std::string> sides = split(piece, ">>");
        for (size_t number = 1; sides.size() == 2 && number <= count; ++number) append_numbered(text, sides[0], number);
        append_numbered(text, sides.back(), count);
    }
    Shader shader{"large.comp", text};
    if (pattern.starts_with("// -g")) shader.options.debug_info = DebugInfo::Source;
    return shader;
}

std::vector<LargeShader> large_shaders() {
    std::vector<LargeShader> all;
    for (const auto& group : {nestings(), large_types(), long_lists(), long_chains()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

}  // namespace mspglsl::tests
