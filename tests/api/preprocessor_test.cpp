// What the shader files in shaders/preprocessor cannot state: exact expansions, bytes of files, and notes.
#include "harness/fixtures/preprocessor_fixture.h"
#include "support/base/byte_search.h"

namespace mspglsl::tests {
namespace {

using Fixture = PreprocessorFixture;

std::string replaced(const std::string& text, std::string_view old_part, std::string_view new_part) {
    std::string result;
    for (const std::string& piece : split(text + '.', old_part)) result += piece + std::string(new_part);
    return result.substr(0, result.size() - new_part.size() - 1);
}

// Each of the ways in which editors save one text, which ends in a newline.
std::vector<std::string> saved_forms(const std::string& text) {
    const std::string open_ended = text.substr(0, text.size() - 1);
    return {
        "\xef\xbb\xbf" + text,
        replaced(text, "\n", "\r\n"),
        replaced(text, "\n", "\r"),
        replaced(text, " ", "\t"),
        open_ended,
        open_ended + " // the end",
        open_ended + " \\",
        open_ended + " \\\n",
        open_ended + " \\\r\n",
        text + "\f\n",
        "/* \xe9\xff' */ // \xc3\xa9 \" /*\n\n" + text,
        text + std::string("// \0\x1a\n", 6),
    };
}

const std::string header = "#ifndef HEADER\n#define HEADER\n#define TWICE(x) \\\n  ((x) * 2u)\n#endif\n";
const std::string saved_shader =
    "#version 450\n#include \"header\"\nlayout(local_size_x = 1) in;\n"
    "layout(binding = 0) buffer Out { uint o; };\nvoid main() { o = TWICE(21u); }\n#undef TWICE\n";

}  // namespace

TEST_CASE_METHOD(Fixture, "a file gives the same module however it was saved", "[preprocessor]") {
    files["header"] = header;
    const Result clean = compile(saved_shader);
    REQUIRE(clean.success);
    for (const std::string& form : saved_forms(saved_shader)) {
        INFO(form);
        CHECK(compile(form).spirv == clean.spirv);
    }
    for (const std::string& form : saved_forms(header)) {
        INFO(form);
        files["header"] = form;
        CHECK(compile(saved_shader).spirv == clean.spirv);
    }
}

TEST_CASE_METHOD(Fixture, "a line may be continued after any byte", "[preprocessor]") {
    const std::string continuation = GENERATE("\\\n", "\\\r\n", "\\\r", "\\\n\\\n");
    files["empty"] = "";
    const std::string text =
        "#include <empty>\n#define F(a, ...) a##1 <<= __VA_ARGS__ // b\n#if 0\n\"/*\"\n#else\n"
        "F(x, 1.5e+3 /* c */ \"d\\\"\" .5) a.b\n#endif\n";
    const std::string expected = "x1<<=1.5e+3\"d\\\"\".5a.b";
    for (size_t index = 0; index <= text.size(); ++index) {
        // A carriage return and the newline after it are one line ending.
        if (continuation == "\\\r" && text[index] == '\n') continue;
        INFO(index);
        CHECK(expand(text.substr(0, index) + continuation + text.substr(index)) == expected);
    }
}

TEST_CASE_METHOD(Fixture, "lines are counted alike for every line ending", "[preprocessor]") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    const Result result =
        preprocess(replaced("\xef\xbb\xbf#version 450\n/*\n*/ a \\\nb\n  #error here\n", "\n", ending));
    CHECK(contains(messages_of(result), "main.glsl:5:3: error: #error here"));
}

TEST_CASE_METHOD(Fixture, "UTF-16 is refused by name", "[preprocessor]") {
    options.preprocessor = each_preprocessor();
    for (const std::string& text : {std::string("\xff\xfe#\0v\0", 6), std::string("\xfe\xff\0#\0v", 6),
                                    std::string("#\0v\0", 4), std::string("\0#\0v", 4)}) {
        CHECK(contains(messages_of(preprocess(text)), "'main.glsl' is in UTF-16; save it as UTF-8"));
        files["wide"] = text;
        CHECK(contains(messages_of(preprocess("#version 450\n#include \"wide\"\n")), "'wide' is in UTF-16"));
    }
}

TEST_CASE_METHOD(Fixture, "a file with no tokens lacks a #version", "[preprocessor]") {
    for (const char* text : {"", "\n", "\\", "// a", "\xef\xbb\xbf"}) {
        CHECK(contains(messages_of(Compiler().compile({"a.vert", text}, options)), "must begin with a #version"));
    }
}

