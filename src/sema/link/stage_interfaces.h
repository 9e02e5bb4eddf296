// Holds the inputs of each stage against the outputs of the one before it.
#pragma once

#include "sema/link/program.h"

namespace mspglsl::sema {

// Once the locations are assigned. They alone decide what matches, as in Vulkan; names do not.
// Separate modules may go into different pipelines, so there only an output and input of one name and place must agree.
void check_stage_interfaces(Program program, Modules modules);

// Before the locations are assigned: makes a private global of each output that the next stage reads neither by its
// name nor at its location. Blocks, built-ins and what is captured stay.
void drop_unread_outputs(Program program);

}  // namespace mspglsl::sema
