#include "driver/diagnostics/glyphs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace mspglsl::driver {
namespace {

constexpr size_t tab_width = 4;

// Controls, spaces that are none to GLSL, marks that combine, and characters that are invisible or reorder the line.
constexpr std::array<std::pair<uint32_t, uint32_t>, 8> unshown_characters{{{0x80, 0xA0},
                                                                           {0xAD, 0xAD},
                                                                           {0x300, 0x36F},
                                                                           {0x61C, 0x61C},
                                                                           {0x2000, 0x200F},
                                                                           {0x2028, 0x202F},
                                                                           {0x205F, 0x206F},
                                                                           {0xFEFF, 0xFEFF}}};

// The code point of a sequence of two to four bytes, or 0 if it is not UTF-8.
uint32_t code_point(std::string_view bytes) {
    constexpr std::array<uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    uint32_t point = static_cast<uint8_t>(bytes[0]) & (0x7FU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        if ((byte & 0xC0) != 0x80) return 0;
        point = point << 6 | (byte & 0x3F);
    }
    const bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
    return point < least.at(bytes.size()) || point > 0x10FFFF || is_surrogate ? 0 : point;
}

Glyph stand_in(const std::string& shown, size_t bytes) { return {shown, bytes, shown.size()}; }

}  // namespace

Glyph first_glyph(std::string_view text, size_t cell) {
    const auto lead = static_cast<uint8_t>(text.front());
    if (lead == '\t') return stand_in(std::string(tab_width - cell % tab_width, ' '), 1);
    if (lead >= ' ' && lead <= '~') return {std::string(1, text.front())};

    const auto size = static_cast<size_t>(std::countl_one(lead));
    const std::string_view bytes = text.substr(0, size);
    const uint32_t point = size >= 2 && size <= 4 && bytes.size() == size ? code_point(bytes) : 0;
    if (point == 0) return stand_in(fmt::format("<{:02X}>", lead), 1);
    const auto holds_it = [&](const auto& range) { return point >= range.first && point <= range.second; };
    if (std::ranges::any_of(unshown_characters, holds_it)) return stand_in(fmt::format("<U+{:04X}>", point), size);
    // fmt knows which characters fill two cells: it pads only the others.
    return {std::string(bytes), size, 2 - (fmt::formatted_size("{:2}", bytes) - size)};
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Glyph glyph = first_glyph(text, shown.size());
        shown += glyph.shown;
        text.remove_prefix(glyph.bytes);
    }
    return shown;
}

}  // namespace mspglsl::driver