TEST_CASE_METHOD(Fixture, "macros are rescanned by C's rules", "[preprocessor]") {
    CHECK(expand("#define A A + B\n#define B A\nA B") == "A+AA+B");
    CHECK(expand("#define F(x) x F\nF(1)(2)") == "1F(2)");
    CHECK(expand("#define F(x) [x]\n#define G F\nG(G(1)) G\n(2) G;") == "[[1]][2]F;");
    CHECK(expand("#define F(x) x\n#define OPEN F(1 +\nOPEN 2)") == "1+2");
    CHECK(expand("#define SELF SELF!\n#define F(x) x\nF(F(SELF))") == "SELF!");
    CHECK(expand("#define PAIR 1, 2\n#define SWAP(a, b) b a\n#define CALL(x) SWAP(x)\nCALL(PAIR)") == "21");
    CHECK(expand("#define ONE 1\n#define CAT(a, b) a##b a\nCAT(ONE, ONE)") == "ONEONE1");
    CHECK(expand("#define CAT(a, b, c) [a##b##c]\nCAT(,,) CAT(1,,) CAT(,,3) CAT(<,,=) CAT(a b,,c d)") ==
          "[][1][3][<=][abcd]");
    CHECK(expand("#define ONE 1\n#define Q(x) #x\n#define R(x) Q(x)\nQ(ONE) R(ONE) Q() Q(\"\\n\")") ==
          "\"ONE\"\"1\"\"\"\"\\\"\\\\n\\\"\"");
    CHECK(expand("#define V(a, ...) f(a, ##__VA_ARGS__) #__VA_ARGS__\nV(1) V(1, 2, 3)") == "f(1)\"\"f(1,2,3)\"2,3\"");
    CHECK(expand("#define F(a, b) a b\nF(1,\n#ifdef F\n#undef F\n2\n#else\n3\n#endif\n) F(4)") == "12F(4)");
}

TEST_CASE_METHOD(Fixture, "options define and undefine macros in order", "[preprocessor]") {
    options.preprocessor = each_preprocessor();
    options.macros = {{"A", "1"}, {"A", "2"}, {"EMPTY"}, {"GONE", "3"}, {"GONE", std::nullopt}, {"F(x)", "x +\nx"}};
    CHECK(expand("A EMPTY GONE F(A)") == "2GONE2+2");
    options.macros = {{"GL_MINE", "1"}};
    CHECK(contains(messages_of(preprocess("#version 450\n")), "<command line>:"));
}

TEST_CASE_METHOD(Fixture, "a file is skipped only while all of it is guarded", "[preprocessor]") {
    options.preprocessor = each_preprocessor();
    files = {{"guarded", "// c\n#ifndef G\n#define G\ng\n#endif // c\n"},
             {"before", "b\n#ifndef B\n#define B\n#endif\n"},
             {"after", "#ifndef A\n#define A\n#endif\na\n"},
             {"else", "#ifndef E\n#define E\nfirst\n#else\nlater\n#endif\n"}};
    const auto twice = [](const std::string& name) { return "#include \"" + name + "\"\n#include \"" + name + "\"\n"; };
    CHECK(expand(twice("guarded") + "#undef G\n" + twice("guarded")) == "gg");
    CHECK(expand(twice("before") + twice("after") + twice("else")) == "bbaafirstlater");
}

TEST_CASE_METHOD(Fixture, "errors are reported at the original file and line", "[preprocessor]") {
    options.preprocessor = each_preprocessor();
    const std::string first_line = GENERATE("#version 140\n", "#version 450\n");
    stage = Stage::Vertex;
    files["odd \\ name"] = "#pragma a /*\n*/\n#ifdef EARLY\n#error early\n#endif\nint a = unknown;\n";
    const std::string text = first_line + "\n#include <odd \\ name>\nvoid main() { missing(); }\n";

    const std::string messages = messages_of(compile(text));
    CHECK(contains(messages, "odd \\ name:6:"));
    CHECK(contains(messages, "main.glsl:4:"));
    const std::string later = messages_of(compiler.compile({"other", preprocess(text).preprocessed, stage}));
    CHECK(contains(later, "odd \\ name:6:"));
    CHECK(contains(later, "main.glsl:4:"));
    options.macros = {{"EARLY"}};
    CHECK(contains(messages_of(compile(text)), "odd \\ name:4:"));
}

TEST_CASE_METHOD(Fixture, "notes lead from an error through macros and includes", "[preprocessor]") {
    files = {{"outer", "\n#include \"inner\"\n"},
             {"inner", "#define GLUE(a, b) a##b\n#define BAD GLUE(+, /)\n  BAD\n"}};
    const Result result = preprocess("#version 450\n#include \"outer\"\n");
    REQUIRE(result.diagnostics.size() == 1);
    std::string places;
    for (const Diagnostic& note : result.diagnostics[0].notes) {
        places += note.file + ':' + std::to_string(note.line) + ' ' + note.message + '\n';
    }
    CHECK(contains(messages_of(result), "inner:3:3: error: pasting"));
    CHECK(places ==
          "inner:2 in the expansion of macro 'BAD'\nouter:2 included from here\nmain.glsl:2 included from here\n");
}

