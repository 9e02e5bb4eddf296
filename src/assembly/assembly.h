// SPIR-V assembly in both directions, by SPIRV-Tools. In a build without it, both give an error.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mspglsl/compiler.h"

namespace mspglsl::assembly {

/// One of the two is empty.
struct Disassembly {
    std::string text;
    std::string failure;
};

Disassembly disassemble(const std::vector<std::uint32_t>& words, const std::string& source_name);

Result assemble(const Source& source, const Options& options);

}  // namespace mspglsl::assembly
