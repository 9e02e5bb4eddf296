// The quick ways through text must agree with the lexer's plain one, wherever a window or a run happens to end.
#include "parser/lexer/token_run.h"

#include <tuple>

#include "harness/base/random.h"
#include "harness/fixtures/catch.h"

namespace mspglsl::tests {
namespace {

// clang-format off
constexpr std::string_view ordinary_pieces[] = {
    "a", "e", "_x9", "fifteen_letters", "sixteen_letters_", "a_name_that_is_longer_than_two_blocks_of_bytes", "1", "0x1E",
    "1.5e", ".", "+", "-", "<", ">", "=", "&", "*", "(", ")", ";", " ", " ", "    ", "\t", "\n", "\r\n", " / ",
    "// note # \"\n", "/* # \n */", "/**/", "//\n//\n", "//a\r\n// b\r\n", "//c\r//d\r"};
constexpr std::string_view rare_pieces[] = {
    "#", "\n#", "\\\n", "\\\r\n", "\\", "\"s/*\"", "\"", "\v", "\xc3\xa9", "$", "..", "/\\\n/", "/\\\n* */", "\r",
    "//\\\n", "//\\\r\n"};
// clang-format on

std::string jumbled_text(uint32_t seed) {
    Random random(seed);
    const int rarity = 2 << random.between(0, 8);
    std::string text;
    for (int count = random.between(0, 900); count > 0; --count) {
        text += random.between(1, rarity) == 1 ? random.pick(rare_pieces) : random.pick(ordinary_pieces);
    }
    return text + " */\n\n";
}

struct LexedText {
    explicit LexedText(std::string_view text) : lexer(workspace, text, Location::None + 1) {}

    // Tokens, with each directive as one End. `read_line` appends at least those of one line.
    template <class ReadLine>
    auto read(ReadLine read_line) {
        Vector<parser::Token> tokens(arena);
        while (lexer.seek_token()) {
            if (lexer.peek() != '#') {
                read_line(lexer, tokens);
                continue;
            }
            tokens.push_back({parser::TokenKind::End, 0, lexer.location()});
            lexer.skip_line();
        }
        std::vector<std::tuple<parser::TokenKind, Location, std::string_view>> facts;
        for (const parser::Token& token : tokens) {
            facts.emplace_back(token.kind, token.location, workspace.names.text(token.name));
        }
        return facts;
    }

    Arena arena;
    Workspace workspace{arena};
    parser::Lexer lexer;
};

void read_one_by_one(parser::Lexer& lexer, Vector<parser::Token>& tokens) {
    for (parser::Token token; (token = lexer.next()).kind != parser::TokenKind::End;) tokens.push_back(token);
}

void read_in_runs(parser::Lexer& lexer, Vector<parser::Token>& tokens) {
    while (parser::append_token_run(lexer, tokens)) {
    }
}

}  // namespace

TEST_CASE("runs have the tokens that the lexer gives one by one", "[preprocessor]") {
    for (uint32_t seed = 1; seed <= 600; ++seed) {
        const std::string text = jumbled_text(seed);
        INFO(text);
        REQUIRE((LexedText(text).read(read_in_runs) == LexedText(text).read(read_one_by_one)));
    }
}

TEST_CASE("a run keeps what it has scanned, so that no text is scanned over and over", "[preprocessor]") {
    for (const std::string_view piece : {"/ ", "a ", "1 ", "<< ", "( /**/"}) {
        std::string text;
        for (int count = 0; count < 1000; ++count) text += piece;
        LexedText lexed(text += '\n');
        Vector<parser::Token> tokens(lexed.arena);
        INFO(piece);
        CHECK(parser::append_token_run(lexed.lexer, tokens));
        CHECK(tokens.size() > 100);
    }
}

TEST_CASE("the search for a directive finds the one that reading each line does", "[preprocessor]") {
    for (uint32_t seed = 1; seed <= 600; ++seed) {
        const std::string text = "\n" + jumbled_text(seed);
        INFO(text);
        LexedText plain(text);
        LexedText quick(text);
        for (; plain.lexer.seek_token(); plain.lexer.skip_line()) {
            if (plain.lexer.peek() != '#') continue;
            REQUIRE(quick.lexer.seek_directive());
            REQUIRE(quick.lexer.location() == plain.lexer.location());
            quick.lexer.skip_line();
        }
        REQUIRE_FALSE(quick.lexer.seek_directive());
    }
}

}  // namespace mspglsl::tests
