// What the hooks ask about the type of a cooperative matrix.
#pragma once

#include "builtins/extensions/cooperative_matrix.h"
#include "sema/hooks/arguments.h"

namespace mspglsl::sema {

using builtins::tables::cooperative_matrix::MatrixParameter;
using builtins::tables::cooperative_matrix::MatrixUse;

inline const Expression* parameter_of(const Type& matrix, MatrixParameter which) {
    return matrix.opaque->arguments[static_cast<size_t>(which)];
}

// Empty if it is specialized.
inline std::optional<MatrixUse> use_of(const Type& matrix) {
    const std::optional<Bits> use = known_value(parameter_of(matrix, MatrixParameter::Use));
    return use ? std::optional(static_cast<MatrixUse>(*use)) : std::nullopt;
}

}  // namespace mspglsl::sema
