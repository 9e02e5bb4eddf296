#include "sema/operations/operators.h"

#include "sema/constants/folding.h"
#include "sema/names/suggestions.h"
#include "sema/operations/conversions.h"
#include "sema/operations/places.h"
#include "sema/operations/references.h"

namespace mspglsl::sema {
namespace {

using ast::Expression;
using ast::Scalar;
using ast::Type;
using ast::TypeKind;
using ast::UnaryOperator;
using Operator = ast::BinaryOperator;

bool is_numeric(const Type& type) {
    return (type.is_basic() || type.is(TypeKind::Cooperative)) && type.scalar != Scalar::Bool &&
           builtins::all_have(type.scalar, builtins::Ability::Operators);
}

bool is_integral(const Type& type) { return type.is_scalar_or_vector() && is_integer(type.scalar); }

bool is_shift(Operator op) { return op == Operator::ShiftLeft || op == Operator::ShiftRight; }

// Whether whole values of the type can be assigned, compared and chosen between.
bool is_copyable(const Type& type) {
    return !type.contents.has_any({ast::Content::Opaque, ast::Content::UnsizedArray}) && !type.is(TypeKind::String) &&
           !type.innermost()->is_block();
}

// Each of the following gives the type of the result, or null. The operands have the same kind of scalar.

const Type* componentwise_result(const Type* left, const Type* right) {
    if (left->is_scalar()) return right;
    return right->is_scalar() || left == right ? left : nullptr;
}

const Type* product_result(const Type* left, const Type* right) {
    if (left->is_scalar() || right->is_scalar() || (left->is_vector() && right->is_vector())) {
        return componentwise_result(left, right);
    }
    if (left->is_vector()) return left->rows == right->rows ? ast::basic_type(left->scalar, right->columns) : nullptr;
    return left->columns == right->rows ? ast::basic_type(left->scalar, left->rows, right->columns) : nullptr;
}

const Type* arithmetic_result(Operator op, const Type* left, const Type* right) {
    if (!is_numeric(*left) || !is_numeric(*right)) return nullptr;
    if (left->is_basic() && right->is_basic()) {
        return op == Operator::Multiply ? product_result(left, right) : componentwise_result(left, right);
    }
    // Cooperative matrices combine with their own type, and are scaled by their component's.
    if (left == right) return left;
    if (op != Operator::Multiply) return nullptr;
    if (left->element == right && !left->is_basic()) return left;
    return right->element == left && !right->is_basic() ? right : nullptr;
}

// The short way for the most common operations. Null says nothing of the others.
const Type* float_arithmetic_result(Operator op, const Type* left, const Type* right) {
    const auto is_plain = [](const Type* type) {
        return type->is_scalar_or_vector() && type->scalar == Scalar::Float32;
    };
    return op <= Operator::Divide && is_plain(left) && is_plain(right) ? componentwise_result(left, right) : nullptr;
}

const Type* result_type(Operator op, const Type* left, const Type* right) {
    switch (op) {
    case Operator::Add:
    case Operator::Subtract:
    case Operator::Multiply:
    case Operator::Divide: return arithmetic_result(op, left, right);
    case Operator::Modulo:
    case Operator::BitAnd:
    case Operator::BitXor:
    case Operator::BitOr:
        return is_integral(*left) && is_integral(*right) ? componentwise_result(left, right) : nullptr;
    case Operator::ShiftLeft:
    case Operator::ShiftRight:
        return is_integral(*left) && is_integral(*right) && (right->is_scalar() || right->rows == left->rows) ? left
                                                                                                              : nullptr;
    case Operator::Less:
    case Operator::Greater:
    case Operator::LessEqual:
    case Operator::GreaterEqual:
        return left == right && left->is_scalar() && is_numeric(*left) ? ast::bool_type() : nullptr;
    case Operator::Equal:
    case Operator::NotEqual: {
        const bool comparable = is_copyable(*left) && !left->is_void() && !left->holds(ast::Content::Reference) &&
                                !left->contents.has_any({ast::Content::SpecializedArray, ast::Content::Cooperative}) &&
                                (left->innermost()->is_basic() || left->innermost()->is_struct()) &&
                                builtins::all_have(left->scalars, builtins::Ability::Operators);
        return left == right && comparable ? ast::bool_type() : nullptr;
    }
    default: return left == ast::bool_type() && left == right ? left : nullptr;
    }
}

// Converts one operand to the other's kind of scalar, if the language allows it.
bool unify(Context& context, Expression*& left, Expression*& right) {
    if (left->type->scalar == right->type->scalar || !left->type->is_basic() || !right->type->is_basic()) return true;
    const std::optional<Scalar> common = common_scalar(context, left->type->scalar, right->type->scalar);
    if (!common) return false;
    left = convert_scalars(context, left, *common);
    right = convert_scalars(context, right, *common);
    return true;
}

// For a Binary or an Assignment. The types are those that the operands had before any conversion.
template <class Node>
Expression* report_operands(Context& context, const Node& node, const Type& left, const Type& right) {
    context.diagnostics.error(range_of(node), "'{}{}' cannot combine '{}' and '{}'{}", node.op,
                              Node::tag == ast::ExpressionKind::Assignment ? "=" : "", left, right,
                              suggest_operation(node.op, left, right));
    return context.error_expression(node.location);
}

bool accepts(UnaryOperator op, const Type& type) {
    switch (op) {
    case UnaryOperator::Not: return &type == ast::bool_type();
    case UnaryOperator::Complement: return is_integral(type);
    case UnaryOperator::NonUniform: return !type.is_void() && !type.is(TypeKind::String);
    default: return is_numeric(type);
    }
}

// Notes the write of an assignment or increment.
Expression* complete_write(Context& context, Expression& node, const Expression& target) {
    if (!note_write(context, target)) return context.error_expression(node.location);
    node.constness = ast::Constness::RunTime;
    node.traits |= ast::Trait::Effects;
    context.definitions.push_back({root_variable(target), &node});
    return &node;
}

// The right operand of `target op= value`, or null if there is no such operation.
Expression* compound_operand(Context& context, const ast::Assignment& node) {
    const Type* target = node.target->type;
    Expression* value = node.value;
    if (!is_shift(node.op) && value->type->is_basic() && is_numeric(*target)) {
        if (!context.conversions.allows(value->type->scalar, target->scalar)) return nullptr;
        value = convert_scalars(context, value, target->scalar);
    }
    return result_type(node.op, target, value->type) == target ? value : nullptr;
}

}  // namespace

Expression* type_unary(Context& context, ast::Unary& node) {
    Expression* operand = node.operand;
    const Type& type = *operand->type;
    if (type.is_error()) return operand;
    if (!accepts(node.op, type)) {
        context.diagnostics.error(range_of(node), "'{}' cannot be applied to '{}'", node.op, type);
        return context.error_expression(node.location);
    }
    derive(node, &type, {operand});
    if (node.op == UnaryOperator::NonUniform) {
        node.constness = ast::Constness::RunTime;
        node.traits |= ast::Trait::NonUniform;
        return &node;
    }
    if (!require_arithmetic(context, type, node.location)) return context.error_expression(node.location);
    if (node.op == UnaryOperator::Plus) {
        operand->traits |= ast::Trait::Temporary;
        return operand;
    }
    if (node.op >= UnaryOperator::PreIncrement) return complete_write(context, node, *operand);
    if (!type.is_basic()) node.constness = ast::Constness::RunTime;
    if (is_float(type.scalar)) forbid_specialization(node);
    return folded(context, node);
}

Expression* type_binary(Context& context, ast::Binary& node) {
    const Type& left = *node.left->type;
    const Type& right = *node.right->type;
    if (const Type* type = float_arithmetic_result(node.op, &left, &right)) {
        derive(node, type, {node.left, node.right});
        forbid_specialization(node);
        return folded(context, node);
    }
    if (left.is_error() || right.is_error()) return context.error_expression(node.location);
    if (node.op == Operator::Comma) {
        const bool is_sampler = right.is(TypeKind::Image) && right.image.kind == ast::ImageKind::Combined;
        if (right.holds(ast::Content::Opaque) && !is_sampler) return report_operands(context, node, left, right);
        derive(node, &right, {node.left, node.right});
        node.constness = ast::Constness::RunTime;
        node.precision = node.right->precision;
        return &node;
    }
    if (left.is(TypeKind::Reference) || right.is(TypeKind::Reference)) {
        Expression* result = reference_arithmetic(context, node);
        return result != nullptr ? result : report_operands(context, node, left, right);
    }
    const bool unified = left.scalar == right.scalar || is_shift(node.op) || unify(context, node.left, node.right);
    const Type* type = unified ? result_type(node.op, node.left->type, node.right->type) : nullptr;
    if (type == nullptr) return report_operands(context, node, left, right);
    const Type& operands = *node.left->type;
    if (!require_arithmetic(context, operands, node.location)) return context.error_expression(node.location);

    derive(node, type, {node.left, node.right});
    if (is_shift(node.op)) node.precision = node.left->precision;
    if (!type->is_basic()) node.constness = ast::Constness::RunTime;
    const bool compares_parts = type->is_scalar() && !operands.is_scalar();
    if (is_float(operands.scalar) || compares_parts) forbid_specialization(node);
    return folded(context, node);
}

Expression* combine(Context& context, Operator op, Expression* left, Expression* right) {
    return type_binary(context, *context.arena.make<ast::Binary>(left->location, op, left, right));
}

Expression* type_assignment(Context& context, ast::Assignment& node) {
    const Type& target = *node.target->type;
    const Type& value = *node.value->type;
    if (target.is_error() || value.is_error()) return context.error_expression(node.location);
    if (!is_copyable(target) || target.is_void()) {
        context.diagnostics.error(node.location, "a value of type '{}' cannot be assigned", target);
        return context.error_expression(node.location);
    }
    if (node.op == Operator::None) {
        node.value = convert_implicitly(context, node.value, &target);
    } else if (target.is(TypeKind::Reference)) {
        if (!scale_reference_step(context, node)) return report_operands(context, node, target, value);
    } else {
        Expression* operand = compound_operand(context, node);
        if (operand == nullptr) return report_operands(context, node, target, value);
        node.value = operand;
        require_arithmetic(context, target, node.location);
    }
    derive(node, &target, {node.target, node.value});
    return complete_write(context, node, *node.target);
}

Expression* type_conditional(Context& context, ast::Conditional& node) {
    node.condition = require_condition(context, node.condition, "?:");
    const Type& first = *node.if_true->type;
    const Type& second = *node.if_false->type;
    if (node.condition->type->is_error() || first.is_error() || second.is_error())
        return context.error_expression(node.location);
    if (!unify(context, node.if_true, node.if_false) || node.if_true->type != node.if_false->type) {
        context.diagnostics.error(range_of(node.location, *node.if_true, *node.if_false),
                                  "the arms of '?:' differ in type: '{}' and '{}'", first, second);
        return context.error_expression(node.location);
    }
    if (!is_copyable(first)) {
        context.diagnostics.error(node.location, "'?:' cannot choose between values of type '{}'", first);
        return context.error_expression(node.location);
    }
    derive(node, node.if_true->type, {node.condition, node.if_true, node.if_false});
    if (!node.type->is_scalar_or_vector()) forbid_specialization(node);
    return folded(context, node);
}

Expression* require_condition(Context& context, Expression* condition, std::string_view construct) {
    if (condition->type == ast::bool_type() || condition->type->is_error()) return condition;
    context.diagnostics.error(range_of(*condition), "the condition of '{}' must be a 'bool', not '{}'{}", construct,
                              *condition->type, suggest_condition(*condition));
    return context.error_expression(condition->location);
}

}  // namespace mspglsl::sema
