// The programs' use of SPIRV-Tools: assembly in both directions, and the optimizer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/request.h"

namespace mspglsl::cli {

/// Leaves the module as it is if the linked release of SPIRV-Tools does not understand it.
void optimize(std::vector<std::uint32_t>& words, const Request& request);

/// Throws Failure if the linked release does not understand the module.
std::string disassemble(const std::vector<std::uint32_t>& words);

Result assemble(const Source& source, const Options& options);

}  // namespace mspglsl::cli
