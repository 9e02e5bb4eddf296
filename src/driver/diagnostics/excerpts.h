// Cuts the line that a diagnostic shows, and finds the range in it. No token or node knows where it ends, so the text
// is lexed again.
#pragma once

#include "mspglsl/compiler.h"
#include "support/workspace.h"

namespace mspglsl::driver {

class Excerpts {
public:
    Excerpts(Arena& arena, Sources& sources) : sources_(sources), scratch_(arena) {}

    Excerpt of(const SourceRange& range);

private:
    // Offsets into a window.
    struct Bytes {
        size_t begin;
        size_t end;
    };

    Bytes widen(std::string_view window, size_t first, size_t last, bool is_expression);

    Sources& sources_;
    Workspace scratch_;  // takes the lexer's names and complaints
};

}  // namespace mspglsl::driver
