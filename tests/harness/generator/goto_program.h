// Random functions full of jumps, in the common subset of C and GLSL, and their comparison with the host's C compiler.
#pragma once

#include <cstdint>
#include <string>

#include "harness/base/report.h"
#include "harness/generator/program.h"

namespace mspglsl::tests::generator {

/// `uint program_SEED(uint x)`, which ends for every `x`, and whose result depends on each step of the path taken.
/// What C spells otherwise is left to the macros BREAK, CONTINUE, END_BODY and END, which take a label,
/// and to `step_of`, which changes its argument.
std::string random_goto_function(std::uint64_t seed);

/// Runs each function on lavapipe and as C. The report counts the functions that agree.
void compare_with_c(Method method, std::uint64_t first_seed, std::uint64_t count, Report& report);

}  // namespace mspglsl::tests::generator
