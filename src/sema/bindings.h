// Bindings: checks that every resource has one, and on request assigns the missing ones, alike for the same name in
// all stages.
#pragma once

#include "sema/program.h"

namespace mspglsl::sema {

// One number for the variable's set and binding.
uint64_t binding_key(uint32_t set, uint32_t binding);

// Once every array has its size.
void assign_bindings(Program program);

}  // namespace mspglsl::sema
