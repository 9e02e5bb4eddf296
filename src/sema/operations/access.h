// Types the ways to reach a part of a value: indices, members, swizzles and `.length()`.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// The base has been resolved, but not yet noted as read.
ast::Expression* type_index(UnitState& unit, ast::Index& node);
ast::Expression* type_dot(UnitState& unit, const ast::DotSyntax& node);

ast::Expression* make_field(UnitState& unit, ast::Expression* base, uint32_t member, Location location);
ast::Expression* make_swizzle(UnitState& unit, ast::Expression* base, std::span<const uint8_t> components,
                              Location location);

// Makes `node` a use of the variable, or gives the value of a constant.
ast::Expression* use_variable(UnitState& unit, ast::Identifier& node, ast::Variable& variable);

}  // namespace mspglsl::sema
