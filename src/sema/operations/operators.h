// Types the operators. The operands have been resolved; the result is the node, its value or an error expression.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

ast::Expression* type_unary(UnitState& unit, ast::Unary& node);
ast::Expression* type_binary(UnitState& unit, ast::Binary& node);
ast::Expression* type_assignment(UnitState& unit, ast::Assignment& node);
ast::Expression* type_conditional(UnitState& unit, ast::Conditional& node);
// An operation that the shader implies but does not spell out.
ast::Expression* combine(UnitState& unit, ast::BinaryOperator op, ast::Expression* left, ast::Expression* right);

// Reports anything but a bool. `construct` is what tests it, such as "if".
ast::Expression* require_condition(UnitState& unit, ast::Expression* condition, std::string_view construct);

}  // namespace mspglsl::sema
