#include "spirv/code/operators.h"

#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

struct Opcodes {
    spv::Op for_floats = spv::OpNop;
    spv::Op for_signed = spv::OpNop;
    spv::Op for_unsigned = spv::OpNop;
    spv::Op for_bools = spv::OpNop;
};

constexpr auto binary_opcodes = [] {
    using enum BinaryOperator;
    std::array<Opcodes, ast::BinaryOperators::capacity> table{};
    const auto of = [&](BinaryOperator op) -> Opcodes& { return table[static_cast<size_t>(op)]; };
    of(Add) = {spv::OpFAdd, spv::OpIAdd, spv::OpIAdd};
    of(Subtract) = {spv::OpFSub, spv::OpISub, spv::OpISub};
    of(Multiply) = {spv::OpFMul, spv::OpIMul, spv::OpIMul};
    of(Divide) = {spv::OpFDiv, spv::OpSDiv, spv::OpUDiv};
    of(Modulo) = {spv::OpFMod, spv::OpSMod, spv::OpUMod};
    of(ShiftLeft) = {spv::OpNop, spv::OpShiftLeftLogical, spv::OpShiftLeftLogical};
    of(ShiftRight) = {spv::OpNop, spv::OpShiftRightArithmetic, spv::OpShiftRightLogical};
    of(BitAnd) = {spv::OpNop, spv::OpBitwiseAnd, spv::OpBitwiseAnd};
    of(BitXor) = {spv::OpNop, spv::OpBitwiseXor, spv::OpBitwiseXor};
    of(BitOr) = {spv::OpNop, spv::OpBitwiseOr, spv::OpBitwiseOr};
    of(Less) = {spv::OpFOrdLessThan, spv::OpSLessThan, spv::OpULessThan};
    of(Greater) = {spv::OpFOrdGreaterThan, spv::OpSGreaterThan, spv::OpUGreaterThan};
    of(LessEqual) = {spv::OpFOrdLessThanEqual, spv::OpSLessThanEqual, spv::OpULessThanEqual};
    of(GreaterEqual) = {spv::OpFOrdGreaterThanEqual, spv::OpSGreaterThanEqual, spv::OpUGreaterThanEqual};
    of(Equal) = {spv::OpFOrdEqual, spv::OpIEqual, spv::OpIEqual, spv::OpLogicalEqual};
    of(NotEqual) = {spv::OpFUnordNotEqual, spv::OpINotEqual, spv::OpINotEqual, spv::OpLogicalNotEqual};
    of(And) = {.for_bools = spv::OpLogicalAnd};
    of(Xor) = {.for_bools = spv::OpLogicalNotEqual};
    of(Or) = {.for_bools = spv::OpLogicalOr};
    return table;
}();

spv::Op opcode_of(BinaryOperator op, Scalar scalar) {
    const Opcodes& opcodes = binary_opcodes[static_cast<size_t>(op)];
    if (ast::is_float(scalar)) return opcodes.for_floats;
    if (scalar == Scalar::Bool) return opcodes.for_bools;
    return ast::is_signed(scalar) ? opcodes.for_signed : opcodes.for_unsigned;
}

}  // namespace

Id Operators::unary(ast::UnaryOperator op, Operand operand, Marks marks) {
    const ast::Type* type = operand.type;
    if (type->is_matrix()) {
        Operands columns;
        for (uint32_t column = 0; column < type->columns; ++column) {
            columns.push_back(unary(op, {values_.extract(type->element, operand.id, column), type->element}, marks));
        }
        return values_.construct(type, columns, marks);
    }
    if (Simplifier* simplifier = values_.simplifier()) {
        if (const Id simpler = simplifier->unary(op, operand); simpler != no_id) return simpler;
    }
    spv::Op opcode = ast::is_float(type->scalar) ? spv::OpFNegate : spv::OpSNegate;
    if (op == ast::UnaryOperator::Complement) opcode = spv::OpNot;
    if (op == ast::UnaryOperator::Not) {
        if (const std::optional<uint32_t> known = constants_.word_of(operand.id))
            return constants_.boolean(*known == 0);
        opcode = spv::OpLogicalNot;
    }
    return code_.pure(opcode, type, {operand.id}, marks);
}

Id Operators::binary(BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks) {
    if (op == BinaryOperator::Equal || op == BinaryOperator::NotEqual) return compare(op, left.type, left.id, right.id);
    if (op == BinaryOperator::Multiply && left.type != right.type) return multiply(type, left, right, marks);
    if (!type->is_matrix()) return by_components(op, type, left, right, marks);
    return op == BinaryOperator::Multiply ? multiply(type, left, right, marks)
                                          : by_columns(op, type, left, right, marks);
}

Id Operators::multiply(const ast::Type* type, Operand left, Operand right, Marks marks) {
    if (left.type->is_scalar()) std::swap(left, right);
    spv::Op opcode = spv::OpMatrixTimesMatrix;
    if (right.type->is_scalar()) {
        if (type->is_any_vector() && !ast::is_float(type->scalar)) {
            return by_components(BinaryOperator::Multiply, type, left, right, marks);
        }
        if (const Id simpler = simplified(BinaryOperator::Multiply, type, left, right, marks); simpler != no_id)
            return simpler;
        opcode = type->is_any_vector() ? spv::OpVectorTimesScalar : spv::OpMatrixTimesScalar;
    } else if (type->is_vector()) {
        opcode = left.type->is_vector() ? spv::OpVectorTimesMatrix : spv::OpMatrixTimesVector;
    }
    return code_.pure(opcode, type, {left.id, right.id}, marks);
}

