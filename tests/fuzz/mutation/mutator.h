// Small changes to a shader that have a fair chance to compile.
#pragma once

#include "fuzz/mutation/input.h"

namespace mspglsl::tests::fuzz {

/// Changes a word, an operand, a statement, a directive or a flag.
void mutate(Part& part, Random& random);

/// Brings in a statement of the donor, or all of it.
void cross_over(Part& part, const Part& donor, Random& random);

}  // namespace mspglsl::tests::fuzz
