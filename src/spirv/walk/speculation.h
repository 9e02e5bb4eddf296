// Tells which expressions may be evaluated when the language says that they are not, to spare a branch.
#pragma once

#include "ast/tree/expression.h"

namespace mspglsl::spirv {

// Whether it takes few instructions, has no effects, and is defined whatever the values that it reads.
bool can_speculate(const ast::Expression& expression);

}  // namespace mspglsl::spirv
