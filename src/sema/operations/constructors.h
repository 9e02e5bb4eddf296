// Types constructors and initializer lists.
#pragma once

#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// The arguments are resolved, and may be replaced. Unsized dimensions of `type` are taken from them.
ast::Expression* construct(UnitState& unit, const ast::Type* type, std::span<ast::Expression*> arguments,
                           Location location);

// The type of a `const` whose declared type has a specialized size: the default size, if the initializer fixes it.
const ast::Type* type_of_constant(UnitState& unit, const ast::Type* declared, const ast::Expression& initializer);

// Converts an initializer whose expressions are resolved, which may be a list, to `type`, or to a sized form of it.
ast::Expression* initialize(UnitState& unit, const ast::Type* type, ast::Expression* initializer);

}  // namespace mspglsl::sema
