// The built-in uniforms through which OpenGL shows its own state, such as `gl_ModelViewMatrix`.
#pragma once

#include <string>

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// Null unless the name is one of them and a driver of this dialect has it.
ast::Variable* declare_state_uniform(UnitState& unit, Name name);

// The same for the type of one.
const ast::Type* declare_state_struct(UnitState& unit, Name name);

// A declaration that can take the place of such a uniform, or of a fixed-function input or output. Empty for another
// name.
std::string substitute_for_state(UnitState& unit, Name name);

}  // namespace mspglsl::sema
