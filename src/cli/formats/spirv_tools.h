// The programs' use of SPIRV-Tools: assembly in both directions.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/request/request.h"

namespace mspglsl::cli {

/// Throws Failure if the linked release does not understand the module.
std::string disassemble(const std::vector<std::uint32_t>& words, const std::string& source_name);

Result assemble(const Source& source, const Options& options);

}  // namespace mspglsl::cli
