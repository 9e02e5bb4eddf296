// Makes the types that are written `name<...>`.
#pragma once

#include "builtins/rows/type_rows.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// The arguments are resolved, and follow the component, which is null if none was written. Reports those that the row
// does not take, and gives the error type.
const ast::Type* make_parameterized(UnitState& unit, const builtins::OpaqueRow& row, const ast::Type* component,
                                    std::span<ast::Expression* const> written, Location location);

// Whether both are cooperative matrices of one size and scope, and an extension may turn one's use into the other's.
bool changes_use(const ast::Dialect& dialect, const ast::Type& from, const ast::Type& to);

}  // namespace mspglsl::sema
