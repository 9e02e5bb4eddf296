// The names of lower layers that this phase writes without their namespace. They are all here, because a `using` in
// one file would reach its neighbours in the unity build.
#pragma once

#include "ast/tree/shader.h"
#include "builtins/folding/known.h"
#include "builtins/matching/functions.h"
#include "builtins/rows/lookup.h"

namespace mspglsl::sema {

using ast::BinaryOperator;
using ast::Bits;
using ast::Constness;
using ast::Content;
using ast::Expression;
using ast::ExpressionKind;
using ast::Extension;
using ast::Member;
using ast::Precision;
using ast::Qualifier;
using ast::QualifierFlags;
using ast::Scalar;
using ast::Stage;
using ast::Statement;
using ast::StatementKind;
using ast::Storage;
using ast::Type;
using ast::TypeKind;
using ast::UnaryOperator;
using ast::unset;
using ast::Variable;
using builtins::ArraySource;
using builtins::AttributeRow;
using builtins::AttributeSubject;
using builtins::BlockRow;
using builtins::Family;
using builtins::ImplicitConversions;
using builtins::Keyword;
using builtins::Known;
using builtins::LayoutKind;
using builtins::LayoutKinds;
using builtins::LayoutRow;
using builtins::ModeGroup;
using builtins::ModeSite;
using builtins::Prototype;
using builtins::Role;
using builtins::Sampling;
using builtins::since;
using builtins::VariableRow;
using builtins::with;

}  // namespace mspglsl::sema
