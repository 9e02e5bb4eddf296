// Drops what an optimized module turns out not to use: instructions, constructs, stores to private variables that are
// never loaded, variables, constants, types and capabilities. It is the only step that reads the finished words.
#pragma once

#include <vector>

#include "spirv/module/module_writer.h"

namespace mspglsl::spirv {

// `words` are what `module` has finished.
void sweep(Arena& arena, const ModuleWriter& module, std::vector<uint32_t>& words);

}  // namespace mspglsl::spirv
