// The names of lower layers that this phase writes without their namespace. They are all here, because a `using` in
// one file would reach its neighbours in the unity build.
#pragma once

#include "ast/tree/statement.h"

namespace mspglsl::lint {

using ast::Expression;
using ast::ExpressionKind;
using ast::Statement;
using ast::StatementKind;

}  // namespace mspglsl::lint
