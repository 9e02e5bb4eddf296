// Lowers the functions that have a scope and memory semantics: atomics on memory, images and counters, and barriers.
#pragma once

#include "spirv/builtins/builtin_arguments.h"

namespace mspglsl::spirv {

Id emit_atomic(const BuiltinTools& tools, const BuiltinArguments& arguments);
void emit_barrier(const BuiltinTools& tools, const BuiltinArguments& arguments);

}  // namespace mspglsl::spirv
