// What each byte is to the lexer, and where numbers and punctuators end.
#pragma once

#include <array>
#include <utility>

#include "parser/lexer/token.h"
#include "support/base/byte_search.h"

namespace mspglsl::parser {

class Alphabet {
public:
    consteval Alphabet() {
        begins_.fill(TokenKind::Stray);
        for (size_t letter = 0; letter < 26; ++letter)
            begins_['a' + letter] = begins_['A' + letter] = TokenKind::Identifier;
        for (size_t digit = '0'; digit <= '9'; ++digit) begins_[digit] = TokenKind::Number;
        begins_['_'] = TokenKind::Identifier;
        begins_['"'] = TokenKind::String;
        begins_['\n'] = begins_['\r'] = TokenKind::End;
        add_punctuators();
        for (const std::string_view pair : {"//", "/*", ".0", ".."}) add_sequel(pair);
        for (const char first : {'0', '"', '#', '\\'}) sequels_[index(kind_of(first))] = ~uint64_t{0};
    }

    // The token that a byte begins: End for a newline.
    [[nodiscard]] constexpr TokenKind kind_of(char byte) const { return begins_[static_cast<uint8_t>(byte)]; }
    // The punctuator that one makes with a byte after it, or End.
    [[nodiscard]] constexpr TokenKind joined(TokenKind punctuator, char byte) const {
        return longer_[index(punctuator)][index(kind_of(byte))];
    }
    // Whether a byte that begins `kind` is sure to begin a word, or to be a whole punctuator other than '#'.
    [[nodiscard]] constexpr bool is_simple(TokenKind kind, char next_byte) const {
        return (sequels_[index(kind)] >> index(kind_of(next_byte)) & 1) == 0;
    }

private:
    static constexpr size_t kinds = static_cast<size_t>(TokenKind::Ellipsis) + 1;
    static_assert(kinds <= 64);

    static constexpr size_t index(TokenKind kind) { return static_cast<size_t>(kind); }

    constexpr void add_sequel(std::string_view pair) {
        sequels_[index(kind_of(pair[0]))] |= uint64_t{1} << index(kind_of(pair[1]));
    }

    constexpr void add_punctuators() {
#define MSPGLSL_ROW(kind, spelling) std::pair(TokenKind::kind, std::string_view(spelling)),
        const std::array punctuators{MSPGLSL_PUNCTUATORS(MSPGLSL_ROW)};
#undef MSPGLSL_ROW
        for (const auto& [kind, spelling] : punctuators) {
            if (spelling.size() == 1) begins_[static_cast<uint8_t>(spelling[0])] = kind;
        }
        for (const auto& [kind, spelling] : punctuators) {
            if (spelling.size() == 2) add_sequel(spelling);
            for (const auto& [prefix_kind, prefix] : punctuators) {
                if (prefix != spelling.substr(0, spelling.size() - 1)) continue;
                longer_[index(prefix_kind)][index(kind_of(spelling.back()))] = kind;
            }
        }
    }

    std::array<TokenKind, 256> begins_{};
    std::array<uint64_t, kinds> sequels_{};  // a bit for each kind of byte that may make something else of it
    std::array<std::array<TokenKind, kinds>, kinds> longer_{};
};

inline constexpr Alphabet alphabet;

inline bool is_newline(char byte) { return byte == '\n' || byte == '\r'; }
inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
inline bool is_in_word(char byte) {
    const TokenKind kind = alphabet.kind_of(byte);
    return kind == TokenKind::Identifier || kind == TokenKind::Number;
}

// The same and its opposite, for byte_search.h.
inline constexpr auto continues_word = [](auto byte) {
    return is_between<'a', 'z'>(byte | 0x20) | is_between<'0', '9'>(byte) | (byte == '_');
};
inline constexpr auto ends_word = [](auto byte) { return continues_word(byte) == 0; };

// Unlike C's preprocessing number, it ends where GLSL's literals do in `0xE+1` and `1.0.xxx`.
template <class Cursor>
TokenKind scan_number(Cursor& at) {
    while (is_digit(*at)) ++at;
    if (*at == '.') ++at;
    while (is_digit(*at)) ++at;
    if (*at == 'e' || *at == 'E') {
        ++at;
        if (*at == '+' || *at == '-') ++at;
    }
    while (is_in_word(*at)) ++at;
    return TokenKind::Number;
}

template <class Cursor>
TokenKind scan_punctuator(Cursor& at, TokenKind kind) {
    for (TokenKind longer{}; (longer = alphabet.joined(kind, *++at)) != TokenKind::End;) kind = longer;
    return kind;
}

}  // namespace mspglsl::parser
