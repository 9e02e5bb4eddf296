// The names of lower layers that this phase writes without their namespace. They are all here, because a `using` in
// one file would reach its neighbours in the unity build.
#pragma once

#include "ast/tree/statement.h"
#include "ast/tree/syntax.h"
#include "builtins/rows/keyword_row.h"

namespace mspglsl::parser {

using ast::BinaryOperator;
using ast::Declaration;
using ast::Expression;
using ast::Scalar;
using ast::Statement;
using ast::UnaryOperator;
using builtins::Keyword;

}  // namespace mspglsl::parser
