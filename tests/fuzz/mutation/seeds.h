// The inputs that fuzzing starts from.
#pragma once

#include <string>
#include <vector>

#include "fuzz/mutation/input.h"

namespace mspglsl::tests::fuzz {

/// Each shader of shaders/ and each case of tests/shaders, or else each shader below `folders`. None needs a file.
std::vector<Input> load_seeds(const std::vector<std::string>& folders);

}  // namespace mspglsl::tests::fuzz
