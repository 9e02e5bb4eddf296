// Evaluates built-in functions on known values, as their instructions would at run time.
#pragma once

#include "builtins/folding/known.h"
#include "support/containers/arena.h"

namespace mspglsl::builtins {

// Whether known arguments give a known result.
constexpr bool can_fold(const Lowering& lowering) {
    return arithmetic_families.has(lowering.family) || lowering.family == Family::Derivative;
}

// The most components that an argument or a result may have.
constexpr uint32_t most_folded_components = 16;

// Where GLSL leaves the result undefined, it is what the function's formula gives.
Known fold_call(Arena& arena, const KnownCall& call);

}  // namespace mspglsl::builtins
