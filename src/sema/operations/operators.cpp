#include "sema/operations/operators.h"

#include "sema/constants/folding.h"
#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/operations/places.h"
#include "sema/operations/references.h"
#include "sema/wording/suggestions.h"

namespace mspglsl::sema {
namespace {

bool is_numeric(const Type& type) {
    return (type.has_components() || type.is(TypeKind::Cooperative)) && type.scalar != Scalar::Bool &&
           builtins::all_have(type.scalar, builtins::Ability::Operators);
}

bool is_integral(const Type& type) {
    return (type.is_scalar_or_vector() || type.is_long_vector()) && is_integer(type.scalar);
}

bool is_shift(BinaryOperator op) { return op == BinaryOperator::ShiftLeft || op == BinaryOperator::ShiftRight; }

// Whether whole values of the type can be assigned, compared and chosen between.
bool is_copyable(const Type& type) {
    return !type.contents.has_any({ast::Content::Opaque, ast::Content::UnsizedArray, ast::Content::BufferType}) &&
           !type.is(TypeKind::String) && !type.innermost()->is_block();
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

const Type* arithmetic_result(BinaryOperator op, const Type* left, const Type* right) {
    if (!is_numeric(*left) || !is_numeric(*right)) return nullptr;
    if (left->is_basic() && right->is_basic()) {
        return op == BinaryOperator::Multiply ? product_result(left, right) : componentwise_result(left, right);
    }
    if (left->is_long_vector() || right->is_long_vector()) return componentwise_result(left, right);
    // Cooperative matrices combine with their own type, and are scaled by their component's.
    if (left == right)
        return op != BinaryOperator::Multiply || builtins::opaque_row_of(*left)->has_product ? left : nullptr;
    if (op != BinaryOperator::Multiply) return nullptr;
    if (left->element == right && !left->is_basic()) return left;
    return right->element == left && !right->is_basic() ? right : nullptr;
}

// The short way for the most common operations. Null says nothing of the others.
const Type* float_arithmetic_result(BinaryOperator op, const Type* left, const Type* right) {
    const auto is_plain = [](const Type* type) {
        return type->is_scalar_or_vector() && type->scalar == Scalar::Float32;
    };
    return ast::basic_arithmetic.has(op) && is_plain(left) && is_plain(right) ? componentwise_result(left, right)
                                                                              : nullptr;
}

// Comparing a vector gives one of its kind with bools, which cooperative vectors lack.
bool has_vectors_of_bools(const Type& type) {
    if (!type.holds(Content::LongVector)) return true;
    const Type& inner = *type.innermost();
    if (inner.is_long_vector()) return builtins::opaque_row_of(inner)->components.has(Scalar::Bool);
    return std::ranges::all_of(inner.members(),
                               [](const ast::Member& member) { return has_vectors_of_bools(*member.type); });
}

const Type* result_type(BinaryOperator op, const Type* left, const Type* right) {
    switch (op) {
    case BinaryOperator::Add:
    case BinaryOperator::Subtract:
    case BinaryOperator::Multiply:
    case BinaryOperator::Divide: return arithmetic_result(op, left, right);
    case BinaryOperator::Modulo:
    case BinaryOperator::BitAnd:
    case BinaryOperator::BitXor:
    case BinaryOperator::BitOr:
        return is_integral(*left) && is_integral(*right) ? componentwise_result(left, right) : nullptr;
    case BinaryOperator::ShiftLeft:
    case BinaryOperator::ShiftRight:
        return is_integral(*left) && is_integral(*right) &&
                       (right->is_scalar() || with_scalar(right, left->scalar) == left)
                   ? left
                   : nullptr;
    case BinaryOperator::Less:
    case BinaryOperator::Greater:
    case BinaryOperator::LessEqual:
    case BinaryOperator::GreaterEqual:
        return left == right && left->is_scalar() && is_numeric(*left) ? ast::bool_type() : nullptr;
    case BinaryOperator::Equal:
    case BinaryOperator::NotEqual: {
        const bool has_known_parts =
            !left->contents.has_any({Content::SpecializedArray, Content::Cooperative, Content::Reference});
        const bool comparable = is_copyable(*left) && (has_known_parts || left->is_long_vector()) &&
                                has_vectors_of_bools(*left) &&
                                (left->innermost()->has_components() || left->innermost()->is_struct()) &&
                                builtins::all_have(left->scalars, builtins::Ability::Operators);
        return left == right && comparable ? ast::bool_type() : nullptr;
    }
    default: return left == ast::bool_type() && left == right ? left : nullptr;
    }
}

// Converts one operand to the other's kind of scalar, if the language allows it.
bool unify(UnitState& unit, Expression*& left, Expression*& right) {
    if (left->type->scalar == right->type->scalar || !left->type->has_components() || !right->type->has_components())
        return true;
    const std::optional<Scalar> common = common_scalar(unit, left->type->scalar, right->type->scalar);
    if (!common) return false;
    left = convert_scalars(unit, left, *common);
    right = convert_scalars(unit, right, *common);
    return true;
}

// For a Binary or an Assignment. The types are those that the operands had before any conversion.
template <class Node>
Expression* report_operands(UnitState& unit, const Node& node, const Type& left, const Type& right) {
    unit.diagnostics.error(range_of(node), "'{}{}' cannot combine '{}' and '{}'{}", node.op,
                           Node::tag == ast::ExpressionKind::Assignment ? "=" : "", left, right,
                           suggest_operation(node.op, left, right));
    return unit.error_expression(node.location);
}

bool accepts(UnaryOperator op, const Type& type) {
    switch (op) {
    case UnaryOperator::Not: return &type == ast::bool_type();
    case UnaryOperator::Complement: return is_integral(type);
    case UnaryOperator::NonUniform: return !type.is_void() && !type.is(TypeKind::String);
    default: return is_numeric(type);
    }
}

void require_array_values(UnitState& unit, const Type& type, Location location) {
    if (type.holds(Content::Array))
        unit.require(builtins::since(120, 300).or_with(Extension::GL_3DL_array_objects), location,
                     "a whole array as an operand");
}

// Notes the write of an assignment or increment.
Expression* complete_write(UnitState& unit, Expression& node, const Expression& target) {
    if (!note_write(unit, target)) return unit.error_expression(node.location);
    node.constness = ast::Constness::RunTime;
    node.traits |= ast::Trait::Effects;
    unit.stage.definitions.push_back({root_variable(target), &node});
    return &node;
}

// The right operand of `target op= value`, or null if there is no such operation.
Expression* compound_operand(UnitState& unit, const ast::Assignment& node) {
    const Type* target = node.target->type;
    Expression* value = node.value;
    if (!is_shift(node.op) && value->type->has_components() && is_numeric(*target)) {
        if (!unit.conversions.allows(value->type->scalar, target->scalar)) return nullptr;
        value = convert_scalars(unit, value, target->scalar);
    }
    return result_type(node.op, target, value->type) == target ? value : nullptr;
}

}  // namespace

Expression* type_unary(UnitState& unit, ast::Unary& node) {
    Expression* operand = node.operand;
    const Type& type = *operand->type;
    if (type.is_error()) return operand;
    // Floats that have no operators still need negative literals.
    const bool is_sign = node.op == UnaryOperator::Negate && operand->kind == ExpressionKind::Constant &&
                         type.is_scalar() && is_float(type.scalar);
    if (!accepts(node.op, type) && !is_sign) {
        unit.diagnostics.error(range_of(node), "'{}' cannot be applied to '{}'", node.op, type);
        return unit.error_expression(node.location);
    }
    derive(node, &type, {operand});
    if (node.op == UnaryOperator::NonUniform) {
        node.constness = ast::Constness::RunTime;
        node.traits |= ast::Trait::NonUniform;
        return &node;
    }
    if (!require_arithmetic(unit, type, node.location)) return unit.error_expression(node.location);
    if (node.op == UnaryOperator::Plus) {
        operand->traits |= ast::Trait::Temporary;
        return operand;
    }
    if (ast::increments.has(node.op)) return complete_write(unit, node, *operand);
    if (!type.has_components()) node.constness = ast::Constness::RunTime;
    if (is_float(type.scalar) || type.is_long_vector()) forbid_specialization(node);
    return folded(unit.stage, node);
}

Expression* type_binary(UnitState& unit, ast::Binary& node) {
    const Type& left = *node.left->type;
    const Type& right = *node.right->type;
    if (const Type* type = float_arithmetic_result(node.op, &left, &right)) {
        derive(node, type, {node.left, node.right});
        forbid_specialization(node);
        return folded(unit.stage, node);
    }
    if (left.is_error() || right.is_error()) return unit.error_expression(node.location);
    if (node.op == BinaryOperator::Comma) {
        const bool is_sampler = right.is(TypeKind::Image) && right.image.kind == ast::ImageKind::Combined;
        if (right.holds(ast::Content::Opaque) && !is_sampler) return report_operands(unit, node, left, right);
        derive(node, &right, {node.left, node.right});
        node.constness = ast::Constness::RunTime;
        node.precision = node.right->precision;
        return &node;
    }
    if (left.is(TypeKind::Reference) || right.is(TypeKind::Reference)) {
        Expression* result = reference_arithmetic(unit, node);
        return result != nullptr ? result : report_operands(unit, node, left, right);
    }
    const bool unified = left.scalar == right.scalar || is_shift(node.op) || unify(unit, node.left, node.right);
    const Type* type = unified ? result_type(node.op, node.left->type, node.right->type) : nullptr;
    if (type == nullptr) return report_operands(unit, node, left, right);
    const Type& operands = *node.left->type;
    if (!require_arithmetic(unit, operands, node.location)) return unit.error_expression(node.location);

    require_array_values(unit, operands, node.location);
    derive(node, type, {node.left, node.right});
    if (is_shift(node.op)) node.precision = node.left->precision;
    if (!type->has_components()) node.constness = ast::Constness::RunTime;
    const bool compares_parts = type->is_scalar() && !operands.is_scalar();
    if (is_float(operands.scalar) || compares_parts || type->is_long_vector()) forbid_specialization(node);
    return folded(unit.stage, node);
}

Expression* combine(UnitState& unit, BinaryOperator op, Expression* left, Expression* right) {
    return type_binary(unit, *unit.arena.make<ast::Binary>(left->location, op, left, right));
}

Expression* type_assignment(UnitState& unit, ast::Assignment& node) {
    const Type& target = *node.target->type;
    const Type& value = *node.value->type;
    if (target.is_error() || value.is_error()) return unit.error_expression(node.location);
    if (!is_copyable(target) || target.is_void()) {
        unit.diagnostics.error(node.location, "a value of type '{}' cannot be assigned", target);
        return unit.error_expression(node.location);
    }
    if (node.op == BinaryOperator::None) {
        require_array_values(unit, target, node.location);
        node.value = convert_implicitly(unit, node.value, &target);
    } else if (target.is(TypeKind::Reference)) {
        if (!scale_reference_step(unit, node)) return report_operands(unit, node, target, value);
    } else {
        Expression* operand = compound_operand(unit, node);
        if (operand == nullptr) return report_operands(unit, node, target, value);
        node.value = operand;
        require_arithmetic(unit, target, node.location);
    }
    derive(node, &target, {node.target, node.value});
    return complete_write(unit, node, *node.target);
}

Expression* type_conditional(UnitState& unit, ast::Conditional& node) {
    node.condition = require_condition(unit, node.condition, "?:");
    const Type& first = *node.if_true->type;
    const Type& second = *node.if_false->type;
    if (node.condition->type->is_error() || first.is_error() || second.is_error())
        return unit.error_expression(node.location);
    if (!unify(unit, node.if_true, node.if_false) || node.if_true->type != node.if_false->type) {
        unit.diagnostics.error(range_of(node.location, *node.if_true, *node.if_false),
                               "the arms of '?:' differ in type: '{}' and '{}'", first, second);
        return unit.error_expression(node.location);
    }
    if (!is_copyable(first)) {
        unit.diagnostics.error(node.location, "'?:' cannot choose between values of type '{}'", first);
        return unit.error_expression(node.location);
    }
    derive(node, node.if_true->type, {node.condition, node.if_true, node.if_false});
    if (!node.type->is_scalar_or_vector()) forbid_specialization(node);
    // The module will have only the chosen arm, so later checks must know it if it is a constant.
    if (const auto* known = ast::try_as<ast::Constant>(node.condition);
        known != nullptr && node.constness == Constness::Specialization) {
        Expression* chosen = known->at(0) != 0 ? node.if_true : node.if_false;
        if (chosen->constness == Constness::Constant) return chosen;
    }
    return folded(unit.stage, node);
}

Expression* require_condition(UnitState& unit, Expression* condition, std::string_view construct) {
    if (condition->type == ast::bool_type() || condition->type->is_error()) return condition;
    unit.diagnostics.error(range_of(*condition), "the condition of '{}' must be a 'bool', not '{}'{}", construct,
                           *condition->type, suggest_condition(*condition));
    return unit.error_expression(condition->location);
}

}  // namespace mspglsl::sema
