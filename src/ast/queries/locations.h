// How inputs and outputs take up locations.
#pragma once

#include "ast/tree/type.h"

namespace mspglsl::ast {

// How many locations an input or output of this type takes.
uint64_t locations_taken(const Type& type);

// Likewise for a member of a block. All views of an output share its locations.
inline uint64_t locations_taken(const Member& member) {
    return locations_taken(member.qualifiers.has(Qualifier::PerView) && member.type->is_array() ? *member.type->element
                                                                                                : *member.type);
}

// A block has a location, or each of its members has. This is true of the latter kind, and of arrays of it.
inline bool has_located_members(const Type& type) {
    const Type& inner = *type.innermost();
    return inner.is_block() && !inner.members().empty() && inner.members().front().qualifiers.layout->location != unset;
}

}  // namespace mspglsl::ast
