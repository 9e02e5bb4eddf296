// Which forms of syntax each version of GLSL has. Names have that in their rows.
//
// GLSL for SPIR-V starts at versions that have nearly all of them, and takes the rest in any version, as glslc's users
// expect. So these rules are a walk of their own, which only old versions and plain GLSL pay for.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

inline bool has_version_rules(const ast::Dialect& dialect) {
    return dialect.target.is_plain || dialect.is_before(140, 310);
}

// For a declaration at file scope, before it is resolved.
void check_version_rules(UnitState& unit, const ast::Declaration& declaration);

}  // namespace mspglsl::sema
