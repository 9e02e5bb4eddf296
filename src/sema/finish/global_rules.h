// Rules for global variables that need the whole stage: its execution modes, or the final sizes of its arrays.
#pragma once

#include "sema/unit/context.h"

namespace mspglsl::sema {

void check_globals(Context& context, const ast::Shader& shader);

}  // namespace mspglsl::sema
