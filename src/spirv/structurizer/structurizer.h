// Rewrites a function that has GL_MSP_goto's jumps as one that has none, and copies no code.
//
// A new local holds the position of the label that is being jumped to, or 0 while statements run. A jump sets it, and
// its label clears it. What lies between them goes under guards that test it. Guards are siblings, so a function with
// any number of labels nests no deeper than one with a few.
#pragma once

#include "ast/tree/shader.h"
#include "support/containers/arena.h"

namespace mspglsl::spirv {

// The result shares its expressions and variables with `function`, which is left as it is.
const ast::Function& structurize(Arena& arena, const ast::Function& function);

}  // namespace mspglsl::spirv
