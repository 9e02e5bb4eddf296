// A shader's entry point and execution modes.
#pragma once

#include "spirv/context.h"
#include "spirv/module/words.h"

namespace mspglsl::spirv {

// Comes first, because what variables and types need depends on the capabilities of the stage and its modes.
void require_stage(const Context& context);
// Comes last, when all the variables of the interface are known.
void declare_entry_point(const Context& context, Id main);

}  // namespace mspglsl::spirv
