#include "sema/folding.h"

#include "support/limits.h"

namespace mspglsl::sema {
namespace {

using ast::BinaryOperator;
using ast::Bits;
using ast::Expression;
using ast::Scalar;
using ast::Type;
using Kind = ast::ExpressionKind;

struct Value {
    const Type* type;
    const Bits* bits;

    [[nodiscard]] Bits at(size_t component) const { return bits == nullptr ? 0 : bits[component]; }
    // A scalar stands for every component of the other operand.
    [[nodiscard]] Bits spread(size_t component) const { return at(type->is_scalar() ? 0 : component); }
    [[nodiscard]] const Bits* from(size_t component) const { return bits == nullptr ? nullptr : bits + component; }
};

template <class Number>
Bits compare(BinaryOperator op, Number left, Number right) {
    switch (op) {
    case BinaryOperator::Less: return left < right;
    case BinaryOperator::Greater: return left > right;
    case BinaryOperator::LessEqual: return left <= right;
    default: return left >= right;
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

// GLSL leaves the result open for a zero divisor, and the remainder for negative operands. The latter is OpSMod's.
Bits divide(BinaryOperator op, bool with_sign, Bits left, Bits right) {
    const bool wants_quotient = op == BinaryOperator::Divide;
    if (right == 0) return wants_quotient ? ~Bits{0} : left;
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
    case BinaryOperator::Modulo: return integer_bits(scalar, divide(op, with_sign, left, right));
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

bool are_equal(Value left, Value right) {
    const Type& type = *left.type;
    if (type.is_array() || type.is_struct()) {
        const size_t parts = type.is_array() ? type.length : type.members().size();
        for (size_t part = 0, start = 0; part < parts; ++part) {
            const Type* inner = type.is_array() ? type.element : type.members()[part].type;
            if (!are_equal({inner, left.from(start)}, {inner, right.from(start)})) return false;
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

class Evaluator {
public:
    explicit Evaluator(Context& context) : context_(context) {}

    Value value(const Expression& node) {
        return {node.type, node.kind == Kind::Constant ? ast::as<ast::Constant>(node).bits : compute(node)};
    }

private:
    template <class Component>
    const Bits* generate(const Type& type, Component component) {
        Bits* bits = context_.arena.allocate<Bits>(type.components);
        for (uint32_t index = 0; index < type.components; ++index) bits[index] = component(index);
        return bits;
    }

    const Bits* compute(const Expression& node) {
        switch (node.kind) {
        case Kind::Identifier: return context_.specialization_defaults[ast::as<ast::Identifier>(node).variable->index];
        case Kind::Unary: return unary(ast::as<ast::Unary>(node));
        case Kind::Binary: return chain(ast::as<ast::Binary>(node));
        case Kind::Construction: return construction(ast::as<ast::Construction>(node));
        case Kind::Field: return field(ast::as<ast::Field>(node));
        case Kind::Conditional: {
            const auto& choice = ast::as<ast::Conditional>(node);
            return value(value(*choice.condition).at(0) != 0 ? *choice.if_true : *choice.if_false).bits;
        }
        case Kind::Index: {
            const auto& index = ast::as<ast::Index>(node);
            return value(*index.base).from(value(*index.index).at(0) * node.type->components);
        }
        case Kind::Swizzle: {
            const auto& swizzle = ast::as<ast::Swizzle>(node);
            const Value base = value(*swizzle.base);
            return generate(*node.type, [&](uint32_t index) { return base.at(swizzle.components[index]); });
        }
        default: {
            const Value operand = value(*ast::as<ast::Conversion>(node).operand);
            return generate(*node.type, [&](uint32_t index) {
                return convert_bits(operand.type->scalar, node.type->scalar, operand.at(index));
            });
        }
        }
    }

    const Bits* field(const ast::Field& node) {
        size_t start = 0;
        for (const ast::Member& member : node.base->type->members().first(node.member))
            start += member.type->components;
        return value(*node.base).from(start);
    }

    const Bits* unary(const ast::Unary& node) {
        const Value operand = value(*node.operand);
        const Scalar scalar = node.type->scalar;
        return generate(*node.type, [&](uint32_t index) {
            const Bits bits = operand.at(index);
            if (node.op == ast::UnaryOperator::Not) return bits ^ 1;
            if (is_float(scalar)) return bits ^ Bits { 1 } << (width_of(scalar) - 1);
            return integer_bits(scalar, node.op == ast::UnaryOperator::Negate ? 0 - bits : ~bits);
        });
    }

    const Bits* chain(const ast::Binary& last) {
        if (last.left->kind != Kind::Binary) return binary(last, value(*last.left));
        Vector<const ast::Binary*> links(context_.arena);
        for (const auto* link = &last; link != nullptr; link = ast::try_as<ast::Binary>(link->left))
            links.push_back(link);
        Value result = value(*links.back()->left);
        while (!links.empty()) {
            const ast::Binary& link = *links.pop_back();
            result = {link.type, binary(link, result)};
        }
        return result.bits;
    }

    const Bits* binary(const ast::Binary& node, Value left) {
        const Value right = value(*node.right);
        if (node.op == BinaryOperator::Equal || node.op == BinaryOperator::NotEqual) {
            return context_.arena.make<Bits>(are_equal(left, right) == (node.op == BinaryOperator::Equal));
        }
        const bool has_matrix = left.type->is_matrix() || right.type->is_matrix();
        if (node.op == BinaryOperator::Multiply && has_matrix && !left.type->is_scalar() && !right.type->is_scalar()) {
            return matrix_product(*node.type, left, right);
        }
        const Scalar scalar = left.type->scalar;
        const auto operation = is_float(scalar) ? float_operation : integer_operation;
        return generate(*node.type, [&](uint32_t index) {
            return operation(node.op, scalar, left.spread(index), right.spread(index));
        });
    }

    const Bits* matrix_product(const Type& type, Value left, Value right) {
        // A vector on the left is a row.
        const uint32_t rows = left.type->is_vector() ? 1 : left.type->rows;
        const uint32_t terms = right.type->rows;
        return generate(type, [&](uint32_t index) {
            Bits sum = 0;
            for (uint32_t term = 0; term < terms; ++term) {
                const Bits product =
                    float_operation(BinaryOperator::Multiply, type.scalar, left.at(term * rows + index % rows),
                                    right.at(index / rows * terms + term));
                sum = term == 0 ? product : float_operation(BinaryOperator::Add, type.scalar, sum, product);
            }
            return sum;
        });
    }

    const Bits* construction(const ast::Construction& node) {
        using Form = ast::Construction::Form;
        const Type& type = *node.type;
        if (node.form == Form::Components || node.form == Form::Aggregate) return concatenation(node);
        const Value source = value(*node.arguments.front());
        if (node.form == Form::Splat) return generate(type, [&](uint32_t) { return source.at(0); });
        const Bits diagonal = node.form == Form::Diagonal ? source.at(0) : float_bits(type.scalar, 1);
        return generate(type, [&](uint32_t index) {
            const uint32_t column = index / type.rows;
            const uint32_t row = index % type.rows;
            if (column < source.type->columns && row < source.type->rows)
                return source.at(column * source.type->rows + row);
            return column == row ? diagonal : 0;
        });
    }

    const Bits* concatenation(const ast::Construction& node) {
        const uint32_t size = node.type->components;
        Bits* bits = context_.arena.allocate<Bits>(size);
        uint32_t filled = 0;
        for (const Expression* argument : node.arguments) {
            const Value part = value(*argument);
            for (uint32_t index = 0; index < part.type->components && filled < size; ++index)
                bits[filled++] = part.at(index);
        }
        return bits;
    }

    Context& context_;
};

void count_folding(Context& context, const Type& type, Location location) {
    if (type.is_basic()) return;
    if (type.components > limits::constant_components) {
        context.diagnostics.fatal(location, "a constant may hold at most {} scalars", limits::constant_components);
    }
    if ((context.folded_components += type.components) > limits::folded_components) {
        context.diagnostics.fatal(location,
                                  "constant arrays and structs may be built from and compare {} scalars in all",
                                  limits::folded_components);
    }
}

}  // namespace

const Bits* evaluate(Context& context, const Expression& expression) {
    return Evaluator(context).value(expression).bits;
}

Expression* fold_constant(Context& context, Expression& node) {
    if (node.kind == Kind::Construction) count_folding(context, *node.type, node.location);
    if (node.kind == Kind::Binary) count_folding(context, *ast::as<ast::Binary>(node).left->type, node.location);
    if (node.constness != ast::Constness::Constant) return &node;
    ast::Constant* constant = context.constant(node.type, evaluate(context, node), node.location);
    constant->precision = node.precision;
    constant->origin = &node;
    if ((node.kind == Kind::Binary || node.kind == Kind::Conversion) && is_float(node.type->scalar))
        context.non_finite_constants.note(*constant);
    return constant;
}

}  // namespace mspglsl::sema
