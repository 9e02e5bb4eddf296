// Matches brackets in the tokens, to word a syntax error and to find the way on after it.
#pragma once

#include "parser/lexer/token.h"
#include "support/text/sources.h"

namespace mspglsl::parser {

// The '(' or '[' that is open at `token`, within its statement; or null.
const Token* open_bracket_at(const Token& token, const Token& first_of_file);

// The ')' for the '(' at `open`, if it comes before any brace or a third ';'; or null.
const Token* closing_parenthesis(const Token& open);

// The braces of a whole file that have no partner.
class Braces {
public:
    Braces(Arena& arena, std::span<const Token> tokens);

    [[nodiscard]] bool has_unclosed() const { return !unclosed_.empty(); }
    // The first '}' from `token` on that closes nothing, or null.
    [[nodiscard]] const Token* next_stray(const Token& token) const;
    // Of the braces from the unclosed one that precedes `end`, the one that the indentation says was left open.
    [[nodiscard]] const Token* likely_unclosed(const Token& end, Sources& sources) const;

private:
    Arena& arena_;
    Vector<const Token*> unclosed_;
    Vector<const Token*> strays_;
};

}  // namespace mspglsl::parser
