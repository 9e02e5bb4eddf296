#include "ast/tree/expression.h"

#include <algorithm>

#include "ast/tree/shader.h"

namespace mspglsl::ast {
namespace {

bool same_constant(const Constant& left, const Constant& right) {
    for (uint32_t component = 0; component < left.type->components; ++component) {
        if (left.at(component) != right.at(component)) return false;
    }
    return true;
}

bool same_chain(const Expression* left, const Expression* right) {
    while (left->kind == ExpressionKind::Binary && right->kind == ExpressionKind::Binary) {
        const auto& first = as<Binary>(*left);
        const auto& second = as<Binary>(*right);
        if (first.op != second.op || !same_constant_expression(*first.right, *second.right)) return false;
        left = first.left;
        right = second.left;
    }
    return same_constant_expression(*left, *right);
}

bool same(const Expression* left, const Expression* right) { return same_constant_expression(*left, *right); }

}  // namespace

std::string_view describe(UnaryOperator op) {
    switch (op) {
    case UnaryOperator::Plus: return "+";
    case UnaryOperator::Negate: return "-";
    case UnaryOperator::Not: return "!";
    case UnaryOperator::Complement: return "~";
    case UnaryOperator::PreIncrement: return "++";
    case UnaryOperator::PreDecrement: return "--";
    case UnaryOperator::PostIncrement: return "++";
    case UnaryOperator::PostDecrement: return "--";
    case UnaryOperator::NonUniform: return "nonuniformEXT";
    case UnaryOperator::Dereference: return ".";
    }
    return {};
}

std::string_view describe(BinaryOperator op) {
    switch (op) {
    case BinaryOperator::Add: return "+";
    case BinaryOperator::Subtract: return "-";
    case BinaryOperator::Multiply: return "*";
    case BinaryOperator::Divide: return "/";
    case BinaryOperator::Modulo: return "%";
    case BinaryOperator::ShiftLeft: return "<<";
    case BinaryOperator::ShiftRight: return ">>";
    case BinaryOperator::BitAnd: return "&";
    case BinaryOperator::BitXor: return "^";
    case BinaryOperator::BitOr: return "|";
    case BinaryOperator::Less: return "<";
    case BinaryOperator::Greater: return ">";
    case BinaryOperator::LessEqual: return "<=";
    case BinaryOperator::GreaterEqual: return ">=";
    case BinaryOperator::Equal: return "==";
    case BinaryOperator::NotEqual: return "!=";
    case BinaryOperator::And: return "&&";
    case BinaryOperator::Xor: return "^^";
    case BinaryOperator::Or: return "||";
    case BinaryOperator::Comma: return ",";
    case BinaryOperator::None: return "";
    }
    return {};
}

bool same_constant_expression(const Expression& left, const Expression& right) {
    if (&left == &right) return true;
    if (left.kind != right.kind || left.type != right.type) return false;
    switch (left.kind) {
    case ExpressionKind::Constant: return same_constant(as<Constant>(left), as<Constant>(right));
    case ExpressionKind::String: return as<String>(left).text == as<String>(right).text;
    case ExpressionKind::Identifier:
        return &as<Identifier>(left).variable->original() == &as<Identifier>(right).variable->original();
    case ExpressionKind::Binary: return same_chain(&left, &right);
    case ExpressionKind::Conversion: return same(as<Conversion>(left).operand, as<Conversion>(right).operand);
    case ExpressionKind::Unary:
        return as<Unary>(left).op == as<Unary>(right).op && same(as<Unary>(left).operand, as<Unary>(right).operand);
    case ExpressionKind::Field:
        return as<Field>(left).member == as<Field>(right).member && same(as<Field>(left).base, as<Field>(right).base);
    case ExpressionKind::Index:
        return same(as<Index>(left).base, as<Index>(right).base) && same(as<Index>(left).index, as<Index>(right).index);
    case ExpressionKind::Swizzle:
        return as<Swizzle>(left).components == as<Swizzle>(right).components &&
               same(as<Swizzle>(left).base, as<Swizzle>(right).base);
    case ExpressionKind::Conditional: {
        const auto& first = as<Conditional>(left);
        const auto& second = as<Conditional>(right);
        return same(first.condition, second.condition) && same(first.if_true, second.if_true) &&
               same(first.if_false, second.if_false);
    }
    case ExpressionKind::Construction: {
        const auto first = as<Construction>(left).arguments;
        const auto second = as<Construction>(right).arguments;
        return std::equal(first.begin(), first.end(), second.begin(), second.end(), same);
    }
    default: return false;
    }
}

}  // namespace mspglsl::ast
