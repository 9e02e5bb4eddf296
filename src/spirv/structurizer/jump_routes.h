// Finds the way that each jump of an outline takes to its label.
//
// A pending jump only moves on: it skips statements, leaves those around it and enters those around its label. To go
// backward it needs a cycle, a loop around both of its ends.
#pragma once

#include "spirv/structurizer/outline.h"

namespace mspglsl::spirv {

// Adds the cycles, and tells each node which jumps may be pending as it starts and ends.
void route_jumps(Arena& arena, const Outline& outline);

}  // namespace mspglsl::spirv
