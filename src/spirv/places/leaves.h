// With optimization, a struct or array that is kept as values has a slot for each of its leaves, in order:
//
//     struct { vec3 a; float b[2]; } s;      has the slots      s.a   s.b[0]   s.b[1]
//
// So a branch that changes one element needs one phi, and the aggregate is built only where all of it is needed.
#pragma once

#include "ast/tree/type.h"

namespace mspglsl::spirv {

inline bool is_split(const ast::Type* type) { return type->is_struct() || type->is_array(); }

inline const ast::Type* part_type(const ast::Type* type, uint32_t part) {
    return type->is_struct() ? type->members()[part].type : type->element;
}

inline uint32_t leaf_count(const ast::Type* type);

// How many leaves come before this member or element.
inline uint32_t first_leaf(const ast::Type* type, uint32_t part) {
    if (type->is_array()) return part * leaf_count(type->element);
    uint32_t count = 0;
    for (const ast::Member& member : type->members().first(part)) count += leaf_count(member.type);
    return count;
}

inline uint32_t leaf_count(const ast::Type* type) {
    if (!is_split(type)) return 1;
    return first_leaf(type, type->is_array() ? type->length : static_cast<uint32_t>(type->members().size()));
}

}  // namespace mspglsl::spirv
