// Words syntax errors. Where the tokens around one show a common mistake, the message names that mistake.
#pragma once

#include "parser/grammar/brackets.h"
#include "parser/grammar/words.h"
#include "support/workspace.h"

namespace mspglsl::parser {

class SyntaxErrors {
public:
    SyntaxErrors(Workspace& workspace, std::span<const Token> tokens, const Words& words, const ast::Dialect& dialect)
        : workspace_(workspace), tokens_(tokens), words_(words), dialect_(dialect), misused_(workspace.arena) {}

    // The grammar wanted `expected` at `found`. Says nothing if this follows from an earlier error.
    void report(const Token& found, std::string_view expected, bool at_file_scope);

    // A function's definition begins at `start`, inside another. True if that is for want of a '}'.
    bool report_nested_function(const Token& start);

    // Whether a '}' that closes nothing comes after `token`.
    bool precedes_stray_brace(const Token& token) { return braces().next_stray(token) != nullptr; }

    // After a report: if more than one statement is lost to it, the last token that is; or null.
    const Token* take_last_lost() { return std::exchange(last_lost_, nullptr); }

private:
    // The tokens of a statement, up to the one that failed.
    using Lead = std::span<const Token>;

    bool repeats_misuse(Lead lead, const Token& found);

    // Each of these reports its mistake and returns true, if it is the one.
    bool blame_character(const Token& found);
    bool blame_macro(const Token& found, std::string_view expected);
    bool blame_keyword(const Token& found, std::string_view expected);
    bool blame_misspelling(Lead lead, const Token& found);
    bool blame_habit(Lead lead, const Token& found);
    bool blame_stray_brace(Lead lead, const Token& found);

    void report_unexpected(Lead lead, const Token& found, std::string_view expected);
    void note_unclosed_brace(const Token& end);
    void lose_unopened_body(const Token& found, std::string_view expected);

    [[nodiscard]] Lead lead_of(const Token& found) const;
    [[nodiscard]] std::string_view text(const Token& token) const { return spelling_of(token, workspace_.names); }
    [[nodiscard]] bool comes_from_macro(const Token& token) const;
    const Braces& braces();

    Workspace& workspace_;
    std::span<const Token> tokens_;
    const Words& words_;
    const ast::Dialect& dialect_;
    Vector<Name> misused_;  // keywords that the shader has used as names
    size_t repeated_misuses_ = 0;
    const Braces* braces_ = nullptr;
    const Token* last_failure_ = nullptr;
    const Token* last_lost_ = nullptr;
};

}  // namespace mspglsl::parser
