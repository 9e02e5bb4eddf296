// The JSON that --reflect writes. docs/reflection.md specifies it.
#pragma once

#include <string>

#include "mspglsl/reflection.h"

namespace mspglsl::cli {

std::string reflection_file(const reflection::Module& module);

}  // namespace mspglsl::cli
