// Holds the inputs of each stage against the outputs of the one before it.
#pragma once

#include "sema/program.h"

namespace mspglsl::sema {

// Once the locations are assigned. They alone decide what matches, as in Vulkan; names do not.
void check_stage_interfaces(Program program);

}  // namespace mspglsl::sema
