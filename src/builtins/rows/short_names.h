// The names of lower layers that this phase writes without their namespace. They are all here, because a `using` in
// one file would reach its neighbours in the unity build.
#pragma once

#include "ast/basics/extension.h"
#include "ast/tree/expression.h"

namespace mspglsl::builtins {

using ast::BinaryOperator;
using ast::Bits;
using ast::Extension;
using ast::ImageKind;
using ast::ImageShape;
using ast::Scalar;
using ast::Type;
using ast::TypeKind;

}  // namespace mspglsl::builtins