Id Operators::by_columns(BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks) {
    const auto column_of = [&](Operand operand, uint32_t column) {
        if (operand.type->is_scalar()) return operand;
        return Operand{values_.extract(type->element, operand.id, column), type->element};
    };
    Operands columns;
    for (uint32_t column = 0; column < type->columns; ++column) {
        const Operand left_column = column_of(left, column);
        columns.push_back(by_components(op, type->element, left_column, column_of(right, column), marks));
    }
    return values_.construct(type, columns, marks);
}

Id Operators::by_components(BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks) {
    if (const Id simpler = simplified(op, type, left, right, marks); simpler != no_id) return simpler;
    if (left.type->is_scalar() != right.type->is_scalar()) {
        Operand& scalar = left.type->is_scalar() ? left : right;
        // The count of a shift keeps its own kind of integer.
        scalar.id =
            values_.splat(type->is_any_vector() ? ast::with_scalar(type, scalar.type->scalar) : type, scalar.id, marks);
    }
    return code_.pure(opcode_of(op, left.type->scalar), type, {left.id, right.id}, marks);
}

Id Operators::compare(BinaryOperator op, const ast::Type* type, Id left, Id right) {
    if (type->is_scalar() || type->is_any_vector()) {
        const ast::Type* bools = ast::with_scalar(type, Scalar::Bool);
        const Id simpler = simplified(op, bools, {left, type}, {right, type}, {});
        return reduce(op, bools,
                      simpler != no_id ? simpler : code_.pure(opcode_of(op, type->scalar), bools, {left, right}));
    }
    if (type->is(ast::TypeKind::Reference)) {
        const ast::Type* address = ast::basic_type(Scalar::Uint64);
        const Id left_address = values_.convert(address, left, type);
        return compare(op, address, left_address, values_.convert(address, right, type));
    }
    Id result = no_id;
    for (uint32_t index = 0; index < part_count(type); ++index) {
        const ast::Type* part = type->is_struct() ? type->members()[index].type : type->element;
        const Id left_part = values_.extract(part, left, index);
        result = combine(op, result, compare(op, part, left_part, values_.extract(part, right, index)));
    }
    return result;
}

// Whether all components were equal, or any was not.
Id Operators::reduce(BinaryOperator op, const ast::Type* type, Id bools) {
    if (type->is_scalar()) return bools;
    if (!code_.is_at_module_scope() &&
        !(values_.simplifier() != nullptr && type->is_vector() && constants_.is_plain(bools))) {
        return code_.pure(op == BinaryOperator::Equal ? spv::OpAll : spv::OpAny, ast::bool_type(), {bools});
    }
    Id result = no_id;
    for (uint32_t row = 0; row < type->rows; ++row)
        result = combine(op, result, values_.extract(type->element, bools, row));
    return result;
}

Id Operators::combine(BinaryOperator op, Id so_far, Id next) {
    if (so_far == no_id) return next;
    const ast::Type* type = ast::bool_type();
    return by_components(op == BinaryOperator::Equal ? BinaryOperator::And : BinaryOperator::Or, type, {so_far, type},
                         {next, type}, {});
}

Id Operators::construct(const ast::Construction& node, Words arguments) {
    const Marks marks = marks_of(node);
    if (node.form == ast::Construction::Form::Splat) return values_.splat(node.type, Id(arguments[0]), marks);
    if (node.form == ast::Construction::Form::Aggregate) return values_.construct(node.type, arguments, marks);
    if (node.form != ast::Construction::Form::Components)
        return resize_matrix(node.type, {Id(arguments[0]), node.arguments[0]->type}, marks);
    if (node.type->is_long_vector()) return concatenate(node, arguments);
    Lanes lanes(node.type->components);
    for (size_t index = 0; index < arguments.size(); ++index) {
        values_.add_lanes(lanes, Id(arguments[index]), node.arguments[index]->type);
    }
    return values_.gather(node.type, lanes.all(), marks);
}

Id Operators::concatenate(const ast::Construction& node, Words arguments) {
    std::vector<uint32_t> components;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const ast::Type* type = node.arguments[index]->type;
        for (uint32_t at = 0; at < type->components && components.size() < node.type->length; ++at) {
            const Id argument(arguments[index]);
            const Id vector = type->is_matrix() ? values_.extract(type->element, argument, at / type->rows) : argument;
            components.push_back(type->is_scalar() ? argument
                                                   : values_.extract(node.type->element, vector,
                                                                     type->is_matrix() ? at % type->rows : at));
        }
    }
    return values_.construct(node.type, std::span(components), marks_of(node));
}

// What the source lacks comes from the identity. A scalar source is the diagonal.
Id Operators::resize_matrix(const ast::Type* type, Operand source, Marks marks) {
    const ast::Type* scalar = ast::basic_type(type->scalar);
    const auto filler = [&](bool is_diagonal) {
        return is_diagonal && source.type->is_scalar() ? source.id : constants_.number(scalar, is_diagonal ? 1 : 0);
    };
    Lanes lanes(type->components);
    for (uint8_t column = 0; column < type->columns; ++column) {
        const bool has_column = source.type->is_matrix() && column < source.type->columns;
        const Id vector = has_column ? values_.extract(source.type->element, source.id, column, marks) : no_id;
        for (uint8_t row = 0; row < type->rows; ++row) {
            lanes.add(has_column && row < source.type->rows ? Lane{vector, row, source.type->rows}
                                                            : Lane{filler(row == column), 0, 1});
        }
    }
    return values_.gather(type, lanes.all(), marks);
}

}  // namespace mspglsl::spirv
