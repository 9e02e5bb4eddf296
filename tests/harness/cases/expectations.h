// Holds what a case states against what happened. Each function throws with the differences.
#pragma once

#include <span>

#include "harness/cases/shader_case.h"
#include "harness/vulkan/gpu.h"

namespace mspglsl::tests {

/// `error`, `warning`, their `-anywhere` forms, and `note`. The diagnostics' lines are those of the file.
void expect_diagnostics(const ShaderCase& test, std::vector<Diagnostic> diagnostics);

/// `check` and `check-not`.
void expect_instructions(const ShaderCase& test, const std::string& disassembly);

/// `run`, `pixel` and `depth`.
void expect_outputs(std::span<const Directive> directives, const Outputs& outputs);

/// The bits of "7", "-7", "0x7", "7.0", "true" or "false".
std::uint32_t parse_word(const std::string& text);

}  // namespace mspglsl::tests
