// The text of every file of a compile, and the meaning of locations. Lines are counted only when asked for.
//
// Each reading of a file takes one location for each byte, and each expansion of a macro one for each token of its
// body.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "support/containers/hash_table.h"
#include "support/containers/vector.h"
#include "support/text/location.h"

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
    uint32_t source_number = 0;  // __FILE__
};

// Where a token is written, whatever `#line` says.
struct Spot {
    SourceFile file;
    uint32_t offset = 0;
};

// One step of the way by which text came to a location.
struct Origin {
    Location location;       // in the macro's definition, or of the `#include`
    std::string_view macro;  // empty for an `#include`
};

// Where a macro's body is written.
struct MacroText {
    std::string_view name;
    std::span<const Location> tokens;
};

// What `#line` says of the line after it.
struct LineMark {
    std::string_view file;
    uint32_t line = 0;
    uint32_t source_number = 0;
};

constexpr Location operator+(Location location, size_t offset) {
    return static_cast<Location>(static_cast<uint32_t>(location) + offset);
}

class Sources {
public:
    explicit Sources(Arena& arena) : arena_(arena), files_(arena), readings_(arena), expansions_(arena) {}

    [[nodiscard]] Position position(Location location);

    // For notes: the macros that the location came from, then the chain of includes, each from the innermost outward.
    // Long chains are cut short.
    [[nodiscard]] std::vector<Origin> origins(Location location);

    // In the body of a macro, if it comes from one; or at the use of that macro.
    [[nodiscard]] Spot where_spelt(Location location) const;
    [[nodiscard]] Spot where_used(Location location) { return where_spelt(outermost_use(location)); }
    // Each file once, in the order of first reading.
    [[nodiscard]] std::span<const SourceFile> files() const { return files_.all(); }

    // The rest is for the preprocessor, whose limits keep the locations within 32 bits.

    // Adds to `files()`, unless a file of that name is there.
    void list_file(SourceFile file);
    // Returns the location of the first byte.
    Location add_reading(SourceFile file, Location included_from);
    // `line_end` is where the directive ends. The marks of one reading come in order.
    void add_line_mark(Location line_end, LineMark mark);

    // Returns the location of the body's first token. `macro` must last as long as the compile.
    Location add_expansion(const MacroText& macro, Location use) {
        // Room that stays untouched costs nothing, and growing would copy.
        expansions_.reserve(4096);
        expansions_.push_back({&macro, next_in_expansions_, use, use});
        return std::exchange(next_in_expansions_, next_in_expansions_ + macro.tokens.size());
    }

private:
    static constexpr auto first_in_expansions = static_cast<Location>(1U << 31);

    struct Reading;

    struct Expansion {
        const MacroText* macro;
        Location first;
        Location use;
        Location outer_use;  // `use` or one that led to it; a short cut to the file
    };

    [[nodiscard]] Reading& reading_at(Location location) const;
    [[nodiscard]] Expansion& expansion_at(Location location) const;
    Location outermost_use(Location location);

    Arena& arena_;
    Vector<SourceFile> files_;
    HashTable<uint32_t> file_numbers_{arena_};  // from 1
    Vector<Reading*> readings_;
    Vector<Expansion> expansions_;
    Location next_in_files_ = Location::None + 1;
    Location next_in_expansions_ = first_in_expansions;
};

}  // namespace mspglsl
