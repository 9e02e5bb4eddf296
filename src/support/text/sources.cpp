#include "support/text/sources.h"

#include <algorithm>

#include "support/base/byte_search.h"
#include "support/text/names.h"

namespace mspglsl {
namespace {

// Of each kind, for one message.
constexpr size_t most_origins = 8;

// The last of the sorted `items` whose key is at most `value`, or null.
template <class Item, class Value, class Key>
Item* last_up_to(const Vector<Item>& items, Value value, Key key) {
    Item* after =
        std::partition_point(items.begin(), items.end(), [&](const Item& item) { return key(item) <= value; });
    return after == items.begin() ? nullptr : after - 1;
}

uint32_t distance(Location from, Location to) { return static_cast<uint32_t>(to) - static_cast<uint32_t>(from); }

}  // namespace

struct Sources::Reading {
    struct Mark {
        uint32_t line_index;  // of the first line that it governs
        LineMark says;
    };

    // From 0.
    uint32_t line_index(Location location) {
        if (line_starts.empty()) count_lines();
        const uint32_t* start = last_up_to(line_starts, distance(first, location), [](uint32_t item) { return item; });
        return static_cast<uint32_t>(start - line_starts.begin());
    }

    void count_lines() {
        const char* begin = file.text.data();
        const char* end = begin + file.text.size();
        line_starts.push_back(0);
        for (const char* at = begin; (at = find_byte<'\n', '\r'>(at, end)) != end;) {
            at += at[0] == '\r' && at + 1 != end && at[1] == '\n' ? 2 : 1;
            // The end of a file is on its last line, with a final newline or without.
            if (at != end) line_starts.push_back(static_cast<uint32_t>(at - begin));
        }
    }

    SourceFile file;
    Location first;
    Location included_from;
    Vector<uint32_t> line_starts;
    Vector<Mark> marks;
};

Position Sources::position(Location location) {
    if (location == Location::None) return {};
    location = outermost_use(location);
    Reading& reading = reading_at(location);
    const uint32_t index = reading.line_index(location);
    const uint32_t start = reading.line_starts[index];
    const bool is_last = index + 1 == reading.line_starts.size();
    std::string_view text =
        reading.file.text.substr(start, is_last ? std::string_view::npos : reading.line_starts[index + 1] - start);
    while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);

    const auto column = std::min(distance(reading.first, location) - start, static_cast<uint32_t>(text.size())) + 1;
    const auto* mark = last_up_to(reading.marks, index, [](const Reading::Mark& item) { return item.line_index; });
    if (mark == nullptr) return {reading.file.name, index + 1, column, text};
    return {mark->says.file, mark->says.line + (index - mark->line_index), column, text, mark->says.source_number};
}

std::vector<Origin> Sources::origins(Location location) {
    std::vector<Origin> chain;
    if (location == Location::None) return chain;
    while (location >= first_in_expansions && chain.size() < most_origins) {
        const Expansion& expansion = expansion_at(location);
        chain.push_back({expansion.macro->tokens[distance(expansion.first, location)], expansion.macro->name});
        location = expansion.use;
    }
    location = outermost_use(location);
    for (size_t count = 0; count < most_origins; ++count) {
        location = reading_at(location).included_from;
        if (location == Location::None) break;
        chain.push_back({location, {}});
    }
    return chain;
}

Spot Sources::where_spelt(Location location) const {
    if (location == Location::None) return {};
    if (location >= first_in_expansions) {
        const Expansion& expansion = expansion_at(location);
        location = expansion.macro->tokens[distance(expansion.first, location)];
    }
    const Reading& reading = reading_at(location);
    return {reading.file, std::min(distance(reading.first, location), static_cast<uint32_t>(reading.file.text.size()))};
}

void Sources::list_file(SourceFile file) {
    uint32_t& number =
        file_numbers_.find(hash_name(file.name), [&](uint32_t other) { return files_[other - 1].name == file.name; });
    if (number != 0) return;
    files_.push_back(file);
    number = files_.size();
}

Location Sources::add_reading(SourceFile file, Location included_from) {
    readings_.push_back(arena_.make<Reading>(file, next_in_files_, included_from, Vector<uint32_t>(arena_),
                                             Vector<Reading::Mark>(arena_)));
    // The lexer may add two newlines.
    return std::exchange(next_in_files_, next_in_files_ + file.text.size() + 2);
}

void Sources::add_line_mark(Location line_end, LineMark mark) {
    Reading& reading = reading_at(line_end);
    reading.marks.push_back({reading.line_index(line_end) + 1, mark});
}

Sources::Reading& Sources::reading_at(Location location) const {
    return **last_up_to(readings_, location, [](const Reading* reading) { return reading->first; });
}

Sources::Expansion& Sources::expansion_at(Location location) const {
    return *last_up_to(expansions_, location, [](const Expansion& expansion) { return expansion.first; });
}

// Shortens the path that it walks, so that a long chain of macros is walked once.
Location Sources::outermost_use(Location location) {
    Location outermost = location;
    while (outermost >= first_in_expansions) outermost = expansion_at(outermost).outer_use;
    while (location != outermost) location = std::exchange(expansion_at(location).outer_use, outermost);
    return outermost;
}

}  // namespace mspglsl
