// Finds the way that each jump of an outline takes to its label.
//
// A pending jump only moves on: it skips statements, leaves those around it and enters those around its label. To go
// backward it needs a cycle, a loop around both of its ends.
//
//     again: a();                      loop {                                 <- the cycle
//     if (c) goto out;                     pending = 0;  a();                 <- `again` clears it
//     b();                                 if (c) pending = out;
//     if (d) goto again;                   if (pending == 0) { b();  if (d) pending = again; }
//     e();                                 if (pending != again) break;
//     out: f();                        }
//                                      if (pending == 0) e();
//                                      pending = 0;  f();                     <- `out` clears it
//
// Here `goto out` leaves the `if` and the cycle, so both get `left_until`, and what follows each needs a guard. A label
// within a nested statement would give that statement `entered_until`, and its condition a test of `pending`.
#pragma once

#include "spirv/structurizer/outline.h"

namespace mspglsl::spirv {

// Adds the cycles, and tells each node which jumps may be pending as it starts and ends.
void route_jumps(Arena& arena, const Outline& outline);

}  // namespace mspglsl::spirv
