#include "ast/queries/source_range.h"

#include "ast/queries/operands.h"

namespace mspglsl::ast {
namespace {

bool follows_operand(UnaryOperator op) {
    return op == UnaryOperator::PostIncrement || op == UnaryOperator::PostDecrement;
}

// The operand with which the node's text begins, or null if it begins with a token of its own.
const Expression* leading_operand(const Expression& node) {
    switch (node.kind) {
    case ExpressionKind::Binary: return as<Binary>(node).left;
    case ExpressionKind::Assignment: return as<Assignment>(node).target;
    case ExpressionKind::Conditional: return as<Conditional>(node).condition;
    case ExpressionKind::Length: return as<Length>(node).operand;
    case ExpressionKind::Conversion: return as<Conversion>(node).operand;
    case ExpressionKind::Unary: {
        const auto& unary = as<Unary>(node);
        return follows_operand(unary.op) || unary.op == UnaryOperator::Dereference ? unary.operand : nullptr;
    }
    default: return base_of(node);
    }
}

// Likewise for its end. Closing brackets are left to whoever shows the text.
const Expression* trailing_operand(const Expression& node) {
    switch (node.kind) {
    case ExpressionKind::Binary: return as<Binary>(node).right;
    case ExpressionKind::Assignment: return as<Assignment>(node).value;
    case ExpressionKind::Conditional: return as<Conditional>(node).if_false;
    case ExpressionKind::Conversion: return as<Conversion>(node).operand;
    case ExpressionKind::Unary: return follows_operand(as<Unary>(node).op) ? nullptr : as<Unary>(node).operand;
    default: return nullptr;
    }
}

Location outermost_location(const Expression* node, const Expression* (*step)(const Expression&)) {
    while (const Expression* operand = step(*node)) node = operand;
    return node->location;
}

}  // namespace

SourceRange range_of(const Expression& expression) { return range_of(expression.location, expression, expression); }

SourceRange range_of(Location location, const Expression& first, const Expression& last) {
    return {location, outermost_location(&first, leading_operand), outermost_location(&last, trailing_operand)};
}

}  // namespace mspglsl::ast
