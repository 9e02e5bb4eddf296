// The attributes in `[[...]]`: hints for control flow, and execution modes on `main`.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class Expressions;
class StageLayout;

void resolve_selection_hints(UnitState& unit, ast::Hints& hints);
void resolve_loop_hints(UnitState& unit, Expressions& expressions, ast::Hints& hints);
// Execution modes count on `main` only.
void resolve_function_attributes(UnitState& unit, StageLayout& modes, std::span<const ast::AttributeSyntax> attributes,
                                 ast::Function& function, bool is_main);

}  // namespace mspglsl::sema
