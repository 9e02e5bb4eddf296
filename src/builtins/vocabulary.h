// Offers the names in each table as what a misspelt word may have meant. Each is defined beside its table.
#pragma once

#include "ast/dialect.h"
#include "support/closest_spelling.h"

namespace mspglsl::builtins {

void offer_keywords(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_types(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_functions(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_variables(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_constants(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_layout_qualifiers(ClosestSpelling& closest);
void offer_extensions(ClosestSpelling& closest);

template <class Rows>
void offer_available(ClosestSpelling& closest, const Rows& rows, const ast::Dialect& dialect) {
    for (const auto& row : rows) {
        if (row.availability.allows(dialect)) closest.offer(row.name);
    }
}

}  // namespace mspglsl::builtins
