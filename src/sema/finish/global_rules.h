// Rules for global variables that need the whole stage: its execution modes, or the final sizes of its arrays.
#pragma once

#include "sema/state/stage_state.h"

namespace mspglsl::sema {

void check_globals(StageState& stage, const ast::Shader& shader);

}  // namespace mspglsl::sema
