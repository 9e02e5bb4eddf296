// Describes what the instructions of a module work on, in words that do not depend on the compiler that made it.
//
//     result = atan(a0, a1);      gives      "Atan2(a0, a1)" and "result <- Atan2"
//
// Loads, copies, conversions and the assembling of composites are looked through, so an operand is the variables and
// constants that it is made of. The module must have names, and no control flow.
#pragma once

#include <set>
#include <string>

#include "harness/modules/shader.h"

namespace mspglsl::tests {

std::set<std::string> data_flow(const Words& module);

/// Throws unless both modules have the same data flow. For an extension that is newer than the disassembler, they must
/// have the same capabilities, types and opcodes.
void require_same_data_flow(const Words& ours, const Words& peers);

}  // namespace mspglsl::tests
