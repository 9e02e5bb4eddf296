#include "sema/operations/references.h"

#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/operations/operators.h"

namespace mspglsl::sema {
namespace {

bool is_reference(const Expression* value) { return value->type->is(ast::TypeKind::Reference); }

Expression* address_of(UnitState& unit, Expression* reference) {
    return convert(unit, reference, ast::basic_type(Scalar::Uint64));
}

// The size of the block, rounded up to its alignment.
Expression* stride_of(UnitState& unit, const Expression& reference, Scalar scalar) {
    const ast::Type& block = *reference.type->element;
    if (block.members().empty() || block.holds(ast::Content::UnsizedArray)) {
        unit.diagnostics.error(reference.location, "arithmetic on '{}' needs a block of known size", block);
        return unit.error_expression(reference.location);
    }
    const ast::Member& last = block.members().back();
    const uint64_t size =
        last.offset + unit.memory_layout.extent(*last.type, rules_of_member(*block.structure, last, {})).size;
    return unit.scalar_constant(scalar, ast::round_up(size, block.structure->reference_alignment), reference.location);
}

Expression* bytes_of_step(UnitState& unit, const Expression& reference, Expression* count) {
    return combine(unit, BinaryOperator::Multiply, convert_scalars(unit, count, Scalar::Uint64),
                   stride_of(unit, reference, Scalar::Uint64));
}

}  // namespace

Expression* reference_arithmetic(UnitState& unit, ast::Binary& node) {
    const bool subtracts = node.op == BinaryOperator::Subtract;
    const bool is_difference = subtracts && node.left->type == node.right->type;
    Expression* reference = is_reference(node.left) ? node.left : node.right;
    Expression* count = is_reference(node.left) ? node.right : node.left;
    const bool is_step =
        count->type->is_integer_scalar() && (node.op == BinaryOperator::Add || (subtracts && reference == node.left));
    if (!is_difference && !is_step) return nullptr;
    unit.require(builtins::with(ast::Extension::EXT_buffer_reference2), node.location, describe(node.op));

    Expression* address = address_of(unit, reference);
    if (is_difference) {
        Expression* bytes = combine(unit, BinaryOperator::Subtract, address, address_of(unit, node.right));
        return combine(unit, BinaryOperator::Divide, convert_scalars(unit, bytes, Scalar::Int64),
                       stride_of(unit, *reference, Scalar::Int64));
    }
    Expression* bytes = bytes_of_step(unit, *reference, count);
    if (bytes->type->is_error()) return bytes;
    Expression* sum =
        reference == node.left ? combine(unit, node.op, address, bytes) : combine(unit, node.op, bytes, address);
    return convert(unit, sum, reference->type);
}

bool scale_reference_step(UnitState& unit, ast::Assignment& node) {
    if (!node.value->type->is_integer_scalar() ||
        (node.op != BinaryOperator::Add && node.op != BinaryOperator::Subtract))
        return false;
    unit.require(builtins::with(ast::Extension::EXT_buffer_reference2), node.location, describe(node.op));
    node.value = bytes_of_step(unit, *node.target, node.value);
    return true;
}

}  // namespace mspglsl::sema
