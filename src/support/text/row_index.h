// Finds the rows of a constexpr table by name. The index is built by the C++ compiler, so start-up does nothing.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <stdexcept>

#include "support/base/compiler_extras.h"
#include "support/text/names.h"

namespace mspglsl {

// A row has a member `name`. Rows of one name must be adjacent.
template <class Row, size_t Count>
class RowIndex {
public:
    consteval explicit RowIndex(std::span<const Row, Count> rows) : rows_(rows.data()) {
        for (size_t first = 0, end = 0; first < Count; first = end) {
            const std::string_view name = rows[first].name;
            while (end < Count && name == rows[end].name) ++end;
            const uint32_t hash = hash_name(name);
            size_t index = hash & mask;
            for (; slots_[index].count != 0; index = (index + 1) & mask) {
                if (name == rows[slots_[index].first].name) throw std::logic_error("rows of one name are apart");
            }
            slots_[index] = {static_cast<uint16_t>(first), static_cast<uint8_t>(end - first), tag_of(hash)};
            packed_names_[first] = Spelling(name).packed();
            filter_[filter_bit(hash) / 8] |= 1U << filter_bit(hash) % 8;
        }
    }

    [[nodiscard]] std::span<const Row> find(const Spelling& name) const {
        const uint32_t hash = name.hash();
        // Most names that are looked up are the shader's own, and this turns them away with one predictable branch.
        if ((filter_[filter_bit(hash) / 8] >> filter_bit(hash) % 8 & 1) == 0) return {};
        return probe(name);
    }

private:
    static constexpr size_t mask = std::bit_ceil(Count * 3 / 2 + 1) - 1;

    static constexpr size_t filter_size = 2 * (mask + 1);

    struct Slot {
        uint16_t first = 0;
        uint8_t count = 0;
        uint8_t tag = 0;  // spares a miss the page that holds the row
    };

    static constexpr uint8_t tag_of(uint32_t hash) { return static_cast<uint8_t>(hash >> 24); }

    static constexpr size_t filter_bit(uint32_t hash) { return (hash >> 10) % (8 * filter_size); }

    [[nodiscard]] MSPGLSL_OUTLINED std::span<const Row> probe(const Spelling& name) const {
        for (size_t index = name.hash() & mask; slots_[index].count != 0; index = (index + 1) & mask) {
            const Slot slot = slots_[index];
            if (slot.tag == tag_of(name.hash()) && has_name(slot.first, name)) return {rows_ + slot.first, slot.count};
        }
        return {};
    }

    // A short name is compared without a call, and without a visit to the page that holds the row's text.
    [[nodiscard]] bool has_name(size_t row, const Spelling& name) const {
        return name.packed() == packed_names_[row] &&
               (name.text().size() < PackedText::capacity || name.text() == rows_[row].name);
    }

    const Row* rows_;
    std::array<uint8_t, filter_size> filter_{};
    std::array<Slot, mask + 1> slots_{};
    std::array<PackedText, Count> packed_names_{};
};

// `rows` is a C array or a std::array with static storage.
template <class Rows>
consteval auto index_rows(const Rows& rows) {
    const std::span all(rows);
    return RowIndex<typename decltype(all)::value_type, decltype(all)::extent>(all);
}

}  // namespace mspglsl
