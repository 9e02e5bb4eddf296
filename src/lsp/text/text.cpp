#include "lsp/text/text.h"

#include <algorithm>

#include "support/base/byte_search.h"

namespace mspglsl::lsp {

Lines::Lines(std::string_view text, Encoding encoding) : text_(text), encoding_(encoding) {
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); (at = find_byte<'\n', '\r'>(at, end)) != end;) {
        at += at[0] == '\r' && at + 1 != end && at[1] == '\n' ? 2 : 1;
        starts_.push_back(static_cast<std::size_t>(at - text.data()));
    }
}

// The first byte of a character counts for all of it. One of four bytes is a surrogate pair.
std::size_t Lines::units_of(char byte) const {
    const auto value = static_cast<unsigned char>(byte);
    if (encoding_ == Encoding::Utf8) return 1;
    return (value & 0xC0) == 0x80 ? 0 : value >= 0xF0 ? 2 : 1;
}

Span Lines::line(std::size_t number) const {
    if (number >= starts_.size()) return {text_.size(), text_.size()};
    return {starts_[number], std::min(text_.find_first_of("\r\n", starts_[number]), text_.size())};
}

std::size_t Lines::offset_of(TextPosition position) const {
    auto [at, end] = line(position.line);
    for (std::size_t units = 0; at < end && (units < position.character || units_of(text_[at]) == 0); ++at)
        units += units_of(text_[at]);
    return at;
}

TextPosition Lines::position_of(std::size_t offset) const {
    const auto start = std::ranges::upper_bound(starts_, offset) - 1;
    TextPosition position{static_cast<std::size_t>(start - starts_.begin())};
    for (const char byte : text_.substr(*start, offset - *start)) position.character += units_of(byte);
    return position;
}

}  // namespace mspglsl::lsp
