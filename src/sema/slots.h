// Locations and bindings: checks that every global has those that it needs and that none overlap, and assigns the
// missing ones on request.
#pragma once

#include "sema/context.h"

namespace mspglsl::sema {

class StageLayout;

// How many locations an input or output of this type takes.
uint64_t locations_taken(const ast::Type& type);

// Once every array has its size.
void assign_slots(Context& context, const StageLayout& stage);

}  // namespace mspglsl::sema
