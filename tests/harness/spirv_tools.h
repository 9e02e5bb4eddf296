// The validator and the disassembler: the linked ones, or those that tests/with-current-tools chose.
#pragma once

#include <string>

#include "harness/shader.h"

namespace mspglsl::tests {

/// Throws the validator's complaint, or Unsupported if it is too old for the module.
void validate(const Words& module, Environment environment);

/// One instruction a line, with names for ids as spirv-dis chooses them, and no indentation.
std::string disassemble(const Words& module);

}  // namespace mspglsl::tests
