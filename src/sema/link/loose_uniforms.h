// The block in which the relaxed rules gather loose uniforms.
#pragma once

#include "sema/link/program.h"

namespace mspglsl::sema {

// Gives each loose uniform one offset in all stages.
void place_loose_uniforms(Program program);

}  // namespace mspglsl::sema
