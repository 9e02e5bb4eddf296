// Makes conversions explicit in the tree.
#pragma once

#include <optional>

#include "sema/context.h"

namespace mspglsl::sema {

// Only 32-bit numbers and opaque types have a precision.
inline bool has_precision(const ast::Type& type) {
    const ast::Type& inner = *type.innermost();
    if (inner.is_basic()) return inner.scalar != ast::Scalar::Bool && width_of(inner.scalar) == 32;
    return inner.is(ast::TypeKind::Image) || inner.is(ast::TypeKind::Sampler) || inner.is(ast::TypeKind::AtomicCounter);
}

// Gives the node its type, and the constness, traits and precision that follow from its operands.
void derive(ast::Expression& node, const ast::Type* type, std::initializer_list<const ast::Expression*> operands);
void derive(ast::Expression& node, const ast::Type* type, std::span<const ast::Expression* const> operands);

// For an operation that OpSpecConstantOp does not have.
inline void forbid_specialization(ast::Expression& node) {
    if (node.constness == ast::Constness::Specialization) node.constness = ast::Constness::RunTime;
}

// To any type that an ast::Conversion can give.
ast::Expression* convert(Context& context, ast::Expression* value, const ast::Type* type);
// To the same shape with other components.
ast::Expression* convert_scalars(Context& context, ast::Expression* value, ast::Scalar scalar);

// Reports it if the language has no such implicit conversion.
ast::Expression* convert_implicitly(Context& context, ast::Expression* value, const ast::Type* type);

// The kind that both convert to, if one converts to the other.
std::optional<ast::Scalar> common_scalar(const Context& context, ast::Scalar left, ast::Scalar right);

// Reports it if the type's 8 or 16-bit numbers are enabled for storage only.
bool require_arithmetic(Context& context, const ast::Type& type, Location location);

}  // namespace mspglsl::sema
