// Reports a call that no overload takes, with the closest overloads and why each fails.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// "vec2, float"
std::string describe_types(std::span<ast::Expression* const> arguments);

// `own` are the shader's overloads and `builtin` the language's; either may be empty.
void report_no_overload(UnitState& unit, Name name, const Overload* own, builtins::Overloads builtin,
                        std::span<ast::Expression* const> arguments, Location location);

}  // namespace mspglsl::sema
