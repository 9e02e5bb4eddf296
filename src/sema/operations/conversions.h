// Makes conversions explicit in the tree.
#pragma once

#include <optional>

#include "sema/state/unit_state.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::sema {

// Only 32-bit numbers and opaque types have a precision.
inline bool has_precision(const ast::Type& type) {
    const ast::Type& inner = *type.innermost();
    if (inner.is_basic()) return ast::scalars_of_32_bits.has(inner.scalar);
    return inner.is(ast::TypeKind::Image) || inner.is(ast::TypeKind::Sampler) || inner.is(ast::TypeKind::AtomicCounter);
}

// Gives the node its type, and the constness, traits and precision that follow from its operands.
MSPGLSL_INLINED inline void derive(ast::Expression& node, const ast::Type* type,
                                   std::span<const ast::Expression* const> operands) {
    ast::Constness constness = ast::Constness::Constant;
    ast::Precision precision = ast::Precision::None;
    ast::Traits traits;
    for (const ast::Expression* operand : operands) {
        constness = std::max(constness, operand->constness);
        precision = std::max(precision, operand->precision);
        traits |= operand->traits;
    }
    node.type = type;
    node.constness = constness;
    node.precision = has_precision(*type) ? precision : ast::Precision::None;
    node.traits |= traits - ast::Trait::Temporary;
}

MSPGLSL_INLINED inline void derive(ast::Expression& node, const ast::Type* type,
                                   std::initializer_list<const ast::Expression*> operands) {
    derive(node, type, std::span(operands.begin(), operands.size()));
}

// For what glslc never relaxes by its operands, though GLSL would. Without a precision, it does not raise that of
// others.
inline ast::Precision at_least_highp(ast::Precision precision) {
    return is_below_highp(precision) ? ast::Precision::None : precision;
}

// For an operation that OpSpecConstantOp does not have.
inline void forbid_specialization(ast::Expression& node) {
    if (node.constness == ast::Constness::Specialization) node.constness = ast::Constness::RunTime;
}

ast::Expression* make_conversion(UnitState& unit, ast::Expression* value, const ast::Type* type);

// To any type that an ast::Conversion can give.
inline ast::Expression* convert(UnitState& unit, ast::Expression* value, const ast::Type* type) {
    return value->type == type ? value : make_conversion(unit, value, type);
}

// To the same shape with other components.
inline ast::Expression* convert_scalars(UnitState& unit, ast::Expression* value, ast::Scalar scalar) {
    return value->type->scalar == scalar ? value : make_conversion(unit, value, with_scalar(value->type, scalar));
}

ast::Expression* make_implicit_conversion(UnitState& unit, ast::Expression* value, const ast::Type* type);

// Reports it if the language has no such implicit conversion.
inline ast::Expression* convert_implicitly(UnitState& unit, ast::Expression* value, const ast::Type* type) {
    return value->type == type ? value : make_implicit_conversion(unit, value, type);
}

// The kind that both convert to, if one converts to the other.
std::optional<ast::Scalar> common_scalar(const UnitState& unit, ast::Scalar left, ast::Scalar right);

bool require_small_arithmetic(UnitState& unit, const ast::Type& type, Location location);

// Reports it if the type's 8 or 16-bit numbers are enabled for storage only.
inline bool require_arithmetic(UnitState& unit, const ast::Type& type, Location location) {
    return !type.scalars.has_any(ast::small_scalars) || require_small_arithmetic(unit, type, location);
}

}  // namespace mspglsl::sema
