// Evaluates the arithmetic of built-in functions on floats, rounding every step to the precision of their type.
#pragma once

#include <span>

#include "ast/expression.h"

namespace mspglsl::sema {

// The call is of an arithmetic function whose arguments are Constants, and whose first argument and result are of the
// same kind of float.
void fold_floats(const ast::BuiltinCall& call, std::span<ast::Bits> result);

}  // namespace mspglsl::sema
