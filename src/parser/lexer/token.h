// Tokens, and what a preprocessor hands to the parser.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "ast/basics/dialect.h"
#include "support/text/location.h"
#include "support/text/names.h"

namespace mspglsl::parser {

// X(kind, spelling)
// clang-format off
#define MSPGLSL_PUNCTUATORS(X) \
    X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") X(LeftBrace, "{") \
    X(RightBrace, "}") X(Dot, ".") X(Comma, ",") X(Colon, ":") X(Semicolon, ";") X(Question, "?") X(Plus, "+") \
    X(Minus, "-") X(Star, "*") X(Slash, "/") X(Percent, "%") X(ShiftLeft, "<<") X(ShiftRight, ">>") \
    X(Ampersand, "&") X(Caret, "^") X(Bar, "|") X(Less, "<") X(Greater, ">") X(LessEqual, "<=") \
    X(GreaterEqual, ">=") X(EqualEqual, "==") X(BangEqual, "!=") X(AndAnd, "&&") X(CaretCaret, "^^") \
    X(BarBar, "||") X(Equal, "=") X(PlusEqual, "+=") X(MinusEqual, "-=") X(StarEqual, "*=") X(SlashEqual, "/=") \
    X(PercentEqual, "%=") X(ShiftLeftEqual, "<<=") X(ShiftRightEqual, ">>=") X(AmpersandEqual, "&=") \
    X(CaretEqual, "^=") X(BarEqual, "|=") X(PlusPlus, "++") X(MinusMinus, "--") X(Bang, "!") X(Tilde, "~") \
    X(Hash, "#") X(HashHash, "##") X(Ellipsis, "...")
// clang-format on

enum class TokenKind : uint8_t {
    End,
    Identifier,  // keywords too
    Number,      // any preprocessing number; the parser checks and converts it
    String,      // spelt with its quotes
    Stray,       // a character that starts no token
#define MSPGLSL_ENUMERATOR(kind, spelling) kind,
    MSPGLSL_PUNCTUATORS(MSPGLSL_ENUMERATOR)
#undef MSPGLSL_ENUMERATOR
};

// The kinds whose text is in Token::name.
constexpr bool has_name(TokenKind kind) {
    return kind == TokenKind::Identifier || kind == TokenKind::Number || kind == TokenKind::String ||
           kind == TokenKind::Stray;
}
constexpr bool is_punctuator(TokenKind kind) { return kind != TokenKind::End && !has_name(kind); }

struct Token {
    TokenKind kind = TokenKind::End;
    uint8_t flags = 0;  // the preprocessor's own
    Location location = Location::None;
    Name name = Name::None;  // the spelling of an Identifier, Number, String or Stray
};

std::string_view spelling_of(TokenKind punctuator);
std::string_view spelling_of(const Token& token, const NameTable& names);

// The extensions that are enabled from a token on, implied ones included.
struct ExtensionChange {
    uint32_t token;
    ast::Extensions enabled;
};

struct TokenStream {
    std::span<const Token> tokens;  // the last is an End, located at the end of the main file
    std::span<Token> storage;       // begins with them, unless it is empty; the parser may use the rest
    ast::Version version;
    bool states_version = false;                         // by its own line, or by an option that overrides that
    std::span<const ExtensionChange> extension_changes;  // in order
    ast::Extensions unnamed_extensions;                  // those that nothing but `#extension all` enables
    ast::Pragmas pragmas;
    std::optional<ast::Stage> stage;  // from #pragma shader_stage
    // The stages that the file has sections for. Unless the options chose a stage, the tokens of such a file are of no
    // use: preprocess it again for each.
    ast::Stages sections;
};

}  // namespace mspglsl::parser
