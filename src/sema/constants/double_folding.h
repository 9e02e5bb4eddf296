// Lets a literal that becomes a double at once keep its digits, as glslc does.
//
//     double third = 1.0 / 3.0;     folds like     1.0lf / 3.0lf
//
// The digits of a named `const float`, or of the argument of `float(...)`, are those of a float.
#pragma once

#include "sema/state/stage_state.h"

namespace mspglsl::sema {

// Turns a constant scalar, vector or matrix of floats into one of doubles, by folding its origin again.
void refold_as_double(StageState& stage, ast::Constant& value);

}  // namespace mspglsl::sema
