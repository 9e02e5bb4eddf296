// The names of lower layers that this phase writes without their namespace. They are all here, because a `using` in
// one file would reach its neighbours in the unity build.
#pragma once

#include "ast/tree/shader.h"
#include "builtins/rows/function_row.h"

namespace mspglsl::spirv {

using ast::as;
using ast::BinaryOperator;
using ast::ExpressionKind;
using ast::JumpKind;
using ast::Qualifier;
using ast::Scalar;
using ast::Stage;
using ast::StatementKind;
using ast::Storage;
using ast::TypeKind;
using ast::UnaryOperator;
using ast::Usage;
using builtins::Family;
using builtins::Role;
using builtins::Sampling;

}  // namespace mspglsl::spirv
