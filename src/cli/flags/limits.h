// The text of -flimit, -flimit-file and --show-limits: names of limits, each followed by its value.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mspglsl/compiler.h"

namespace mspglsl::cli {

/// Throws Failure for a name or a value that makes no sense.
void parse_limits(std::string_view text, std::vector<Limit>& limits);

std::string describe_default_limits();

}  // namespace mspglsl::cli
