#include "builtins/folding/operators.h"

#include "builtins/rows/short_names.h"

namespace mspglsl::builtins {
namespace {

template <class Number>
Bits compare(BinaryOperator op, Number left, Number right) {
    switch (op) {
    case BinaryOperator::Less: return left < right;
    case BinaryOperator::Greater: return left > right;
    case BinaryOperator::LessEqual: return left <= right;
    default: assert(op == BinaryOperator::GreaterEqual); return left >= right;
    }
}

Bits float_operation(BinaryOperator op, Scalar scalar, Bits left_bits, Bits right_bits) {
    // A double has more than twice a float's digits, so rounding its result again gives the float's own result.
    const double left = float_value(scalar, left_bits);
    const double right = float_value(scalar, right_bits);
    switch (op) {
    case BinaryOperator::Add: return float_bits(scalar, left + right);
    case BinaryOperator::Subtract: return float_bits(scalar, left - right);
    case BinaryOperator::Multiply: return float_bits(scalar, left * right);
    case BinaryOperator::Divide: return float_bits(scalar, left / right);
    default: return compare(op, left, right);
    }
}

// GLSL leaves the result open for a zero divisor, and the remainder for negative operands. The former is glslc's: the
// greatest number, or the dividend. The latter is OpSMod's.
Bits divide(BinaryOperator op, Scalar scalar, Bits left, Bits right) {
    const bool wants_quotient = op == BinaryOperator::Divide;
    const bool with_sign = is_signed(scalar);
    if (right == 0) return wants_quotient ? ~Bits{0} >> (64 - width_of(scalar) + (with_sign ? 1 : 0)) : left;
    if (!with_sign) return wants_quotient ? left / right : left % right;
    const auto dividend = static_cast<int64_t>(left);
    const auto divisor = static_cast<int64_t>(right);
    if (divisor == -1) return wants_quotient ? 0 - left : 0;
    if (wants_quotient) return static_cast<Bits>(dividend / divisor);
    const int64_t remainder = dividend % divisor;
    return static_cast<Bits>(remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder);
}

Bits integer_operation(BinaryOperator op, Scalar scalar, Bits left, Bits right) {
    const bool with_sign = is_signed(scalar);
    const unsigned shift = right & (width_of(scalar) - 1);
    switch (op) {
    case BinaryOperator::Add: return integer_bits(scalar, left + right);
    case BinaryOperator::Subtract: return integer_bits(scalar, left - right);
    case BinaryOperator::Multiply: return integer_bits(scalar, left * right);
    case BinaryOperator::Divide:
    case BinaryOperator::Modulo: return integer_bits(scalar, divide(op, scalar, left, right));
    case BinaryOperator::ShiftLeft: return integer_bits(scalar, left << shift);
    case BinaryOperator::ShiftRight:
        return with_sign ? static_cast<Bits>(static_cast<int64_t>(left) >> shift) : left >> shift;
    case BinaryOperator::BitAnd:
    case BinaryOperator::And: return left & right;
    case BinaryOperator::BitXor:
    case BinaryOperator::Xor: return left ^ right;
    case BinaryOperator::BitOr:
    case BinaryOperator::Or: return left | right;
    default:
        return with_sign ? compare(op, static_cast<int64_t>(left), static_cast<int64_t>(right))
                         : compare(op, left, right);
    }
}

bool are_equal(Known left, Known right) {
    const Type& type = *left.type;
    if (type.is_array() || type.is_struct()) {
        const size_t parts = type.is_array() ? type.length : type.members().size();
        for (size_t part = 0, start = 0; part < parts; ++part) {
            const Type* inner = type.is_array() ? type.element : type.members()[part].type;
            if (!are_equal(left.part(inner, start), right.part(inner, start))) return false;
            start += inner->components;
        }
        return true;
    }
    for (uint32_t index = 0; index < type.components; ++index) {
        const bool equal = is_float(type.scalar)
                               ? float_value(type.scalar, left.at(index)) == float_value(type.scalar, right.at(index))
                               : left.at(index) == right.at(index);
        if (!equal) return false;
    }
    return true;
}

template <class Component>
Known from_components(Arena& arena, const Type* type, Component component) {
    Bits* bits = arena.allocate<Bits>(type->components);
    for (uint32_t index = 0; index < type->components; ++index) bits[index] = component(index);
    return {type, bits};
}

Known matrix_product(Arena& arena, const Type* type, Known left, Known right) {
    // A vector on the left is a row.
    const uint32_t rows = left.type->is_vector() ? 1 : left.type->rows;
    const uint32_t terms = right.type->rows;
    return from_components(arena, type, [&](uint32_t index) {
        Bits sum = 0;
        for (uint32_t term = 0; term < terms; ++term) {
            const Bits product =
                float_operation(BinaryOperator::Multiply, type->scalar, left.at(term * rows + index % rows),
                                right.at(index / rows * terms + term));
            sum = term == 0 ? product : float_operation(BinaryOperator::Add, type->scalar, sum, product);
        }
        return sum;
    });
}

Known concatenation(Arena& arena, const Type* type, std::span<const Known> parts) {
    Bits* bits = arena.allocate<Bits>(type->components);
    uint32_t filled = 0;
    for (const Known part : parts) {
        for (uint32_t index = 0; index < part.type->components && filled < type->components; ++index)
            bits[filled++] = part.at(index);
    }
    return {type, bits};
}

}  // namespace

Known fold_unary(Arena& arena, ast::UnaryOperator op, Known operand) {
    const Scalar scalar = operand.type->scalar;
    return from_components(arena, operand.type, [&](uint32_t index) {
        const Bits bits = operand.at(index);
        if (op == ast::UnaryOperator::Not) return bits ^ 1;
        if (ast::encoded_floats.has(scalar)) return float_bits(scalar, -float_value(scalar, bits));
        if (is_float(scalar)) return bits ^ (Bits{1} << (width_of(scalar) - 1));
        return integer_bits(scalar, op == ast::UnaryOperator::Negate ? 0 - bits : ~bits);
    });
}

Known fold_binary(Arena& arena, BinaryOperator op, const Type* type, Known left, Known right) {
    if (op == BinaryOperator::Equal || op == BinaryOperator::NotEqual) {
        return {type, arena.make<Bits>(are_equal(left, right) == (op == BinaryOperator::Equal))};
    }
    const bool has_matrix = left.type->is_matrix() || right.type->is_matrix();
    if (op == BinaryOperator::Multiply && has_matrix && !left.type->is_scalar() && !right.type->is_scalar()) {
        return matrix_product(arena, type, left, right);
    }
    const Scalar scalar = left.type->scalar;
    const auto operation = is_float(scalar) ? float_operation : integer_operation;
    return from_components(
        arena, type, [&](uint32_t index) { return operation(op, scalar, left.spread(index), right.spread(index)); });
}

Known fold_conversion(Arena& arena, const Type* type, Known operand) {
    return from_components(arena, type, [&](uint32_t index) {
        return convert_bits(operand.type->scalar, type->scalar, operand.at(index));
    });
}

Known fold_swizzle(Arena& arena, const Type* type, Known base, std::span<const uint8_t> components) {
    return from_components(arena, type, [&](uint32_t index) { return base.at(components[index]); });
}

Known fold_construction(Arena& arena, ast::Construction::Form form, const Type* type,
                        std::span<const Known> arguments) {
    using Form = ast::Construction::Form;
    if (form == Form::Components || form == Form::Aggregate) return concatenation(arena, type, arguments);
    const Known source = arguments.front();
    if (form == Form::Splat) return from_components(arena, type, [&](uint32_t) { return source.at(0); });
    const Bits diagonal = form == Form::Diagonal ? source.at(0) : float_bits(type->scalar, 1);
    return from_components(arena, type, [&](uint32_t index) {
        const uint32_t column = index / type->rows;
        const uint32_t row = index % type->rows;
        if (column < source.type->columns && row < source.type->rows)
            return source.at(column * source.type->rows + row);
        return column == row ? diagonal : 0;
    });
}

Known member_of(Known structure, uint32_t member) {
    const std::span<const ast::Member> members = structure.type->members();
    size_t start = 0;
    for (const ast::Member& earlier : members.first(member)) start += earlier.type->components;
    return structure.part(members[member].type, start);
}

}  // namespace mspglsl::builtins
