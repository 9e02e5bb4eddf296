// Types the operators. The operands have been resolved; the result is the node, its value or an error expression.
#pragma once

#include "sema/unit/context.h"

namespace mspglsl::sema {

ast::Expression* type_unary(Context& context, ast::Unary& node);
ast::Expression* type_binary(Context& context, ast::Binary& node);
ast::Expression* type_assignment(Context& context, ast::Assignment& node);
ast::Expression* type_conditional(Context& context, ast::Conditional& node);
// An operation that the shader implies but does not spell out.
ast::Expression* combine(Context& context, ast::BinaryOperator op, ast::Expression* left, ast::Expression* right);

// Reports anything but a bool. `construct` is what tests it, such as "if".
ast::Expression* require_condition(Context& context, ast::Expression* condition, std::string_view construct);

}  // namespace mspglsl::sema
