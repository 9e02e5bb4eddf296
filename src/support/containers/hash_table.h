// An open-addressing hash table in the arena. It cannot be iterated, so hash order never reaches the output.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "support/base/compiler_extras.h"
#include "support/containers/arena.h"

namespace mspglsl {

constexpr uint64_t mix_hash(uint64_t seed, uint64_t value) {
    const uint64_t product = (seed ^ value) * 0x9e3779b97f4a7c15U;
    return product ^ (product >> 32);
}

// Stores small values that identify their own key, such as ids and pointers. `Value{}` means "absent".
template <class Value>
class HashTable {
public:
    // `capacity` is a power of two. Nothing is allocated before the first use.
    explicit HashTable(Arena& arena, uint32_t capacity = 16) : arena_(&arena), first_capacity_(capacity) {}

    // Before the first use: asks for so many slots, as far as the processor's cache holds them. A sparse table has few
    // collisions, each of which costs a mispredicted branch.
    void widen(size_t capacity) {
        constexpr size_t cached_slots = 4096;
        const auto wanted = static_cast<uint32_t>(std::min(capacity, cached_slots));
        first_capacity_ = std::max(first_capacity_, std::bit_ceil(wanted));
    }

    // The value with this hash that `matches`. If there is none, an empty one, which the caller may fill before the
    // table is used again.
    template <class Matches>
    Value& find(uint64_t full_hash, Matches matches) {
        if (used_ * 2 >= slots_.size()) [[unlikely]] {
            grow();
        }
        const auto hash = static_cast<uint32_t>(full_hash);
        const size_t mask = slots_.size() - 1;
        for (size_t index = hash & mask;; index = (index + 1) & mask) {
            Slot& slot = slots_[index];
            if (slot.value == Value{}) {
                ++used_;
                slot.hash = hash;
                return slot.value;
            }
            if (slot.hash == hash && matches(slot.value)) return slot.value;
        }
    }

    // For a cache, which may forget: drops all values if there are that many.
    void clear_if_over(size_t count) {
        if (used_ <= count) return;
        value_initialize(slots_.data(), slots_.size());
        used_ = 0;
    }
    [[nodiscard]] size_t capacity() const { return slots_.size(); }

private:
    struct Slot {
        Value value;
        uint32_t hash;
    };

    MSPGLSL_OUTLINED void grow() {
        const std::span<Slot> old = slots_;
        used_ = 0;
        for (const Slot& slot : old) used_ += slot.value == Value{} ? 0 : 1;
        // Look-ups that stored nothing count as used until here, so the table may have room after all.
        if (used_ * 4 < old.size()) return;
        slots_ = arena_->array<Slot>(old.empty() ? first_capacity_ : old.size() * (old.size() < 1024 ? 4 : 2));
        const size_t mask = slots_.size() - 1;
        for (const Slot& slot : old) {
            if (slot.value == Value{}) continue;
            size_t index = slot.hash & mask;
            while (!(slots_[index].value == Value{})) index = (index + 1) & mask;
            slots_[index] = slot;
        }
    }

    Arena* arena_;
    std::span<Slot> slots_;
    size_t used_ = 0;
    uint32_t first_capacity_;
};

}  // namespace mspglsl
