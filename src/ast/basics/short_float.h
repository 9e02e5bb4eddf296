// The float formats that C++ has no type for.
#pragma once

#include "ast/basics/scalar.h"

namespace mspglsl::ast {

// Rounds to the nearest value, and a tie to the even one. A power of two is rounded toward zero, as in glslang.
Bits encode_short_float(FloatFormat format, double value);
double decode_short_float(FloatFormat format, Bits bits);

}  // namespace mspglsl::ast
