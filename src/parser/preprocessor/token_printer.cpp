#include "parser/preprocessor/token_printer.h"

#include <algorithm>

#include "parser/lexer/lexer.h"
#include "parser/preprocessor/directive_text.h"
#include "support/base/limits.h"

namespace mspglsl::parser {
namespace {

// A longer gap is bridged by `#line`.
constexpr uint32_t most_blank_lines = 8;

// Whether the token stays itself, whatever is written against it.
bool never_merges(TokenKind kind) {
    switch (kind) {
    case TokenKind::LeftParen:
    case TokenKind::RightParen:
    case TokenKind::LeftBracket:
    case TokenKind::RightBracket:
    case TokenKind::Comma:
    case TokenKind::Semicolon: return true;
    default: return false;
    }
}

class Printer {
public:
    Printer(Workspace& workspace, const TokenStream& stream, bool names_files)
        : workspace_(workspace), line_bias_(line_directive_bias(stream.version)), names_files_(names_files) {
        if (stream.states_version) text_ = version_line(stream.version);
        if (names_files) text_ += line_names_extension;
        line_ = 1 + static_cast<uint32_t>(std::ranges::count(text_, '\n'));
    }

    void print(const KeptDirective& directive) {
        end_line();
        move_to(workspace_.sources.position(directive.location));
        text_ += '#';
        append(directive.text, directive.location);
        end_line();
    }

    void print(const Token& token) {
        const Position position = workspace_.sources.position(token.location);
        // A `#` from a macro must not come to begin a line.
        if (token.kind != TokenKind::Hash) move_to(position);
        if (is_at_line_start()) {
            text_ += position.line_text.substr(0, position.column - 1).substr(0, indentation(position.line_text));
        } else if (needs_space(token)) {
            text_ += ' ';
        }
        append(spelling_of(token, workspace_.names), token.location);
        previous_ = token;
    }

    std::string finish() {
        end_line();
        return std::move(text_);
    }

private:
    static size_t indentation(std::string_view line) {
        constexpr size_t widest = 120;
        return std::min(line.substr(0, widest).find_first_not_of(" \t"), widest);
    }

    [[nodiscard]] bool needs_space(const Token& token) const {
        if (has_flag(token, token_flag::after_space)) return true;
        if (never_merges(token.kind) || never_merges(previous_.kind)) return false;
        const bool may_lengthen_number = previous_.kind == TokenKind::Number ||
                                         (previous_.kind == TokenKind::Dot && token.kind == TokenKind::Number);
        const bool are_both_words_or_both_punctuators = (previous_.name == Name::None) == (token.name == Name::None);
        return may_lengthen_number || are_both_words_or_both_punctuators;
    }

    void append(std::string_view spelling, Location location) {
        text_ += spelling;
        if (text_.size() > limits::source_size) {
            workspace_.diagnostics.fatal(location, "the preprocessed text is longer than {} bytes",
                                         limits::source_size);
        }
    }

    [[nodiscard]] bool is_at_line_start() const { return text_.empty() || text_.ends_with('\n'); }

    void add_newlines(size_t count) {
        // A backslash would cancel the first.
        if (count != 0 && text_.ends_with('\\')) text_ += ' ';
        text_.append(count, '\n');
    }

    void end_line() {
        if (is_at_line_start()) return;
        add_newlines(1);
        ++line_;
    }

    void move_to(const Position& position) {
        const bool is_same_file = !names_files_ || (has_file_ && position.file == file_);
        if (is_same_file && position.line >= line_ && position.line - line_ <= most_blank_lines) {
            add_newlines(position.line - line_);
        } else {
            end_line();
            text_ += "#line " + std::to_string(std::max(position.line, line_bias_) - line_bias_);
            if (!is_same_file) text_ += ' ' + quote_file_name(position.file);
            text_ += '\n';
        }
        has_file_ = true;
        file_ = position.file;
        line_ = position.line;
    }

    Workspace& workspace_;
    uint32_t line_bias_;
    bool names_files_;
    std::string text_;
    bool has_file_ = false;
    std::string_view file_;
    uint32_t line_ = 0;
    Token previous_;
};

}  // namespace

std::string print_tokens(Workspace& workspace, const TokenStream& stream, std::span<const KeptDirective> directives) {
    const std::string_view main_file = workspace.sources.files().front().name;
    const auto is_elsewhere = [&](const Token& token) {
        return workspace.sources.position(token.location).file != main_file;
    };
    Printer printer(workspace, stream,
                    workspace.sources.files().size() > 1 || std::ranges::any_of(stream.tokens, is_elsewhere));
    for (uint32_t index = 0; index < stream.tokens.size(); ++index) {
        for (; !directives.empty() && directives.front().next_token == index; directives = directives.subspan(1)) {
            printer.print(directives.front());
        }
        if (stream.tokens[index].kind != TokenKind::End) printer.print(stream.tokens[index]);
    }
    return printer.finish();
}

}  // namespace mspglsl::parser
