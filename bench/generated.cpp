#include "generated.h"

#include <fmt/format.h>

#include <random>

namespace mspglsl::bench {
namespace {

constexpr std::string_view header = "#version 450\nlayout(binding = 0) buffer Data { uint data[]; };\n";

// SPIR-V allows 16,383 cases in a switch and as many members in a struct.
constexpr int tenth_of_limit = 1638;

constexpr Shape all_shapes[] = {
    {"statements", "", "x = x * 3u + data[{0}];\n"},
    {"terms", "", " + data[{0}]", "x = x", ";\n"},
    {"locals and branches", "", "uint v{0} = data[{0}]; if (v{0} > x) {{ v{0} = x; x += 1u; }} x ^= v{0};\n"},
    {"locals and loops", "", "uint v{0} = data[{0}]; for (uint i = 0u; i < x; ++i) v{0} += i; x ^= v{0};\n"},
    {"else if", "", "if (x == {0}u) x = data[{0}]; else\n", "", "x = 0u;\n"},
    {"functions", "uint f{0}(uint a) {{ return a * {0}u + 1u; }}\n", "x = f{0}(x);\n"},
    {"overloads", "uint f(uint a, uint b[{1}]) {{ return a + b[{0}]; }}\nshared uint g{0}[{1}];\n",
     "x = f(x, g{0});\n"},
    {"overloads, converting", "struct S{0} {{ uint m; }};\nuint f(S{0} s, uint a) {{ return s.m + a; }}\n",
     "x = f(S{0}(x), {0});\n"},
    {"structs", "struct S{0} {{ uint a; vec2 b; }};\n", "S{0} s{0} = S{0}(x, vec2(x)); x += s{0}.a;\n"},
    {"members", "uint m{0};\n", "x += block.m{0};\n", "", "", "layout(binding = 1) buffer Block {\n", "} block;\n",
     tenth_of_limit},
    {"macros", "#define M{0}(a) ((a) + {0}u)\n", "x = M{0}(x);\n"},
    {"constants", "const uint c{0} = {0}u * 7u + 1u;\n", "x += c{0};\n"},
    {"switch cases", "", "case {0}u: x += data[{0}]; break;\n", "switch (x) {\n", "}\n", "", "", tenth_of_limit},
};

class ControlFlowWriter {
public:
    static constexpr unsigned registers = 16;

    std::string function(int number) {
        text_ = fmt::format("void f{}() {{\n", number);
        for (unsigned index = 0; index < registers; ++index) text_ += fmt::format("uint r{0} = data[{0}];\n", index);
        for (int count = 0; count < 12; ++count) statement(3);
        for (unsigned index = 0; index < registers; ++index) text_ += fmt::format("data[{0}] = r{0};\n", index);
        return text_ + "}\n";
    }

private:
    // The engine's numbers are the same in every standard library; a distribution's are not.
    unsigned below(unsigned count) { return static_cast<unsigned>(random_() % count); }

    // `{0}` to `{2}` are registers, and `{3}` is a number.
    void write(std::string_view pattern) {
        const unsigned picks[] = {below(registers), below(registers), below(registers), below(256)};
        text_ += fmt::format(fmt::runtime(pattern), picks[0], picks[1], picks[2], picks[3]);
    }

    void block(std::string_view opening, int depth) {
        write(opening);
        for (unsigned count = 1 + below(4); count > 0; --count) statement(depth - 1);
    }

    void statement(int depth) {
        switch (below(depth == 0 ? 4 : 8)) {
        case 0: return write("r{0} = r{1} + r{2} * {3}u;\n");
        case 1: return write("r{0} ^= data[r{1} & {3}u];\n");
        case 2: return write("r{0} = r{1} < r{2} ? min(r{1}, {3}u) : r{2} >> 1;\n");
        case 3: return write("data[r{0} & {3}u] = r{1} - r{2};\n");
        case 4: block("if (r{0} > r{1} && r{2} != {3}u) {{\n", depth); break;
        case 5:
            block("if ((r{0} & {3}u) == 0u) {{\n", depth);
            block("}} else {{\n", depth);
            break;
        case 6:
            block("for (uint i = 0u; i < r{0}; ++i) {{\n", depth);
            block("if (r{0} == i) break;\nif (r{1} < r{2}) continue;\n", depth);
            break;
        default:
            block("switch (r{0} & 3u) {{\ncase 0u:\n", depth);
            block("break;\ncase 1u:\n", depth);
            block("default:\n", depth);
        }
        text_ += "}\n";
    }

    std::minstd_rand random_;  // NOLINT(cert-msc*): the same shader in every run
    std::string text_;
};

std::string repeated(std::string_view pattern, int size) {
    std::string text;
    for (int index = 0; index < size; ++index) text += fmt::format(fmt::runtime(pattern), index, index + 1);
    return text;
}

}  // namespace

std::string control_flow_shader() {
    constexpr int functions = 40;
    std::string text(header);
    ControlFlowWriter writer;
    for (int number = 0; number < functions; ++number) text += writer.function(number);
    return text + "void main() {\n" + repeated("f{0}();\n", functions) + "}\n";
}

std::span<const Shape> shapes() { return all_shapes; }

std::string shader_of(const Shape& shape, int size) {
    return fmt::format("{}{}{}{}void main() {{\nuint x = data[0];\n{}{}{}data[0] = x;\n}}\n", header, shape.preamble,
                       repeated(shape.declaration, size), shape.postamble, shape.opening,
                       repeated(shape.statement, size), shape.closing);
}

}  // namespace mspglsl::bench
