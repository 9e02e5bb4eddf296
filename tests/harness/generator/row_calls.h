// Writes shaders that call one row of the built-in functions, with a variable or a constant of its own for each
// argument.
#pragma once

#include <vector>

#include "builtins/rows/function_row.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests {

/// One for each kind of scalar that has an opcode of its own, and for each shape of image. Empty for a row whose
/// signature does not say all about its arguments.
std::vector<Shader> calls_of(const builtins::FunctionRow& row);

}  // namespace mspglsl::tests
