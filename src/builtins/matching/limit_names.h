// The names by which options set the limits of the implementation.
#pragma once

#include <string>
#include <vector>

#include "builtins/rows/variable_row.h"

namespace mspglsl::builtins {

// Of a component of a constant: "MaxDrawBuffers", "MaxComputeWorkGroupSizeX".
std::string limit_name(const ConstantRow& row, size_t component);
std::vector<std::pair<std::string, int32_t>> default_limits();

}  // namespace mspglsl::builtins
