// Cuts one text into tokens, a line at a time. Comments and line continuations end here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "parser/lexer/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

// The bits of Token::flags.
namespace token_flag {
constexpr uint8_t after_space = 1;
constexpr uint8_t never_expands = 2;  // a macro's name that was met within its own expansion
// In the body of a macro:
constexpr uint8_t parameter = 4;     // `name` holds the parameter's index
constexpr uint8_t quoted = 8;        // follows `#`
constexpr uint8_t pastes_next = 16;  // precedes `##`
}  // namespace token_flag

constexpr bool has_flag(const Token& token, uint8_t flag) { return (token.flags & flag) != 0; }

// `text` itself if it ends in a newline that no backslash cancels, or else a copy that does.
std::string_view with_final_newline(std::string_view text, Arena& arena);

// A small value: copy it to look ahead.
class Lexer {
public:
    Lexer() = default;
    // The final newline of `text` stops every scan, so that few of them need to look for the end.
    Lexer(Workspace& workspace, std::string_view text, Location first)
        : workspace_(&workspace),
          at_(text.data()),
          end_(text.data() + text.size()),
          end_location_(first + text.size()) {}

    // The next token on this line, or an End, which stays.
    Token next() {
        Token token;
        read(token);
        return token;
    }
    // The same in place, which spares a token that is kept its trip through the stack.
    void read(Token& token);
    // Moves on to the next token, on this line or a later one. False at the end of the text.
    bool seek_token();
    // Moves to the end of this line, whatever it holds.
    void skip_line();
    // From the end of a line, moves on to the next '#' that begins one. False at the end of the text.
    bool seek_directive();

    // Takes the next token if it is of that kind, or is that word.
    bool accept(TokenKind kind);
    bool accept(std::string_view word);
    // The same for the '#' of a directive, with no blank before it.
    bool accept_hash() {
        if (at_[0] != '#') return false;
        if (at_[1] == '#' || at_[1] == '\\') return accept(TokenKind::Hash);
        ++at_;
        return true;
    }
    // Takes a run of `#` and `##`, and says whether there was one.
    bool accept_hashes();
    // Takes the letters and digits that come next, if any, and does not intern them.
    std::string_view take_word();
    // Takes `"name"` or `<name>`, and returns it with its delimiters.
    std::optional<std::string_view> accept_header_name();
    // Takes the rest of the line, and spells it without comments.
    std::string spell_line();
    // Reports anything that is left of a directive's line.
    void expect_line_end(std::string_view directive);

    // The next byte.
    [[nodiscard]] char peek() const { return *at_; }
    [[nodiscard]] Location location() const { return location_of(at_); }

    // For token_run.h, which scans the rest of the text by itself.
    [[nodiscard]] std::string_view rest() const { return {at_, static_cast<size_t>(end_ - at_)}; }
    [[nodiscard]] Location location_of(const char* at) const {
        return static_cast<Location>(static_cast<uint32_t>(end_location_) - static_cast<uint32_t>(end_ - at));
    }
    [[nodiscard]] const char* pointer_to(Location location) const {
        return end_ - (static_cast<uint32_t>(end_location_) - static_cast<uint32_t>(location));
    }
    void move_to(Location location) { at_ = pointer_to(location); }
    // `slash` itself if no comment begins there.
    const char* after_comment(const char* slash) const;
    // The end of the `//` comment that begins there, or of the last of those that begin the lines right below it.
    const char* after_line_comments(const char* slash) const;
    [[nodiscard]] NameTable& names() const { return workspace_->names; }
    // `spelling` is a word or a number within the text.
    [[nodiscard]] Name intern(std::string_view spelling) const {
        const bool is_short =
            spelling.size() <= PackedText::capacity && end_ - spelling.data() >= ptrdiff_t{PackedText::capacity};
        return is_short ? names().intern(NameTable::spell_short(spelling))
                        : intern_any(spelling, location_of(spelling.data()));
    }

private:
    bool skip_blanks();
    bool skip_more_blanks();
    const char* after_block_comment(const char* slash, const char* body) const;
    const char* end_of_line_comment(const char* body) const;
    void finish_spliced(Token& token);
    [[nodiscard]] Name intern_any(std::string_view spelling, Location location) const;

    Workspace* workspace_ = nullptr;
    const char* at_ = nullptr;
    const char* end_ = nullptr;
    Location end_location_ = Location::None;
};

}  // namespace mspglsl::parser
