// Finds the operations that contribute to `precise` values.
#pragma once

#include "sema/state/stage_state.h"

namespace mspglsl::sema {

// Gives Trait::Precise to every operation that is assigned, directly or through other variables, to something precise.
// It ignores the order of statements and treats a variable as one, so it may mark too much, which costs only speed.
void mark_precise_operations(StageState& stage);

}  // namespace mspglsl::sema
