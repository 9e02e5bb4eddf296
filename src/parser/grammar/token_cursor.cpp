#include "parser/grammar/token_cursor.h"

#include "parser/lexer/short_names.h"

namespace mspglsl::parser {

TokenCursor::TokenCursor(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect)
    : workspace_(workspace),
      dialect_(dialect),
      first_(stream.tokens.data()),
      next_(first_),
      words_(workspace, dialect),
      errors_(workspace, stream.tokens, words_, dialect),
      changes_(stream.extension_changes) {}

void TokenCursor::apply_due_changes() {
    for (; is_change_due(); changes_ = changes_.subspan(1)) dialect_.extensions = changes_.front().enabled;
    words_.update();
}

void TokenCursor::require(const builtins::Availability& availability, std::string_view feature) {
    if (!availability.allows(dialect_))
        workspace_.diagnostics.error(location(), "{} {}", feature, availability.explain(dialect_));
}

const builtins::KeywordRow& TokenCursor::advance_keyword() {
    const builtins::KeywordRow& row = *row_of(peek());
    // Sema reports these two, and names their successors.
    const bool is_deprecated = row.keyword == Keyword::Attribute || row.keyword == Keyword::Varying;
    if (!row.availability.allows(dialect_) && !is_deprecated) {
        workspace_.diagnostics.error(location(), builtins::unavailable_name, row.name,
                                     row.availability.explain(dialect_));
    }
    advance();
    return row;
}

void TokenCursor::fail(std::string_view expected) {
    errors_.report(peek(), expected, depth_ == 0);
    throw SyntaxError{};
}

void TokenCursor::fail_nested_function(const Token& start) {
    if (errors_.report_nested_function(start)) throw UnclosedFunction{&start};
    throw SyntaxError{};
}

void TokenCursor::fail_expecting(TokenKind kind) { fail("'" + std::string(spelling_of(kind)) + "'"); }

void TokenCursor::fail_too_deep() {
    workspace_.diagnostics.fatal(location(), "the code is nested more than {} levels deep", limits::nesting);
}

void TokenCursor::report_missing_semicolon() {
    const Token& last = next_[-1];
    const bool ends_function_head = depth_ == 0 && last.kind == TokenKind::RightParen;
    if (ends_function_head && errors_.precedes_stray_brace(last)) fail_expecting(TokenKind::LeftBrace);
    const bool ends_line =
        workspace_.sources.position(last.location).line != workspace_.sources.position(location()).line;
    const bool starts_anew = ends_line && !at(TokenKind::LeftBrace) && !at(TokenKind::Stray);
    if (!starts_anew && !at(TokenKind::RightBrace)) fail_expecting(TokenKind::Semicolon);
    workspace_.diagnostics.error(last.location, "expected ';' after '{}'", spelling_of(last, workspace_.names));
}

void TokenCursor::skip_statement(const Token& start, bool at_file_scope) {
    const Token* last_lost = errors_.take_last_lost();
    const Token* failure = std::exchange(next_, &start);
    if (last_lost != nullptr) failure = last_lost;
    // The semicolons in the head of a `for` end nothing.
    int head_semicolons = keyword() == Keyword::For ? 2 : 0;
    for (int braces = 0; !at(TokenKind::End);) {
        if (at(TokenKind::RightBrace) && braces == 0 && !at_file_scope) return;
        const TokenKind kind = advance().kind;
        if (kind == TokenKind::LeftBrace) {
            ++braces;
            head_semicolons = 0;
        }
        if (kind == TokenKind::RightBrace && braces > 0) --braces;
        const bool ends = kind == TokenKind::RightBrace || (kind == TokenKind::Semicolon && head_semicolons-- <= 0);
        if (!ends || braces > 0 || next_ <= failure) continue;
        // What follows may still be part of it: an `else`, or the instance name of a block.
        const bool has_instance =
            kind == TokenKind::RightBrace && at_name() &&
            (peek(1).kind == TokenKind::Semicolon || (at_file_scope && peek(1).kind == TokenKind::LeftBracket));
        if (keyword() != Keyword::Else && !has_instance) return;
    }
}

ast::Declaration* TokenCursor::recover(const Token& start, bool at_file_scope) {
    skip_statement(start, at_file_scope);
    return give_up(start, peek());
}

ast::Declaration* TokenCursor::recover_parentheses(const Token& open) {
    const Token* close = open.kind == TokenKind::LeftParen ? closing_parenthesis(open) : nullptr;
    if (close == nullptr || close < next_) throw SyntaxError{};
    errors_.take_last_lost();
    return give_up(open, close[1]);
}

ast::Declaration* TokenCursor::give_up(const Token& start, const Token& end) {
    next_ = &end;
    Vector<ast::Declarator> names(workspace_.arena);
    for (const Token& token : std::span(&start, next_)) {
        if (token.kind == TokenKind::Identifier) names.push_back({token.name, token.location, {}, nullptr});
    }
    auto* broken = workspace_.arena.make<ast::Declaration>();
    broken->form = ast::Declaration::Form::Broken;
    broken->location = start.location;
    broken->declarators = names.all();
    return broken;
}

}  // namespace mspglsl::parser
