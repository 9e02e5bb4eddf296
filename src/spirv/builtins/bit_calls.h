// Lowers the functions on the bits of integers. Vulkan has their instructions for 32 bits only, so shorter operands are
// widened, and longer ones are taken in halves or shifted.
#pragma once

#include "spirv/builtins/builtin_arguments.h"

namespace mspglsl::spirv {

Id emit_bit_operation(const BuiltinTools& tools, const BuiltinArguments& arguments);

}  // namespace mspglsl::spirv
