// Expands macros by C's rules. Only the expansion of arguments recurses; rescanning keeps a stack of its own.
#pragma once

#include <span>

#include "parser/macros/macro_table.h"

namespace mspglsl::parser {

// The text after a macro's name, where its arguments may be.
class RemainingText {
public:
    virtual ~RemainingText() = default;

    virtual bool is_left_paren_next() = 0;
    // On this line or a later one; an End when there is no more.
    virtual Token next_token() = 0;
};

class MacroExpander {
public:
    MacroExpander(Workspace& workspace, MacroTable& macros);

    // Replaces the tokens from `start` on with all that comes of them. A call may reach on into `text`.
    void expand_from(uint32_t start, Vector<Token>& tokens, RemainingText& text);

    // The rest of a directive's line, expanded but for the operands of `defined`, with its End. Lasts until the next
    // call.
    std::span<const Token> expand_line(Lexer& line);

private:
    // Tokens that wait to be rescanned.
    struct Context {
        const Token* next;
        const Token* end;
        Macro* macro;            // null for text, an argument or a directive's line
        uint32_t storage_start;  // in `replacements_`
    };

    // One run of tokens that is expanded by itself: a call in it cannot reach past its end.
    struct Scan {
        uint32_t floor;  // the contexts below belong to outer scans
        RemainingText* text;
        Vector<Token>& output;
        Name defined;  // the operator, in a directive
    };

    struct Argument {
        uint32_t start;  // in `argument_tokens_`
        uint32_t size;
        bool is_expanded;
        std::span<const Token> expanded;
    };

    bool replace_in_place(Macro& macro, Token& name, Name defined);
    void rescan(std::span<const Token> tokens, const Scan& scan);
    void copy_plain_tokens(Context& context, const Scan& scan);
    bool has_pending(const Scan& scan);
    Token take(const Scan& scan);
    void pass_operand_of_defined(const Scan& scan);
    void process(const Token& name, const Scan& scan);
    bool is_call(const Scan& scan);
    void call(Macro& macro, const Token& name, const Scan& scan);
    void collect_arguments(const Macro& macro, const Token& name, const Scan& scan);
    bool match_arguments(const Macro& macro, const Token& name, uint32_t first);
    void expand_argument(uint32_t index, const Token& name, Name defined);
    bool replace_plainly(Macro& macro, const Token& name, const Scan& scan);
    void replace(Macro& macro, const Token& name, std::span<const Argument> arguments);
    void append_operand(std::span<const Token> operand, uint8_t spacing, bool pastes);
    void paste(Token& left, const Token& right);
    Token quote(std::span<const Token> tokens, Location location);
    Token value_of(const Macro& predefined, Token name);
    [[nodiscard]] std::span<const Token> written(const Argument& argument) const;
    void charge(size_t amount);

    Workspace& workspace_;
    MacroTable& macros_;
    Name defined_;
    // Stacks. A span into one outlives its growth, as a Vector leaves old storage intact.
    Vector<Context> contexts_;
    Vector<Token> replacements_;
    Vector<Argument> arguments_;
    Vector<Token> argument_tokens_;
    Vector<Token> expanded_arguments_;
    Vector<Token> run_;
    Vector<Token> line_;
    Vector<Token> expanded_line_;
    Location outermost_ = Location::None;
    uint32_t depth_ = 0;
    size_t work_ = 0;
};

}  // namespace mspglsl::parser
