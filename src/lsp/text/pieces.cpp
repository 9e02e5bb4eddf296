#include "lsp/text/pieces.h"

#include <algorithm>

#include "parser/lexer/alphabet.h"

namespace mspglsl::lsp {
namespace {

std::size_t after(std::string_view text, std::size_t found, std::size_t size) {
    return found == std::string_view::npos ? text.size() : found + size;
}

Piece piece_at(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    const auto piece = [&](Piece::Kind kind, std::size_t size) {
        return Piece{kind, {at, at + size}, rest.substr(0, size), false};
    };
    if (rest.starts_with("//")) return piece(Piece::Kind::Comment, after(rest, rest.find_first_of("\r\n"), 0));
    if (rest.starts_with("/*")) return piece(Piece::Kind::Comment, after(rest, rest.find("*/", 2), 2));
    if (rest.starts_with('"')) {
        const std::size_t end = after(rest, rest.find_first_of("\"\r\n", 1), 0);
        return piece(Piece::Kind::String, rest.substr(end).starts_with('"') ? end + 1 : end);
    }
    if (!parser::is_in_word(rest.front())) return piece(Piece::Kind::Mark, 1);
    const bool is_number = parser::is_digit(rest.front());
    const auto end =
        std::ranges::find_if(rest, [&](char byte) { return !parser::is_in_word(byte) && !(is_number && byte == '.'); });
    return piece(is_number ? Piece::Kind::Number : Piece::Kind::Word, static_cast<std::size_t>(end - rest.begin()));
}

}  // namespace

std::vector<Piece> cut_into_pieces(std::string_view text) {
    std::vector<Piece> pieces;
    bool is_in_directive = false;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '\\') {
            at += text.substr(at).starts_with("\\\r\n") ? 3 : 2;
        } else if (static_cast<signed char>(text[at]) <= ' ') {
            is_in_directive = is_in_directive && !parser::is_newline(text[at]);
            ++at;
        } else {
            is_in_directive = is_in_directive || text[at] == '#';
            pieces.emplace_back(piece_at(text, at)).is_in_directive = is_in_directive;
            at = pieces.back().span.end;
        }
    }
    return pieces;
}

Span word_at(std::string_view text, std::size_t offset) {
    Span word{offset, offset};
    while (word.begin > 0 && parser::is_in_word(text[word.begin - 1])) --word.begin;
    while (word.end < text.size() && parser::is_in_word(text[word.end])) ++word.end;
    return word;
}

bool is_name(std::string_view text) {
    return !text.empty() && !parser::is_digit(text.front()) && word_at(text, 0).end == text.size();
}

bool has_word(std::string_view text, std::string_view word) {
    for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; at = word_at(text, at).end) {
        if (word_at(text, at).in(text) == word) return true;
    }
    return false;
}

}  // namespace mspglsl::lsp
