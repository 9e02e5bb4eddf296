// Takes the returns out of a function that is to be inlined, and the `continue`s out of a loop that is to be unrolled.
// Both are jumps to the end. Most need no jump at all, once what follows them has moved into the other arm:
//
//     if (c) return a;  f();  return b;      becomes      if (c) r = a; else { f();  r = b; }  return r;
//
// Any other return is `r = a; goto end;` for the structurizer.
#pragma once

#include "ast/tree/shader.h"
#include "support/containers/arena.h"

namespace mspglsl::spirv {

// The result is structured, and returns only by its last statement, if at all.
const ast::Function& with_one_return(Arena& arena, const ast::Function& function);

// The body of a loop, without any `continue` of that loop. Null if one of them needs a jump.
const ast::Statement* without_continues(Arena& arena, ast::Statement& body);

}  // namespace mspglsl::spirv
