#include "ast/queries/locations.h"

#include <algorithm>
#include "support/base/limits.h"

namespace mspglsl::ast {

uint64_t locations_taken(const Type& type) {
    if (type.is_array()) return std::max(type.length, 1U) * locations_taken(*type.element);
    if (type.is_basic()) return uint64_t{type.columns} * (width_of(type.scalar) == 64 && type.rows > 2 ? 2 : 1);
    if (!type.is_struct()) return 1;
    uint64_t count = 0;
    for (const Member& member : type.members()) {
        // The sum is only compared with the limit, and a struct that doubles many times is not walked to its end.
        if (count <= limits::locations) count += locations_taken(member);
    }
    return count;
}

}  // namespace mspglsl::ast
