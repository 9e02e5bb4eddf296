// Each of the preprocessor's limits from either side, and far beyond, on a small stack.
#include "harness/base/small_stack.h"
#include "harness/fixtures/preprocessor_fixture.h"
#include "support/base/limits.h"

namespace mspglsl::tests {
namespace {

const std::string version = "#version 450\n";

std::string repeated(std::string_view text, size_t count) {
    std::string result;
    for (size_t index = 0; index < count; ++index) result += text;
    return result;
}

// M0 is `first`, and each later macro is `step` with `@` standing for the one before.
std::string macro_ladder(std::string_view first, std::string_view step, size_t count) {
    std::string text = "#define M0" + std::string(first) + '\n';
    for (size_t index = 1; index <= count; ++index) {
        text += "#define M" + std::to_string(index);
        for (const char letter : step) text += letter == '@' ? 'M' + std::to_string(index - 1) : std::string(1, letter);
        text += '\n';
    }
    return text;
}

struct Limits : PreprocessorFixture {
    Result run(const std::string& body) {
        Result result;
        run_on_small_stack([&] { result = preprocess(version + body); });
        return result;
    }

    void accepts(const std::string& body) { CHECK(messages_of(run(body)).empty()); }

    void refuses(const std::string& body, std::string_view message) {
        const Result result = run(body);
        REQUIRE(result.diagnostics.size() == 1);
        INFO(result.diagnostics[0].message);
        CHECK(contains(result.diagnostics[0].message, message));
        CHECK(result.diagnostics[0].line > 0);
        CHECK(messages_of(result).size() < 4000);
    }
};

}  // namespace

TEST_CASE_METHOD(Limits, "the size of the source is limited", "[large]") {
    const std::string comment = "//" + std::string(limits::source_size - version.size() - 2, 'a');
    accepts(comment);
    refuses(comment + 'a', "longer than 16777216 bytes");
    files["half"] = comment.substr(0, limits::source_size / 2);
    accepts("#include <half>\n");
    refuses("#include <half>\n#include <half>\n", "longer than 16777216 bytes");
}

TEST_CASE_METHOD(Limits, "the length of a token is limited", "[limits]") {
    accepts(std::string(limits::token_length, 'a'));
    refuses(std::string(limits::token_length + 1, 'a'), "longer than 1024 characters");
    refuses(macro_ladder("(x) x", "(x) @(x##x)", 60) + "M60(a)", "longer than 1024 characters");
    refuses(macro_ladder("(x) x", "(x) @(#x)", 60) + "M60(a)", "longer than 1024 characters");
}

TEST_CASE_METHOD(Limits, "the number of tokens is limited", "[large]") {
    const std::string most(limits::tokens, ';');
    accepts(most);
    refuses(most + ';', "the shader has more than 4194304 tokens");
    refuses("#if ;" + most + "\n#endif", "this directive has more than 4194304 tokens");
    refuses("#define M ;" + most + "\nM", "this macro has more than 4194304 tokens");
}

TEST_CASE_METHOD(Limits, "the size of preprocessed text is limited", "[large]") {
    const std::string ladder = macro_ladder(' ' + std::string(1000, 'a'), " @ @", 15);
    accepts(ladder + "M14");
    refuses(ladder + "M15", "the preprocessed text is longer than");
}

TEST_CASE_METHOD(Limits, "the depth of includes is limited", "[limits]") {
    for (size_t depth = 2; depth <= limits::include_depth + 1; ++depth) {
        files[std::to_string(depth)] = "#include <" + std::to_string(depth - 1) + ">\n";
    }
    files["1"] = "";
    accepts("#include <" + std::to_string(limits::include_depth) + ">");
    refuses("#include <" + std::to_string(limits::include_depth + 1) + ">", "nested more than 200 deep");
}

TEST_CASE_METHOD(Limits, "a file that includes itself is an error", "[limits]") {
    options.preprocessor = each_preprocessor();
    files["self"] = "#include <self>\n#include <self>\n";
    CHECK(contains(messages_of(preprocess(version + "#include <self>\n")), "does 'self' include itself?"));
}

TEST_CASE_METHOD(Limits, "the number of includes is limited", "[limits]") {
    files["a"] = "";
    accepts(repeated("#include <a>\n", limits::includes));
    refuses(repeated("#include <a>\n", limits::includes + 1), "more than 65536 #include directives");
}

TEST_CASE_METHOD(Limits, "the nesting of macro calls is limited", "[limits]") {
    const auto nested = [](size_t depth) { return "#define F(x) x\n" + repeated("F(", depth) + repeated(")", depth); };
    accepts(nested(limits::macro_nesting));
    refuses(nested(limits::macro_nesting + 1), "nested more than 256 deep");
    refuses(nested(200000), "macros expand to more than");
}

TEST_CASE_METHOD(Limits, "the total of all expansions is limited", "[large]") {
    // Each use counts the tokens of the body, and one more.
    const std::string macro = "#define E\n#define M" + repeated(" E", 1023) + '\n';
    const std::string uses = repeated("M ", limits::macro_expansion / 1024);
    accepts(macro + uses);
    refuses(macro + uses + 'M', "macros expand to more than 4194304 tokens");
    refuses(macro_ladder("", " @ @", 60) + "M60", "macros expand to more than");
    refuses("#define F(x) x x\n" + repeated("F(", 60) + 'a' + repeated(")", 60), "macros expand to more than");
}

TEST_CASE_METHOD(Limits, "the nesting of a condition is limited", "[limits]") {
    const auto nested = [](size_t depth) {
        return "#if " + repeated("1 || 1 && 1 | 1 ^ 1 & 1 == 1 < 1 << 1 + 1 * (", depth) + '1' + repeated(")", depth) +
               "\n#endif";
    };
    accepts(nested(limits::nesting));
    refuses(nested(limits::nesting + 1), "nested more than 256 deep");
    refuses("#if " + repeated("(", 200000) + "\n#endif", "nested more than 256 deep");
    refuses("#if " + repeated("!", 200000) + "1\n#endif", "nested more than 256 deep");
}

TEST_CASE_METHOD(Limits, "long chains need no stack in the preprocessor", "[large]") {
    accepts(macro_ladder(" a", " @ __LINE__", 50000) + "M50000");
    accepts("#if 1" + repeated(" + 1", 100000) + " != 100001\n#error\n#endif");
    accepts(repeated("#if 1\n", 100000) + repeated("#endif\n", 100000));
    accepts(repeated("#if 0\n", 100000) + repeated("#endif\n", 100000));
    accepts("#if 0\n" + repeated("#elif 0\n", 100000) + "#endif\n");
}

}  // namespace mspglsl::tests
