// Vector comparisons give a bit for each byte of a window where a token starts. One loop writes a token for each bit,
// and a second interns the words among them. Whatever is rare ends the run, and is left to the lexer.
#include "parser/lexer/token_run.h"

#include "parser/lexer/alphabet.h"
#include "support/base/byte_search.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::parser {
namespace {

constexpr ptrdiff_t window_size = 64;
// No window reaches into these last bytes of the text, so that the first block of each word can be read whole.
constexpr ptrdiff_t margin = search_block_size;
// A run ends after the window that brings it to so many tokens.
constexpr ptrdiff_t run_size = longest_token_run - window_size;

// From tab to carriage return: vertical tab and form feed lie between them.
constexpr auto is_white_space = [](auto byte) { return (byte == ' ') | is_between<'\t', '\r'>(byte); };

template <class Matches>
MSPGLSL_INLINED inline uint64_t window_bits(const char* window, Matches matches) {
    const auto block = [&](size_t start) { return uint64_t{matches_in_block(window + start, matches)} << start; };
    return block(0) | block(search_block_size) | block(2 * search_block_size) | block(3 * search_block_size);
}

class RunScanner {
public:
    RunScanner(const Lexer& lexer, Token* room) : lexer_(lexer), text_(lexer.rest()), first_(room), next_(room) {}

    // Returns the end of the tokens. The last is unfinished: a line continuation may follow it.
    Token* scan() {
        const char* const limit = text_.data() + text_.size() - margin;
        for (const char* at = text_.data(); at != nullptr && at < limit && next_ - first_ < run_size;) {
            at = scan_window(std::min(at, limit - window_size), at);
        }
        // With a line continuation after it, a slash may be no token at all.
        if (next_ != first_ && std::string_view(lexer_.pointer_to(next_[-1].location), 2) == "/\\") --next_;
        if (next_word_ != words_.data() && next_word_[-1] == next_ - 1) --next_word_;
        intern_words();
        return next_;
    }

private:
    // Takes the tokens that start in the window, from `at` on. Returns where to go on, or null to end the run.
    const char* scan_window(const char* window, const char* at) {
        const uint64_t in_word = window_bits(window, continues_word);
        const uint64_t blank = window_bits(window, is_white_space);
        const auto skipped = at - window;
        const uint64_t after_blank = blank << 1 | uint64_t{follows_blank_} << skipped;
        const uint64_t after_word = in_word << 1 | uint64_t{follows_word_} << skipped;
        follows_blank_ = blank >> (window_size - 1) != 0;
        follows_word_ = in_word >> (window_size - 1) != 0;

        const char* const limit = window + window_size;
        uint64_t starts = ~blank & ~(in_word & after_word) & ~uint64_t{0} << skipped;
        while ((starts = take_simple_tokens(window, starts, after_blank)) != 0) {
            const char* const start = window + std::countr_zero(starts);
            const char* const end = complete(*next_, start);
            if (end != nullptr) ++next_;
            if (end == nullptr || end >= limit) {
                follows_blank_ = end == nullptr;
                follows_word_ = false;
                return end != nullptr ? end : after_comments(start);
            }
            starts &= ~uint64_t{0} << (end - window);
        }
        return limit;
    }

    // Stops at the first token that needs `complete`, which it begins. Returns the starts from that one on.
    MSPGLSL_OUTLINED uint64_t take_simple_tokens(const char* window, uint64_t starts, uint64_t after_blank) {
        const Location origin = lexer_.location_of(window);
        Token* token = next_;
        Token** word = next_word_;
        for (; starts != 0; starts &= starts - 1) {
            const auto index = static_cast<unsigned>(std::countr_zero(starts));
            const TokenKind kind = alphabet.kind_of(window[index]);
            const bool is_simple = alphabet.is_simple(kind, window[size_t{index} + 1]);
            new (token) Token{kind, 0, origin + index};
            *word = token;
            token->flags = after_blank >> index & token_flag::after_space;
            if (!is_simple) break;
            word += kind == TokenKind::Identifier ? 1 : 0;
            ++token;
        }
        next_ = token;
        next_word_ = word;
        return starts;
    }

    // The end of a number or an operator; null for anything else.
    const char* complete(Token& token, const char* start) {
        const char* end = start;
        if (token.kind == TokenKind::Number || (token.kind == TokenKind::Dot && is_digit(start[1]))) {
            token.kind = scan_number(end);
            token.name = lexer_.intern({start, static_cast<size_t>(end - start)});
        } else if (is_punctuator(token.kind) && token.kind != TokenKind::Hash) {
            token.kind = scan_punctuator(end, token.kind);
            if (end == start + 1) return nullptr;
        }
        return end != start ? end : nullptr;
    }

    // Passes the comment that starts there, and those on the lines right below it. Null if there is none.
    MSPGLSL_OUTLINED const char* after_comments(const char* start) const {
        if (*start != '/') return nullptr;
        for (;;) {
            const char* const end = start[1] == '/' ? lexer_.after_line_comments(start) : lexer_.after_comment(start);
            start =
                find_match(end, text_.data() + text_.size() - 1, [](auto byte) { return is_white_space(byte) == 0; });
            if (start[0] != '/' || start[1] != '/') return start;
        }
    }

    MSPGLSL_OUTLINED MSPGLSL_FLATTENED void intern_words() {
        for (Token* word : std::span(words_.data(), next_word_)) word->name = intern_word(*word);
    }

    Name intern_word(const Token& word) {
        const char* const start = lexer_.pointer_to(word.location);
        const auto size = static_cast<size_t>(std::countr_one(matches_in_block(start, continues_word)));
        if (size < search_block_size) [[likely]] {
            return names_.intern(NameTable::spell_short({start, size}));
        }
        return lexer_.intern({start, find_match(start, text_.data() + text_.size(), ends_word)});
    }

    const Lexer lexer_;
    NameTable& names_ = lexer_.names();
    std::string_view text_;
    Token* first_;
    Token* next_;
    // Of the byte before the next one to be scanned.
    bool follows_blank_ = false;
    bool follows_word_ = false;
    std::array<Token*, longest_token_run> words_;
    Token** next_word_ = words_.data();
};

// `output` has room for a run, and fewer bytes are left than a run has tokens.
bool append_rest_of_line(Lexer& lexer, Vector<Token>& output) {
    const uint32_t start = output.size();
    for (lexer.read(*output.end()); output.end()->kind != TokenKind::End; lexer.read(*output.end())) output.extend(1);
    return output.size() != start;
}

}  // namespace

MSPGLSL_FLATTENED bool append_token_run(Lexer& lexer, Vector<Token>& output) {
    if (is_newline(lexer.peek())) return false;
    output.reserve(output.size() + longest_token_run);
    if (std::ssize(lexer.rest()) < window_size + margin) return append_rest_of_line(lexer, output);
    Token* const first = output.end();
    Token* const end = RunScanner(lexer, first).scan();
    // The lexer reads the last token again, and so comes to stand where it ends.
    const bool has_tokens = end != first;
    if (has_tokens) {
        lexer.move_to(end[-1].location);
        output.extend(static_cast<size_t>(end - first) - 1);
    }
    Token& last = *output.end();
    const uint8_t flags = has_tokens ? last.flags : 0;
    lexer.read(last);
    if (last.kind == TokenKind::End) return false;
    last.flags |= flags;
    output.extend(1);
    return true;
}

}  // namespace mspglsl::parser
