// The tables whose rows are known by a number, to the phases and to the rows of other tables.
#pragma once

#include "builtins/registry/merge.h"

namespace mspglsl::builtins::registry {

inline constexpr auto scalars =
    numbered(concatenated<&Description::scalars>(), ast::last_named_scalar, ast::Scalars::capacity);
inline constexpr auto storages =
    numbered(concatenated<&Description::storages>(), ast::last_named_storage, ast::Storages::capacity);
inline constexpr auto opaque_types = concatenated<&Description::opaque_types>();
inline constexpr auto jumps = concatenated<&Description::jumps>();

}  // namespace mspglsl::builtins::registry
