// The parser's view of the tokens: look-ahead, keywords, syntax errors and the way on after one.
#pragma once

#include "ast/tree/syntax.h"
#include "parser/grammar/syntax_errors.h"
#include "parser/grammar/words.h"
#include "support/base/limits.h"
#include "support/workspace.h"

namespace mspglsl::parser {

// Unwinds to the enclosing statement or declaration. It has been reported.
struct SyntaxError {};

// Unwinds to file scope: the next function begins at `next`, though this one lacks a '}'. It has been reported.
struct UnclosedFunction {
    const Token* next;
};

class TokenCursor {
public:
    TokenCursor(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect);

    // Looking ahead is safe as far as the End token.
    [[nodiscard]] const Token& peek(size_t ahead = 0) const { return next_[ahead]; }
    [[nodiscard]] bool at(TokenKind kind) const { return next_->kind == kind; }
    [[nodiscard]] Location location() const { return next_->location; }
    // Of the token that was just taken.
    [[nodiscard]] Location previous_location() const { return next_[-1].location; }
    const Token& advance() { return *next_++; }

    bool accept(TokenKind kind) {
        if (!at(kind)) return false;
        advance();
        return true;
    }

    const Token& expect(TokenKind kind) {
        if (!at(kind)) [[unlikely]] {
            fail_expecting(kind);
        }
        return advance();
    }

    // A missing ';' at the end of a line is reported, and then taken as written.
    void expect_semicolon() {
        if (!accept(TokenKind::Semicolon)) [[unlikely]] {
            report_missing_semicolon();
        }
    }

    [[nodiscard]] const builtins::KeywordRow* row_of(const Token& token) const { return words_.row_of(token); }
    [[nodiscard]] builtins::Keyword keyword(size_t ahead = 0) const { return words_.keyword(peek(ahead)); }
    // Only `name, a;` cannot be parsed without knowing this.
    [[nodiscard]] bool at_type_name() const { return words_.is_struct(peek().name) || words_.is_builtin_type(peek()); }
    void note_struct(Name name) { words_.declare(name, true); }
    void note_variable(Name name) { words_.declare(name, false); }
    [[nodiscard]] uint32_t open_scope() const { return words_.open_scope(); }
    void close_scope(uint32_t scope) { words_.close_scope(scope); }

    [[nodiscard]] bool at_name(size_t ahead = 0) const {
        return peek(ahead).kind == TokenKind::Identifier && keyword(ahead) == builtins::Keyword::None;
    }

    const Token& expect_name() {
        if (!at_name()) [[unlikely]] {
            fail("a name");
        }
        return advance();
    }

    [[nodiscard]] bool has(ast::Extension extension) const { return dialect_.has(extension); }
    // Brings the dialect up to the `#extension` lines before the next token.
    void apply_extensions() {
        if (is_change_due()) apply_due_changes();
    }

    [[nodiscard]] bool has_extension_changes() const { return !changes_.empty(); }

    // Reports it at the next token if the dialect lacks the feature.
    void require(const builtins::Availability& availability, std::string_view feature);
    // Passes a keyword, and reports it if the stage or target lacks it.
    const builtins::KeywordRow& advance_keyword();

    [[noreturn]] void fail(std::string_view expected);

    // The head of a function, from `start` on, has a body, but stands in another function.
    [[noreturn]] void fail_nested_function(const Token& start);

    // Gives the stand-in for the text from `start` to `end`, and goes on there.
    ast::Declaration* give_up(const Token& start, const Token& end);

    // After a SyntaxError within the parentheses that `open` begins: goes on after them, and gives the stand-in for
    // their text. Throws the error on if they have no end.
    ast::Declaration* recover_parentheses(const Token& open);

    // After a SyntaxError: skips the rest of the statement or declaration that began at `start`, and gives its
    // stand-in.
    ast::Declaration* recover(const Token& start, bool at_file_scope);

    // Counts levels of nesting for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(TokenCursor& cursor) : cursor_(cursor), outer_(cursor.depth_) {}
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { cursor_.depth_ = outer_; }

        void deepen() {
            if (++cursor_.depth_ > limits::nesting) [[unlikely]] {
                cursor_.fail_too_deep();
            }
        }

    private:
        TokenCursor& cursor_;
        uint32_t outer_;
    };

private:
    [[nodiscard]] bool is_change_due() const { return !changes_.empty() && first_ + changes_.front().token <= next_; }
    void apply_due_changes();
    [[noreturn]] void fail_expecting(TokenKind kind);
    [[noreturn]] void fail_too_deep();
    void report_missing_semicolon();
    void skip_statement(const Token& start, bool at_file_scope);

    Workspace& workspace_;
    ast::Dialect& dialect_;
    const Token* first_;
    const Token* next_;
    Words words_;
    SyntaxErrors errors_;
    std::span<const ExtensionChange> changes_;
    uint32_t depth_ = 0;
};

}  // namespace mspglsl::parser
