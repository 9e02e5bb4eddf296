#include "parser/lexer/lexer.h"

#include "parser/lexer/alphabet.h"
#include "support/base/byte_search.h"
#include "support/base/compiler_extras.h"
#include "support/base/limits.h"

namespace mspglsl::parser {
namespace {

bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f'; }
bool is_ascii(char byte) { return static_cast<uint8_t>(byte) < 0x80; }

const char* end_of_indentation(const char* at, const char* end) {
    return find_match(at, end, [](auto byte) { return (byte != ' ') & (byte != '\t'); });
}

const char* after_continuations(const char* at) {
    while (at[0] == '\\' && is_newline(at[1])) at += at[1] == '\r' && at[2] == '\n' ? 3 : 2;
    return at;
}

// The mirror of that: steps back from just after a byte, no further than `limit`.
const char* before_continuations(const char* at, const char* limit) {
    for (;;) {
        const std::string_view before(limit, static_cast<size_t>(at - limit));
        if (before.ends_with("\\\r\n")) {
            at -= 3;
        } else if (before.ends_with("\\\n") || before.ends_with("\\\r")) {
            at -= 2;
        } else {
            return at;
        }
    }
}

// The last newline before `at` that no backslash cancels, or else `limit`.
const char* start_of_line(const char* at, const char* limit) {
    while (at != limit) {
        if (!is_newline(at[-1])) {
            --at;
        } else if (const char* before = before_continuations(at, limit); before != at) {
            at = before;
        } else {
            return at - 1;
        }
    }
    return limit;
}

// Walks over bytes as a pointer does, but does not see line continuations.
class SplicingCursor {
public:
    explicit SplicingCursor(const char* at) : at_(at) {}
    char operator*() const { return *at_; }
    SplicingCursor& operator++() {
        at_ = after_continuations(at_ + 1);
        return *this;
    }
    [[nodiscard]] const char* pointer() const { return at_; }

private:
    const char* at_;
};

template <class Cursor>
Cursor following(Cursor at) {
    return ++at;
}

// A string that is not closed is a stray token up to the end of its line.
TokenKind scan_string(SplicingCursor& at) {
    for (++at; !is_newline(*at); ++at) {
        if (*at == '"') {
            ++at;
            return TokenKind::String;
        }
        if (*at == '\\' && !is_newline(*following(at))) ++at;
    }
    return TokenKind::Stray;
}

// Any token at all. Lexer::read() has a quicker way for the common ones.
TokenKind scan_token(SplicingCursor& at) {
    const TokenKind kind = alphabet.kind_of(*at);
    switch (kind) {
    case TokenKind::Identifier:
        while (is_in_word(*at)) ++at;
        return kind;
    case TokenKind::Number: return scan_number(at);
    case TokenKind::String: return scan_string(at);
    case TokenKind::Stray:
        if (is_ascii(*at)) ++at;
        while (!is_ascii(*at)) ++at;
        return kind;
    case TokenKind::Dot:
        if (is_digit(*following(at))) return scan_number(at);
        if (*++at != '.' || *following(at) != '.') return kind;
        ++ ++at;
        return TokenKind::Ellipsis;
    default: return scan_punctuator(at, kind);
    }
}

std::string_view without_continuations(const char* begin, const char* end, Arena& arena) {
    const auto size = static_cast<size_t>(end - begin);
    if (find_byte<'\\'>(begin, end) == end) return {begin, size};
    char* copy = arena.allocate<char>(size);
    size_t length = 0;
    for (SplicingCursor at(begin); at.pointer() != end; ++at) copy[length++] = *at;
    return {copy, length};
}

}  // namespace

std::string_view with_final_newline(std::string_view text, Arena& arena) {
    if (text.ends_with('\n') && !text.ends_with("\\\n") && !text.ends_with("\\\r\n")) return text;
    // A backslash may cancel the first of the two.
    const size_t size = text.size() + 2;
    char* copy = arena.allocate<char>(size);
    std::fill_n(std::copy(text.begin(), text.end(), copy), 2, '\n');
    return {copy, size};
}

MSPGLSL_FLATTENED MSPGLSL_OUTLINED void Lexer::read(Token& token) {
    const uint8_t flags = skip_blanks() ? token_flag::after_space : 0;
    const char* const start = at_;
    const char* at = start;
    token = {alphabet.kind_of(*at), flags, location_of(at)};
    switch (token.kind) {
    case TokenKind::End: return;
    case TokenKind::Identifier: at = find_match(at, end_, ends_word); break;
    case TokenKind::Number: scan_number(at); break;
    case TokenKind::String:
    case TokenKind::Stray: return finish_spliced(token);
    case TokenKind::Dot:
        if (alphabet.kind_of(*++at) != TokenKind::Identifier) return finish_spliced(token);
        break;
    default: token.kind = scan_punctuator(at, token.kind);
    }
    if (*at == '\\') [[unlikely]] {
        return finish_spliced(token);
    }
    at_ = at;
    if (has_name(token.kind)) token.name = intern({start, static_cast<size_t>(at - start)});
}

MSPGLSL_OUTLINED void Lexer::finish_spliced(Token& token) {
    SplicingCursor at(at_);
    token.kind = scan_token(at);
    const char* start = std::exchange(at_, at.pointer());
    if (has_name(token.kind))
        token.name = intern_any(without_continuations(start, at_, workspace_->arena), token.location);
}

MSPGLSL_FLATTENED MSPGLSL_OUTLINED Name Lexer::intern_any(std::string_view spelling, Location location) const {
    if (spelling.size() > limits::token_length) [[unlikely]] {
        workspace_->diagnostics.fatal(location, "this token is longer than {} characters", limits::token_length);
    }
    return workspace_->names.intern(Spelling(spelling));
}

// True if there was white space or a comment. A line continuation is neither.
inline bool Lexer::skip_blanks() {
    const bool has_space = *at_ == ' ';
    at_ += has_space ? 1 : 0;
    const TokenKind next = alphabet.kind_of(*at_);
    return next == TokenKind::Stray || next == TokenKind::Slash ? skip_more_blanks() || has_space : has_space;
}

MSPGLSL_OUTLINED bool Lexer::skip_more_blanks() {
    bool skipped = false;
    for (const char* at = at_;;) {
        for (; is_blank(*at); at = end_of_indentation(at + 1, end_)) skipped = true;
        at_ = at;
        if (*at == '/') {
            at = after_comment(at);
            skipped = skipped || at != at_;
        } else if (*at == '\\') {
            at = after_continuations(at);
        }
        if (at == at_) return skipped;
    }
}

bool Lexer::seek_token() {
    for (; at_ != end_; ++at_) {
        skip_blanks();
        if (!is_newline(*at_)) return true;
    }
    // Rest on the final newline, where next() finds an End.
    --at_;
    return false;
}

void Lexer::skip_line() {
    for (const char* at = at_;;) {
        at = find_byte<'\n', '\r', '/', '"', '\\'>(at, end_);
        if (is_newline(*at)) {
            at_ = at;
            return;
        }
        if (*at == '"') {
            SplicingCursor cursor(at);
            scan_string(cursor);
            at = cursor.pointer();
        } else {
            at = std::max(at + 1, *at == '/' ? after_comment(at) : after_continuations(at));
        }
    }
}

bool Lexer::seek_directive() {
    for (;; skip_line()) {
        // A line with neither a '#' nor the start of a block comment can be passed unread.
        const char* at = find_triple(at_, end_, [](auto byte, auto next, auto) {
            return (byte == '#') | ((byte == '/') & ((next == '*') | (next == '\\')));
        });
        at_ = start_of_line(at, at_);
        if (!seek_token()) return false;
        if (*at_ == '#') return true;
    }
}

MSPGLSL_OUTLINED const char* Lexer::after_comment(const char* slash) const {
    const char* second = after_continuations(slash + 1);
    if (*second == '/') return end_of_line_comment(second + 1);
    return *second == '*' ? after_block_comment(slash, second + 1) : slash;
}

const char* Lexer::after_line_comments(const char* slash) const {
    const char* last = find_triple(slash + 2, end_, [](auto byte, auto next, auto third) {
        return ((byte == '\n') & ((next != '/') | (third != '/'))) | ((byte == '\r') & (next != '\n'));
    });
    return end_of_line_comment(last - 1);
}

const char* Lexer::end_of_line_comment(const char* body) const {
    for (const char* at = body;; at = after_continuations(at - 1)) {
        at = find_byte<'\n', '\r'>(at, end_);
        if (at[-1] != '\\') return at;
    }
}

// Looks for the slash, as banners are full of stars.
const char* Lexer::after_block_comment(const char* slash, const char* body) const {
    for (const char* at = body; (at = find_byte<'/'>(at, end_)) != end_; ++at) {
        const char* before = before_continuations(at, body);
        if (before != body && before[-1] == '*') return at + 1;
    }
    workspace_->diagnostics.fatal(location_of(slash), "this comment has no closing '*/'");
}

bool Lexer::accept(TokenKind kind) {
    Lexer ahead = *this;
    if (ahead.next().kind != kind) return false;
    *this = ahead;
    return true;
}

bool Lexer::accept_hashes() {
    bool has_any = false;
    for (skip_blanks(); *at_ == '#'; skip_blanks()) {
        ++at_;
        has_any = true;
    }
    return has_any;
}

bool Lexer::accept(std::string_view word) {
    Lexer ahead = *this;
    if (ahead.take_word() != word) return false;
    *this = ahead;
    return true;
}

std::string_view Lexer::take_word() {
    skip_blanks();
    const char* const start = std::exchange(at_, find_match(at_, end_, ends_word));
    if (*at_ != '\\') return {start, static_cast<size_t>(at_ - start)};
    SplicingCursor at(start);
    while (is_in_word(*at)) ++at;
    at_ = at.pointer();
    return without_continuations(start, at_, workspace_->arena);
}

// A backslash in it escapes nothing, and `//` begins no comment.
std::optional<std::string_view> Lexer::accept_header_name() {
    skip_blanks();
    if (*at_ != '"' && *at_ != '<') return std::nullopt;
    const char closing = *at_ == '<' ? '>' : '"';
    SplicingCursor at(at_);
    for (++at; *at != closing; ++at) {
        if (is_newline(*at)) return std::nullopt;
    }
    const char* start = std::exchange(at_, (++at).pointer());
    return without_continuations(start, at_, workspace_->arena);
}

std::string Lexer::spell_line() {
    std::string text;
    for (Token token = next(); token.kind != TokenKind::End; token = next()) {
        if (has_flag(token, token_flag::after_space) && !text.empty()) text += ' ';
        text += spelling_of(token, workspace_->names);
    }
    return text;
}

void Lexer::expect_line_end(std::string_view directive) {
    if (is_newline(*at_)) return;
    const Token token = next();
    if (token.kind == TokenKind::End) return;
    workspace_->diagnostics.error(token.location, "unexpected '{}' at the end of #{}",
                                  spelling_of(token, workspace_->names), directive);
    skip_line();
}

}  // namespace mspglsl::parser
