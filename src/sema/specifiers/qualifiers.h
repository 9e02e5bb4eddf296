// Reads the qualifiers of a declaration, and checks them against one another and against where they stand.
#pragma once

#include <optional>

#include "ast/tree/syntax.h"
#include "builtins/rows/lookup.h"
#include "sema/interface/qualification.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class Expressions;

const Qualification& read_some_qualifiers(UnitState& unit, Expressions& expressions,
                                          std::span<const ast::QualifierSyntax> syntax);

inline const Qualification& read_qualifiers(UnitState& unit, Expressions& expressions,
                                            std::span<const ast::QualifierSyntax> syntax) {
    return syntax.empty() ? no_qualification : read_some_qualifiers(unit, expressions, syntax);
}

}  // namespace mspglsl::sema
