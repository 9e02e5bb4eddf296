// Visits the operands of a typed expression, for the walks that treat all kinds of node alike.
#pragma once

#include "ast/tree/expression.h"

namespace mspglsl::ast {

// In order of evaluation.
template <class Visit>
void for_each_operand(const Expression& node, Visit visit) {
    const auto each = [&](std::span<Expression* const> operands) {
        for (Expression* operand : operands) visit(operand);
    };
    const auto these = [&](auto*... operands) { (visit(operands), ...); };
    switch (node.kind) {
    case ExpressionKind::Unary: return these(as<Unary>(node).operand);
    case ExpressionKind::Binary: return these(as<Binary>(node).left, as<Binary>(node).right);
    case ExpressionKind::Assignment: return these(as<Assignment>(node).target, as<Assignment>(node).value);
    case ExpressionKind::Conditional:
        return these(as<Conditional>(node).condition, as<Conditional>(node).if_true, as<Conditional>(node).if_false);
    case ExpressionKind::Index: return these(as<Index>(node).base, as<Index>(node).index);
    case ExpressionKind::Field: return these(as<Field>(node).base);
    case ExpressionKind::Swizzle: return these(as<Swizzle>(node).base);
    case ExpressionKind::Length: return these(as<Length>(node).operand);
    case ExpressionKind::Conversion: return these(as<Conversion>(node).operand);
    case ExpressionKind::Construction: return each(as<Construction>(node).arguments);
    case ExpressionKind::FunctionCall: return each(as<FunctionCall>(node).arguments);
    case ExpressionKind::BuiltinCall: return each(as<BuiltinCall>(node).arguments);
    default: return;
    }
}

// What an index, field or swizzle picks from; null for any other node.
inline Expression* base_of(const Expression& node) {
    switch (node.kind) {
    case ExpressionKind::Index: return as<Index>(node).base;
    case ExpressionKind::Field: return as<Field>(node).base;
    case ExpressionKind::Swizzle: return as<Swizzle>(node).base;
    default: return nullptr;
    }
}

}  // namespace mspglsl::ast
