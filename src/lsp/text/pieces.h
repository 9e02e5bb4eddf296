// Cuts text into words, comments and the like as an editor shows them: with no macro expanded and no branch left out,
// and with no error, however unfinished it is.
#pragma once

#include <string_view>
#include <vector>

#include "lsp/text/text.h"

namespace mspglsl::lsp {

struct Piece {
    enum class Kind : std::uint8_t { Word, Number, String, Comment, Mark };

    Kind kind;
    Span span;
    std::string_view text;
    bool is_in_directive;

    [[nodiscard]] bool is(std::string_view other) const { return text == other; }
};

/// A Mark is one character.
std::vector<Piece> cut_into_pieces(std::string_view text);

/// It is empty if the offset touches none.
Span word_at(std::string_view text, std::size_t offset);
bool is_name(std::string_view text);
bool has_word(std::string_view text, std::string_view word);

}  // namespace mspglsl::lsp
