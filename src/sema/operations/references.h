// GL_EXT_buffer_reference2's arithmetic on references, rewritten as arithmetic on their 64-bit addresses.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// `reference + n`, `n + reference`, `reference - n` or `reference - reference`; null for anything else.
ast::Expression* reference_arithmetic(UnitState& unit, ast::Binary& node);

// Makes the `n` of `reference += n` or `-= n` a count of bytes; false for anything else.
bool scale_reference_step(UnitState& unit, ast::Assignment& node);

}  // namespace mspglsl::sema
