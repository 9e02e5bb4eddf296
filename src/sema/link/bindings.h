// Bindings: checks that every resource has one, and on request assigns the missing ones: glslang's in a single stage,
// and alike for the same name in all stages.
#pragma once

#include "sema/link/program.h"

namespace mspglsl::sema {

// One number for the variable's set and binding.
uint64_t binding_key(uint32_t set, uint32_t binding);

// glslang numbers uniforms by what they state, in this order, and otherwise in order of declaration.
enum class Stated : uint8_t { SetAndBinding, Binding, SetOnly, Nothing };
Stated stated_in(const ast::Layout& layout);

// Once every array has its size.
void assign_bindings(Program program);

}  // namespace mspglsl::sema
