#include "support/text/names.h"

#include <algorithm>

#include "support/base/compiler_extras.h"

namespace mspglsl {
namespace {

// A collision costs a mispredicted branch, and a slot only four bytes.
constexpr uint32_t slots_for_each_name = 3;
constexpr uint32_t first_slot_count = 1024;
// While the table fits the processor's cache, long steps save more than their room costs.
constexpr uint32_t cached_slots = 16384;

}  // namespace

NameTable::NameTable(Arena& arena) : arena_(arena), spellings_(arena) {
    rehash(first_slot_count);
    spellings_.push_back({});
}

MSPGLSL_FLATTENED Name NameTable::intern(std::string_view text) { return intern(Spelling(text)); }

void NameTable::expect_text(size_t size) {
    constexpr size_t bytes_for_each_slot = 4;
    const auto slot_count = static_cast<uint32_t>(std::min<size_t>(size / bytes_for_each_slot, cached_slots));
    const bool is_worth_rehashing = slot_count >= 2 * (mask_ + 1);
    if (is_worth_rehashing) rehash(std::bit_ceil(slot_count));
}

MSPGLSL_OUTLINED void NameTable::grow() {
    const uint32_t slot_count = mask_ + 1;
    rehash(slot_count * (slot_count < cached_slots ? 4 : 2));
}

MSPGLSL_OUTLINED void NameTable::rehash(uint32_t slot_count) {
    slots_ = arena_.array<Name>(slot_count).data();
    mask_ = slot_count - 1;
    most_names_ = slot_count / slots_for_each_name;
    spellings_.reserve(most_names_);
    for (uint32_t index = 1; index < spellings_.size(); ++index) {
        uint32_t slot = spellings_[index].hash() & mask_;
        while (slots_[slot] != Name::None) slot = (slot + 1) & mask_;
        slots_[slot] = static_cast<Name>(index);
    }
}

}  // namespace mspglsl
