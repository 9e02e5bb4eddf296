// Reflection in the lines that `glslangValidator -q` prints.
#pragma once

#include <string>

#include "mspglsl/reflection.h"

namespace mspglsl::cli {

std::string reflection_dump(const reflection::Module& module);

}  // namespace mspglsl::cli