TEST_CASE_METHOD(Fixture, "preprocessed text compiles to the same module", "[preprocessor]") {
    options.preprocessor = each_preprocessor();
    options.environment = Environment::Vulkan1_3;
    options.includer = file_system_includer();
    Options ours = options;
    ours.preprocessor = Preprocessor::Builtin;
    for (const std::string& path : shader_files(MSPGLSL_SOURCE_DIR "/shaders")) {
        INFO(path);
        const std::string text = read_file(path);
        const Result direct = compiler.compile({path, text}, ours);
        REQUIRE(direct.success);
        CHECK(compiler.compile({path, text}, options).spirv == direct.spirv);
        const std::string printed = compiler.preprocess({path, text}, options).preprocessed;
        CHECK(compiler.compile({path, printed}, ours).spirv == direct.spirv);
    }
}

TEST_CASE_METHOD(Fixture, "preprocessed text keeps apart the tokens that macros bring together", "[preprocessor]") {
    const Result result = preprocess("#version 450\n#define I(x) x\nI(-)- I(a)b I(1). I(.)5 I(/)* I(1e)+ I(a).b\n");
    CHECK(contains(result.preprocessed, "- - a b 1 . . 5 / * 1e + a.b"));
}

TEST_CASE_METHOD(Fixture, "preprocessed text does not join lines at a backslash", "[preprocessor]") {
    const Result result = preprocess("#version 450\n#pragma folder C:\\ \nfirst \\ \nsecond\n");
    CHECK(result.preprocessed == "#version 450\n#pragma folder C:\\ \nfirst \\ \nsecond\n");
}

TEST_CASE_METHOD(Fixture, "a stage sees the shared text and its own sections", "[preprocessor]") {
    options.preprocessor = each_preprocessor();
    files["switch"] = "#ifndef SWITCH\n#define SWITCH\nv2\n#pragma stage fragment\n#define OWN 2\n#endif\n";
    const std::string text =
        "#define SHARED 0\ns\n#pragma MSP stage(vertex)\n#define OWN 1\n#undef SHARED\nv\n#include \"switch\"\n"
        "#if defined(GL_FRAGMENT_SHADER) && !defined(GL_VERTEX_SHADER)\nf OWN SHARED\n#endif\n"
        "#pragma stage geometry\n#error g\n#extension GL_none : require\n#include \"none\"\n#what\n"
        "#pragma stage vertex\nOWN SHARED\n";
    stage = Stage::Vertex;
    CHECK(expand(text) == "svv21SHARED");
    stage = Stage::Fragment;
    CHECK(expand(text) == "sf20");
    stage = Stage::Geometry;
    CHECK(contains(messages_of(preprocess("#version 450\n" + text)), "main.glsl:13:1: error: #error g"));
}

TEST_CASE_METHOD(Fixture, "#pragma once holds for each stage by itself", "[preprocessor]") {
    files = {{"early", "#pragma once\ne\n"}, {"late", "#pragma once\nl\n"}};
    const std::string all = "#include \"early\"\n#include \"late\"\n#include \"late\"\n";
    stage = GENERATE(Stage::Vertex, Stage::Fragment);
    CHECK(expand("#include \"early\"\n#pragma stage vertex\n" + all + "#pragma stage fragment\n" + all) == "el");
}

TEST_CASE("the vector search and the portable one find the same byte", "[preprocessor]") {
    const auto is_wanted = [](auto byte) { return (byte == '/') | (byte < 0); };
    for (size_t size = 0; size < 50; ++size) {
        for (size_t index = 0; index <= size; ++index) {
            std::string text(size, 'a');
            if (index < size) text.replace(index, size - index, size - index, index % 2 == 0 ? '/' : '\xe9');
            CHECK(find_match(text.data(), text.data() + size, is_wanted) == text.data() + index);
            CHECK(find_match_portably(text.data(), text.data() + size, is_wanted) == text.data() + index);
        }
    }
}

TEST_CASE("every way to get a block's matches gives the same bits", "[preprocessor]") {
    const auto is_wanted = [](auto byte) { return byte < 0; };
    for (unsigned bits = 0; bits < 1U << search_block_size; bits += 37) {
        std::array<char, search_block_size> block{};
        for (size_t index = 0; index < block.size(); ++index) block[index] = (bits >> index & 1) != 0 ? '\xff' : '\x7f';
        const auto halves = std::bit_cast<std::array<uint64_t, 2>>(block);
        CHECK(matches_in_block(block.data(), is_wanted) == bits);
        CHECK(matches_in_block_portably(block.data(), is_wanted) == bits);
        CHECK((gather_top_bits(halves[0]) | gather_top_bits(halves[1]) << 8) == bits);
    }
}

}  // namespace mspglsl::tests
