// Where an expression stands in the source, for messages. Nodes keep one location each, so this walks to the ends.
#pragma once

#include "ast/tree/expression.h"
#include "support/text/diagnostics.h"

namespace mspglsl::ast {

SourceRange range_of(const Expression& expression);

// A message at `location`, such as that of an operator, about all from `first` to `last`.
SourceRange range_of(Location location, const Expression& first, const Expression& last);

}  // namespace mspglsl::ast
