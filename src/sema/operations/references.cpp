#include "sema/operations/references.h"

#include "sema/operations/conversions.h"
#include "sema/operations/operators.h"

namespace mspglsl::sema {
namespace {

using ast::Expression;
using ast::Scalar;
using Operator = ast::BinaryOperator;

bool is_reference(const Expression* value) { return value->type->is(ast::TypeKind::Reference); }

Expression* address_of(Context& context, Expression* reference) {
    return convert(context, reference, ast::basic_type(Scalar::Uint64));
}

// The size of the block, rounded up to its alignment.
Expression* stride_of(Context& context, const Expression& reference, Scalar scalar) {
    const ast::Type& block = *reference.type->element;
    if (block.members().empty() || block.holds(ast::Content::UnsizedArray)) {
        context.diagnostics.error(reference.location, "arithmetic on '{}' needs a block of known size", block);
        return context.error_expression(reference.location);
    }
    const ast::Member& last = block.members().back();
    const uint64_t size =
        last.offset + context.memory_layout.extent(*last.type, rules_of_member(*block.structure, last, {})).size;
    return context.scalar_constant(scalar, ast::round_up(size, block.structure->reference_alignment),
                                   reference.location);
}

Expression* bytes_of_step(Context& context, const Expression& reference, Expression* count) {
    return combine(context, Operator::Multiply, convert_scalars(context, count, Scalar::Uint64),
                   stride_of(context, reference, Scalar::Uint64));
}

}  // namespace

Expression* reference_arithmetic(Context& context, ast::Binary& node) {
    const bool subtracts = node.op == Operator::Subtract;
    const bool is_difference = subtracts && node.left->type == node.right->type;
    Expression* reference = is_reference(node.left) ? node.left : node.right;
    Expression* count = is_reference(node.left) ? node.right : node.left;
    const bool is_step =
        count->type->is_integer_scalar() && (node.op == Operator::Add || (subtracts && reference == node.left));
    if (!is_difference && !is_step) return nullptr;
    context.require(builtins::with(ast::Extension::EXT_buffer_reference2), node.location, describe(node.op));

    Expression* address = address_of(context, reference);
    if (is_difference) {
        Expression* bytes = combine(context, Operator::Subtract, address, address_of(context, node.right));
        return combine(context, Operator::Divide, convert_scalars(context, bytes, Scalar::Int64),
                       stride_of(context, *reference, Scalar::Int64));
    }
    Expression* bytes = bytes_of_step(context, *reference, count);
    if (bytes->type->is_error()) return bytes;
    Expression* sum =
        reference == node.left ? combine(context, node.op, address, bytes) : combine(context, node.op, bytes, address);
    return convert(context, sum, reference->type);
}

bool scale_reference_step(Context& context, ast::Assignment& node) {
    if (!node.value->type->is_integer_scalar() || (node.op != Operator::Add && node.op != Operator::Subtract))
        return false;
    context.require(builtins::with(ast::Extension::EXT_buffer_reference2), node.location, describe(node.op));
    node.value = bytes_of_step(context, *node.target, node.value);
    return true;
}

}  // namespace mspglsl::sema
