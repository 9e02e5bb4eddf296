// Finds the loads that SPIRV-Cross would put off until after a write.
//
//     uint old = p.x;  p.x = 5u;  o = old;      would come back as      p.x = 5u;  o = p.x;
//
// It writes a value out where it is used, and overlooks some of what changes memory meanwhile: see `Overlooked`.
#pragma once

#include "spirv/code/written_code.h"

namespace mspglsl::spirv {

// Reads from `first_load`, the function's first for which anything is overlooked, to the end of the code.
void find_late_loads(Arena& arena, WrittenCode code, Id first_load, Vector<Id>& found);

}  // namespace mspglsl::spirv
