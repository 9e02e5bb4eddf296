// Evaluates built-in functions on constants, as their instructions would at run time.
#pragma once

#include "ast/expression.h"
#include "support/arena.h"

namespace mspglsl::sema {

// The scalars of the result, or null if the function gives no constant. Every argument is a Constant. Where GLSL
// leaves the result undefined, it is what the function's formula gives.
const ast::Bits* fold_builtin(const ast::BuiltinCall& call, Arena& arena);

}  // namespace mspglsl::sema
