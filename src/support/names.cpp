#include "support/names.h"

namespace mspglsl {
namespace {

// A collision costs a mispredicted branch, and a slot only four bytes.
constexpr uint32_t slots_for_each_name = 3;
constexpr uint32_t first_slot_count = 1024;

}  // namespace

NameTable::NameTable(Arena& arena) : arena_(arena), entries_(arena) {
    entries_.reserve(first_slot_count / slots_for_each_name + 1);
    entries_.push_back({});
    rehash(first_slot_count);
}

Name NameTable::intern(std::string_view text) {
    const bool fits = !text.empty() && text.size() <= PackedText::capacity && text.back() != '\0';
    if (fits) return intern_packed(PackedText::of(text), text);
    const uint32_t hash = hash_name(text);
    return find_or_add({}, {text, hash},
                       [&](const Entry& entry) { return entry.spelling.hash == hash && entry.spelling.text == text; });
}

Name NameTable::add(uint32_t slot, PackedText packed, std::string_view text, uint32_t hash) {
    const auto name = slots_[slot] = static_cast<Name>(entries_.size());
    entries_.push_back({packed, {text, hash}});
    if (entries_.size() * slots_for_each_name > mask_) rehash((mask_ + 1) * 2);
    return name;
}

[[gnu::noinline]] void NameTable::rehash(uint32_t slot_count) {
    slots_ = arena_.array<Name>(slot_count).data();
    mask_ = slot_count - 1;
    for (uint32_t index = 1; index < entries_.size(); ++index) {
        uint32_t slot = entries_[index].spelling.hash & mask_;
        while (slots_[slot] != Name::None) slot = (slot + 1) & mask_;
        slots_[slot] = static_cast<Name>(index);
    }
}

}  // namespace mspglsl
