// The text of every file of a compile, and the meaning of locations. Lines are counted only when asked for.
#pragma once

#include <span>
#include <string_view>

#include "support/location.h"
#include "support/vector.h"

namespace mspglsl {

struct SourceFile {
    std::string_view name;
    std::string_view text;
};

// A location as the user counts it: after `#line`, and at the use of a macro rather than in its definition.
struct Position {
    std::string_view file;
    uint32_t line = 0;    // from 1; 0 for Location::None
    uint32_t column = 0;  // from 1
    std::string_view line_text;
};

class Sources {
public:
    explicit Sources(Arena& arena);

    [[nodiscard]] Position position(Location location);

    // Each file once, in the order of first reading.
    [[nodiscard]] std::span<const SourceFile> files() const;
};

}  // namespace mspglsl
