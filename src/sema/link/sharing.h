// Finds the structs, resources and specialization constants that stages declare alike, so that the module has each
// once, and reports those that they declare in conflicting ways.
#pragma once

#include "sema/link/program.h"

namespace mspglsl::sema {

// Once the bindings are assigned. For one module, sets Variable::same_as and Struct::same_as. Separate modules may go
// into different pipelines, so only their resources of one name must agree.
void share_globals(Program program, Modules modules);

// Whether types from two stages hold the same numbers in the same shape, whatever their structs and members are called.
bool have_same_shape(const ast::Type& left, const ast::Type& right);

}  // namespace mspglsl::sema
