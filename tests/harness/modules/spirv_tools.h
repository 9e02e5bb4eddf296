// The validator and the disassembler: the linked ones, or those that tests/with-current-tools chose.
#pragma once

#include <string>

#include "harness/modules/shader.h"

namespace mspglsl::tests {

/// Throws the validator's complaint, or Unsupported if it is too old for the module.
void validate(const Words& module, Environment environment);

/// Whether the validator can judge this module's -gV: Debian 12's knows no debug type for a pointer to a block.
bool can_validate_symbols(const Words& module);

/// One instruction a line, with names for ids as spirv-dis chooses them, and no indentation.
std::string disassemble(const Words& module);
/// False for a module with an extension that is newer than these tools.
bool can_disassemble(const Words& module);

}  // namespace mspglsl::tests
