#include "driver/diagnostics/excerpts.h"

#include <algorithm>

#include "parser/lexer/lexer.h"

namespace mspglsl::driver {
namespace {

constexpr size_t longest_excerpt = 200;
constexpr size_t bytes_before_column = 80;
constexpr size_t longest_character = 4;

// Steps back to where a character of UTF-8 begins.
size_t character_start(std::string_view line, size_t offset) {
    for (size_t steps = 1; steps < longest_character; ++steps, --offset) {
        if (offset == 0 || offset >= line.size() || (line[offset] & 0xC0) != 0x80) break;
    }
    return std::min(offset, line.size());
}

bool opens_bracket(parser::TokenKind kind) {
    return kind == parser::TokenKind::LeftParen || kind == parser::TokenKind::LeftBracket ||
           kind == parser::TokenKind::LeftBrace;
}

bool closes_bracket(parser::TokenKind kind) {
    return kind == parser::TokenKind::RightParen || kind == parser::TokenKind::RightBracket ||
           kind == parser::TokenKind::RightBrace;
}

// A folded constant is located at its operator, and a call at its name.
bool expression_goes_on(parser::TokenKind last, parser::TokenKind next) {
    if (last == parser::TokenKind::Identifier) return next == parser::TokenKind::LeftParen;
    return is_punctuator(last) && !closes_bracket(last) && last != parser::TokenKind::PlusPlus &&
           last != parser::TokenKind::MinusMinus;
}

}  // namespace

// From the token at `first` to that at `last`. An expression also takes in the brackets that belong to it.
Excerpts::Bytes Excerpts::widen(std::string_view window, size_t first, size_t last, bool is_expression) {
    Bytes bytes{first, first};
    const auto offset_of = [](Location location) { return size_t{static_cast<uint32_t>(location)}; };
    parser::Lexer lexer(scratch_, parser::with_final_newline(window.substr(first), scratch_.arena),
                        Location::None + first);
    try {
        size_t depth = 0;
        for (parser::Token token = lexer.next(); token.kind != parser::TokenKind::End;) {
            bytes.end = std::min(offset_of(lexer.location()), window.size());
            if (!is_expression) break;
            if (opens_bracket(token.kind)) ++depth;
            if (closes_bracket(token.kind) && depth > 0) {
                --depth;
            } else if (closes_bracket(token.kind)) {
                bytes.begin = std::min(bytes.begin, window.substr(0, bytes.begin).rfind('('));
            }
            const parser::TokenKind previous = std::exchange(token, lexer.next()).kind;
            if (bytes.end > last && depth == 0 && !expression_goes_on(previous, token.kind)) break;
        }
    } catch (const CompileAborted&) {
        // A comment goes on beyond the window, and the range ends before it.
    }
    return bytes;
}

Excerpt Excerpts::of(const SourceRange& range) {
    const Position position = sources_.position(range.location);
    const std::string_view line = position.line_text;
    if (line.empty()) return {};
    const size_t column = position.column - 1;
    const bool is_far = line.size() > longest_excerpt && column > bytes_before_column;
    const size_t start = is_far ? character_start(line, column - bytes_before_column) : 0;
    const std::string_view window = line.substr(start, character_start(line, start + longest_excerpt) - start);

    // Where an end of the range is in the window, or `otherwise` if it is outside.
    const auto offset_of = [&](Location location, size_t otherwise) {
        const Position end = sources_.position(location);
        const bool is_inside = end.line_text.data() == line.data() && end.column > start;
        return is_inside ? std::min(end.column - 1 - start, window.size()) : otherwise;
    };
    const size_t caret = column - start;
    const size_t first = std::min(offset_of(range.first, start == 0 ? window.find_first_not_of(" \t") : caret), caret);
    const size_t last = std::max(offset_of(range.last, window.size()), caret);
    const Bytes bytes = widen(window, first, last, range.is_expression);
    const auto column_of = [&](size_t offset) { return static_cast<uint32_t>(start + offset + 1); };
    return {std::string(window), column_of(0), start + window.size() < line.size(), column_of(bytes.begin),
            column_of(std::max(bytes.end, caret))};
}

}  // namespace mspglsl::driver
