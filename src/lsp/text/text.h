// A file's text, and the protocol's positions in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mspglsl::lsp {

/// What a position counts within its line.
enum class Encoding : std::uint8_t { Utf16, Utf8 };

/// Both count from 0.
struct TextPosition {
    std::size_t line = 0;
    std::size_t character = 0;
};

/// Offsets of bytes.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    /// A cursor at either end touches it.
    [[nodiscard]] bool touches(std::size_t offset) const { return begin <= offset && offset <= end; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// Lines end in LF, CRLF or CR. The text is not copied.
class Lines {
public:
    Lines(std::string_view text, Encoding encoding);

    /// A position past its line or the text means their end.
    [[nodiscard]] std::size_t offset_of(TextPosition position) const;
    [[nodiscard]] TextPosition position_of(std::size_t offset) const;
    /// Without its line break.
    [[nodiscard]] Span line(std::size_t number) const;

private:
    [[nodiscard]] std::size_t units_of(char byte) const;

    std::string_view text_;
    Encoding encoding_;
    std::vector<std::size_t> starts_{0};
};

}  // namespace mspglsl::lsp
