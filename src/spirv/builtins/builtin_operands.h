// Turns the evaluated arguments of a built-in function into the operands of its instruction, as their roles say.
#pragma once

#include "spirv/builtins/builtin_arguments.h"

namespace mspglsl::spirv {

void append_operands(const BuiltinTools& tools, Operands& operands, const BuiltinArguments& arguments);

Id pointer_to(const BuiltinTools& tools, const ast::Variable& global);

// An operand above its maximum is undefined only if the call runs, but as a constant it makes the module invalid. So
// this gives a copy of such a constant, and any other operand as it is.
Id hidden_if_above(const BuiltinTools& tools, Id operand, uint32_t most);

}  // namespace mspglsl::spirv
