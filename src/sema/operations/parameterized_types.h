// Makes the types that are written `name<...>`.
#pragma once

#include "builtins/rows/type_rows.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// The arguments are resolved, and follow the component, which is null if none was written. Reports those that the row
// does not take, and gives the error type.
const ast::Type* make_parameterized(UnitState& unit, const builtins::OpaqueRow& row, const ast::Type* component,
                                    std::span<ast::Expression* const> written, Location location);

}  // namespace mspglsl::sema
