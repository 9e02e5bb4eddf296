#include "parser/grammar/brackets.h"

#include <algorithm>

namespace mspglsl::parser {
namespace {

constexpr size_t deepest_indentation = 256;

bool is_brace(TokenKind kind) { return kind == TokenKind::LeftBrace || kind == TokenKind::RightBrace; }

size_t indentation_at(const Token& token, Sources& sources) {
    return sources.position(token.location).line_text.substr(0, deepest_indentation).find_first_not_of(" \t");
}

}  // namespace

const Token* open_bracket_at(const Token& token, const Token& first_of_file) {
    size_t closed = 0;
    for (const Token* at = &token; at != &first_of_file && !is_brace((--at)->kind);) {
        if (at->kind == TokenKind::RightParen || at->kind == TokenKind::RightBracket) ++closed;
        if ((at->kind == TokenKind::LeftParen || at->kind == TokenKind::LeftBracket) && closed-- == 0) return at;
    }
    return nullptr;
}

const Token* closing_parenthesis(const Token& open) {
    size_t depth = 0;
    size_t semicolons = 0;
    for (const Token* at = &open; at->kind != TokenKind::End && !is_brace(at->kind); ++at) {
        if (at->kind == TokenKind::Semicolon && ++semicolons == 3) break;
        if (at->kind == TokenKind::LeftParen) ++depth;
        if (at->kind == TokenKind::RightParen && --depth == 0) return at;
    }
    return nullptr;
}

Braces::Braces(Arena& arena, std::span<const Token> tokens) : arena_(arena), unclosed_(arena), strays_(arena) {
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::LeftBrace) unclosed_.push_back(&token);
        if (token.kind != TokenKind::RightBrace) continue;
        if (unclosed_.empty()) {
            strays_.push_back(&token);
        } else {
            unclosed_.pop_back();
        }
    }
}

const Token* Braces::next_stray(const Token& token) const {
    const Token* const* found = std::lower_bound(strays_.begin(), strays_.end(), &token);
    return found != strays_.end() ? *found : nullptr;
}

const Token* Braces::likely_unclosed(const Token& end, Sources& sources) const {
    const Token* const* after = std::lower_bound(unclosed_.begin(), unclosed_.end(), &end);
    if (after == unclosed_.begin()) return nullptr;
    Vector<const Token*> open(arena_);
    for (const Token& token : std::span(after[-1], &end)) {
        if (token.kind == TokenKind::LeftBrace) open.push_back(&token);
        if (token.kind != TokenKind::RightBrace) continue;
        const Token* partner = open.pop_back();
        if (indentation_at(token, sources) < indentation_at(*partner, sources)) return partner;
    }
    return after[-1];
}

}  // namespace mspglsl::parser
