// Finds a member by name, in constant time however many there are.
#pragma once

#include <algorithm>

#include "ast/tree/type.h"

namespace mspglsl::sema {

class MemberIndex {
public:
    explicit MemberIndex(Arena& arena) : entries_(arena) {}

    // Null if the struct or block has none of that name.
    const ast::Member* find(const ast::Type& structure, Name name) {
        const std::span<const ast::Member> members = structure.members();
        if (members.size() <= most_searched) {
            const auto found = std::ranges::find(members, name, &ast::Member::name);
            return found != members.end() ? &*found : nullptr;
        }
        if (slot(structure, members.back().name) == nullptr) {
            // Of two with one name, the first counts.
            for (size_t index = members.size(); index-- > 0;) slot(structure, members[index].name) = &members[index];
        }
        return slot(structure, name);
    }

private:
    static constexpr size_t most_searched = 32;

    struct Entry {
        const ast::Type* structure;
        const ast::Member* member;
        bool operator==(const Entry& other) const { return member == other.member; }
    };

    const ast::Member*& slot(const ast::Type& structure, Name name) {
        Entry& entry = entries_.find(mix_hash(uint64_t{structure.id} << 32, index_of(name)), [&](const Entry& known) {
            return known.structure == &structure && known.member->name == name;
        });
        entry.structure = &structure;
        return entry.member;
    }

    HashTable<Entry> entries_;
};

}  // namespace mspglsl::sema
