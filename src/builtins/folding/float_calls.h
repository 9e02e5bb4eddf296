// Evaluates the arithmetic of built-in functions on floats, rounding every step to the precision of their type.
#pragma once

#include "builtins/folding/known.h"

namespace mspglsl::builtins {

// The call is of an arithmetic function whose first argument and result are of the same kind of float.
void fold_floats(const KnownCall& call, std::span<ast::Bits> result);

}  // namespace mspglsl::builtins
