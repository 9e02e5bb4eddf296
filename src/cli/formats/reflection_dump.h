// Reflection in the lines that `glslangValidator -q` prints.
#pragma once

#include <string>

#include "cli/request/request.h"
#include "mspglsl/reflection.h"

namespace mspglsl::cli {

std::string reflection_dump(const reflection::Module& module, const DumpStyle& style);

}  // namespace mspglsl::cli
