// How the bytes of a shader, a file name or a message appear on a terminal. None of them can control it.
#pragma once

#include <string>
#include <string_view>

namespace mspglsl::driver {

struct Glyph {
    std::string shown;  // the character itself, spaces for a tab, or a stand-in such as "<1B>" or "<U+202E>"
    size_t bytes = 1;   // that it stands for
    size_t width = 1;   // in cells
};

// `text` is not empty. `cell` is where the glyph goes, counted from 0.
Glyph first_glyph(std::string_view text, size_t cell);

std::string printable(std::string_view text);

}  // namespace mspglsl::driver
