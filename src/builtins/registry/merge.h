// Joins the rows of all descriptions into tables, while C++ is compiled. A mistake in the rows throws, which fails the
// build at the line that says what is wrong.
#pragma once

#include <array>
#include <bit>
#include <stdexcept>

#include "builtins/rows/description.h"
#include "generated/descriptions.h"
#include "support/text/names.h"

namespace mspglsl::builtins::registry {

#define MSPGLSL_ADDRESS(file) &tables::file::description,
inline constexpr const Description* descriptions[] = {MSPGLSL_DESCRIPTIONS(MSPGLSL_ADDRESS)};
#undef MSPGLSL_ADDRESS

// The rows of one kind, in the order of the descriptions. `Rows` is a member of Description.
template <auto Rows>
consteval auto concatenated() {
    constexpr size_t count = [] {
        size_t sum = 0;
        for (const Description* description : descriptions) sum += (description->*Rows).size();
        return sum;
    }();
    std::array<typename std::remove_cvref_t<decltype(Description{}.*Rows)>::value_type, count> all{};
    size_t next = 0;
    for (const Description* description : descriptions) {
        for (const auto& row : description->*Rows) all[next++] = row;
    }
    return all;
}

// Moves each row up behind the earlier ones of its name.
template <class Row, size_t Count>
consteval std::array<Row, Count> grouped_by_name(const std::array<Row, Count>& rows) {
    constexpr size_t none = Count;
    constexpr size_t mask = std::bit_ceil(2 * Count) - 1;
    std::array<size_t, mask + 1> last_with_name{};
    last_with_name.fill(none);
    std::array<size_t, Count> next_with_name{};
    std::array<bool, Count> is_first{};
    for (size_t row = 0; row < Count; ++row) {
        size_t slot = hash_name(rows[row].name) & mask;
        while (last_with_name[slot] != none && rows[last_with_name[slot]].name != rows[row].name)
            slot = (slot + 1) & mask;
        is_first[row] = last_with_name[slot] == none;
        if (!is_first[row]) next_with_name[last_with_name[slot]] = row;
        next_with_name[row] = none;
        last_with_name[slot] = row;
    }

    std::array<Row, Count> grouped{};
    size_t size = 0;
    for (size_t first = 0; first < Count; ++first) {
        for (size_t row = first; is_first[first] && row != none; row = next_with_name[row]) grouped[size++] = rows[row];
    }
    return grouped;
}

// Puts each row at the number of its `kind`. Rows without one get the numbers after `last_named`.
template <class Row, size_t Count, class Kind>
consteval std::array<Row, Count> numbered(const std::array<Row, Count>& rows, Kind last_named, size_t capacity) {
    if (Count > capacity) throw std::logic_error("the sets of this kind are full: raise their capacity in src/ast");
    std::array<Row, Count> by_number{};
    size_t next = static_cast<size_t>(last_named) + 1;
    for (const Row& row : rows) {
        const size_t number = row.kind ? static_cast<size_t>(*row.kind) : next++;
        if (number >= Count || by_number[number].kind) throw std::logic_error("each named kind needs exactly one row");
        by_number[number] = row;
        by_number[number].kind = static_cast<Kind>(number);
    }
    return by_number;
}

// Collects a table whose size is not known ahead. With `Capacity` 0 it only counts.
template <class Row, size_t Capacity>
struct Collector {
    static constexpr bool only_counts = Capacity == 0;

    std::array<Row, Capacity> rows{};
    size_t count = 0;

    constexpr void add(const Row& row) {
        if constexpr (!only_counts) rows[count] = row;
        ++count;
    }
};

// The rows that `fill` adds to a Collector.
template <class Row, class Fill>
consteval auto collected(Fill fill) {
    constexpr size_t count = [] {
        Collector<Row, 0> counter;
        Fill{}(counter);
        return counter.count;
    }();
    Collector<Row, count> table;
    fill(table);
    return table.rows;
}

}  // namespace mspglsl::builtins::registry
