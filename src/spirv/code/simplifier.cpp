#include "spirv/code/simplifier.h"

#include <algorithm>
#include <cmath>

#include "builtins/folding/calls.h"
#include "builtins/folding/operators.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

template <class Test>
bool all_components(builtins::Known value, Test test) {
    for (size_t component = 0; component < value.type->components; ++component) {
        if (!test(value.at(component))) return false;
    }
    return true;
}

bool is_all(builtins::Known value, int32_t number) {
    const ast::Bits wanted =
        ast::convert_bits(Scalar::Int32, value.type->scalar, static_cast<ast::Bits>(int64_t{number}));
    return all_components(value, [&](ast::Bits bits) { return bits == wanted; });
}

// Zero or normal: devices differ on the other floats.
bool is_ordinary(builtins::Known value) {
    if (!is_float(value.type->scalar)) return true;
    const ast::FloatFormat format = facts_of(value.type->scalar).format;
    return all_components(value, [&](ast::Bits bits) {
        const ast::Bits exponent = bits >> format.fraction_bits & builtins::low_bits(format.exponent_bits);
        if (exponent == 0) return (bits & builtins::low_bits(format.fraction_bits)) == 0;
        return exponent != builtins::low_bits(format.exponent_bits);
    });
}

bool is_defined(BinaryOperator op, builtins::Known left, builtins::Known right) {
    if (is_float(left.type->scalar)) return op != BinaryOperator::Modulo;
    const auto is_within = [](builtins::Known value, int64_t least, int64_t most) {
        return all_components(value, [&](ast::Bits bits) {
            return static_cast<int64_t>(bits) >= least && static_cast<int64_t>(bits) <= most;
        });
    };
    switch (op) {
    case BinaryOperator::ShiftLeft:
    case BinaryOperator::ShiftRight: return is_within(right, 0, width_of(left.type->scalar) - 1);
    case BinaryOperator::Modulo: return is_within(left, 0, INT64_MAX) && is_within(right, 1, INT64_MAX);
    case BinaryOperator::Divide: return is_within(right, 1, INT64_MAX);
    default: return true;
    }
}

// Whether the result of the built-in function is the same on all devices.
bool is_exact(const builtins::KnownCall& call) {
    const uint32_t opcode = call.opcode();
    if (call.lowering.family == Family::Std450) {
        return (opcode >= GLSLstd450RoundEven && opcode <= GLSLstd450Fract) || opcode == GLSLstd450Step ||
               (opcode >= GLSLstd450FMin && opcode <= GLSLstd450SClamp);
    }
    if (call.lowering.family == Family::Instruction)
        return opcode == spv::OpBitcast || (opcode >= spv::OpAny && opcode <= spv::OpFUnordGreaterThanEqual);
    return call.lowering.family == Family::BitSearch || call.lowering.family == Family::Select;
}

}  // namespace

ast::Bits Simplifier::bits_of(Id scalar, Scalar kind) const {
    const auto [opcode, words] = module_.global_definition(scalar);
    if (opcode != spv::OpConstant) return opcode == spv::OpConstantTrue ? 1 : 0;
    const ast::Bits bits = words.size() > 1 ? ast::Bits{words[1]} << 32 | words[0] : words[0];
    return is_integer(kind) ? ast::integer_bits(kind, bits) : bits;
}

std::optional<builtins::Known> Simplifier::known(Operand operand) {
    const Scalar kind = operand.type->scalar;
    if (module_.facts(operand.id).origin != Origin::Constant || !operand.type->is_scalar_or_vector() ||
        ast::encoded_floats.has(kind) || (is_float(kind) && !folds_floats_))
        return std::nullopt;
    const auto [opcode, parts] = module_.global_definition(operand.id);
    ast::Bits* bits = arena_.allocate<ast::Bits>(operand.type->rows);
    for (size_t row = 0; row < operand.type->rows; ++row)
        bits[row] = bits_of(opcode == spv::OpConstantComposite ? Id(parts[row]) : operand.id, kind);
    const Known value{operand.type, bits};
    return is_ordinary(value) ? std::optional(value) : std::nullopt;
}

Id Simplifier::constant(Known value) {
    const Scalar kind = value.type->scalar;
    // A constant of a small type would need the capability for its arithmetic.
    if (!is_ordinary(value) || !module_.can_compute_in(kind)) return no_id;
    return constants_.from_bits(value.type, value.bits);
}

Id Simplifier::unary(UnaryOperator op, Operand operand) {
    if (const std::optional<Known> value = known(operand)) return constant(builtins::fold_unary(arena_, op, *value));
    const auto [opcode, operands] = code_.definition(operand.id);
    const bool undoes = op == UnaryOperator::Negate
                            ? opcode == spv::OpSNegate || (opcode == spv::OpFNegate && folds_floats_)
                            : opcode == spv::OpNot || opcode == spv::OpLogicalNot;
    return undoes ? Id(operands[0]) : no_id;
}

Id Simplifier::fold(BinaryOperator op, const ast::Type* type, Known left, Known right) {
    if (!is_defined(op, left, right)) return no_id;
    if (type->is_scalar() || type->scalar != Scalar::Bool)
        return constant(builtins::fold_binary(arena_, op, type, left, right));
    // GLSL's `==` on vectors gives one bool, and the instruction one for each component.
    ast::Bits* bits = arena_.allocate<ast::Bits>(type->rows);
    for (size_t row = 0; row < type->rows; ++row)
        bits[row] =
            builtins::fold_binary(arena_, op, type->element, element_of(left, row), element_of(right, row)).at(0);
    return constant({type, bits});
}

Id Simplifier::binary(BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks) {
    if (!type->is_scalar_or_vector()) return no_id;
    const std::optional<Known> known_left = known(left);
    const std::optional<Known> known_right = known(right);
    if (known_left && known_right) return fold(op, type, *known_left, *known_right);
    if (!known_left && !known_right) {
        if (left.id != right.id || is_float(left.type->scalar)) return no_id;
        if (op == BinaryOperator::Subtract || op == BinaryOperator::BitXor) return constants_.number(type, 0);
        return op == BinaryOperator::And || op == BinaryOperator::Or ? left.id : no_id;
    }
    const Operand other = known_right ? left : right;
    const Known value = known_right ? *known_right : *known_left;
    if (op == BinaryOperator::Equal || op == BinaryOperator::NotEqual) return compare_choice(op, other, value);
    if (other.type != type) return no_id;
    if (const Id simpler = with_constant(op, type, other, value, known_right.has_value()); simpler != no_id)
        return simpler;
    return known_right || op == BinaryOperator::Add ? merge_sums(op, other, value, marks) : no_id;
}

Id Simplifier::with_constant(BinaryOperator op, const ast::Type* type, Operand other, Known constant, bool is_right) {
    const bool is_of_floats = is_float(type->scalar);
    const bool is_zero = is_all(constant, 0);
    const bool is_one = is_all(constant, 1);
    const auto if_so = [&](bool gives_other, std::optional<int32_t> gives_number = std::nullopt) -> Id {
        if (gives_other) return other.id;
        return gives_number ? constants_.number(type, *gives_number) : no_id;
    };
    const std::optional<int32_t> zero_stays = is_zero && !is_of_floats ? std::optional(0) : std::nullopt;
    switch (op) {
    case BinaryOperator::Add: return if_so(is_zero && !is_of_floats);
    case BinaryOperator::Subtract:
    case BinaryOperator::ShiftLeft:
    case BinaryOperator::ShiftRight: return if_so(is_zero && is_right);
    case BinaryOperator::Multiply:
    case BinaryOperator::And: return if_so(is_one, zero_stays);
    case BinaryOperator::Divide: return if_so(is_one && is_right);
    case BinaryOperator::Modulo:
        return if_so(false, is_one && is_right && !is_of_floats ? std::optional(0) : std::nullopt);
    case BinaryOperator::BitAnd: return if_so(is_all(constant, -1), zero_stays);
    case BinaryOperator::BitOr:
    case BinaryOperator::BitXor:
    case BinaryOperator::Xor: return if_so(is_zero);
    case BinaryOperator::Or: return if_so(is_zero, is_one ? std::optional(1) : std::nullopt);
    default: return no_id;
    }
}

// Integers wrap, so `(x + a) + b` is `x + (a + b)`, and likewise for products.
Id Simplifier::merge_sums(BinaryOperator op, Operand left, Known right, Marks marks) {
    const bool multiplies = op == BinaryOperator::Multiply;
    if (!is_integer(left.type->scalar) || (!multiplies && op != BinaryOperator::Add && op != BinaryOperator::Subtract))
        return no_id;
    const auto [opcode, operands] = code_.definition(left.id);
    if (opcode != (multiplies ? spv::OpIMul : spv::OpIAdd)) return no_id;
    for (const size_t side : {0U, 1U}) {
        const Id rest(operands[1 - side]);
        const std::optional<Known> inner = known({Id(operands[side]), left.type});
        if (!inner || module_.facts(rest).type != module_.facts(left.id).type) continue;
        const Known both = builtins::fold_binary(arena_, op, left.type, *inner, right);
        if (is_all(both, multiplies ? 1 : 0)) return rest;
        return code_.pure(opcode, left.type, {rest, constants_.from_bits(both.type, both.bits)}, marks);
    }
    return no_id;
}

// `(c ? 1 : 0) != 0` is c. Bools in blocks and the flags of the structurizer come to this.
Id Simplifier::compare_choice(BinaryOperator op, Operand left, Known right) {
    const auto [opcode, operands] = code_.definition(left.id);
    if (opcode != spv::OpSelect || !left.type->is_scalar()) return no_id;
    const Id condition(operands[0]);
    const std::optional<Known> if_true = known({Id(operands[1]), left.type});
    const std::optional<Known> if_false = known({Id(operands[2]), left.type});
    if (!if_true || !if_false) return no_id;
    const Id one_way = fold(op, ast::bool_type(), *if_true, right);
    const Id other_way = fold(op, ast::bool_type(), *if_false, right);
    return one_way == other_way ? one_way : select(ast::bool_type(), condition, one_way, other_way);
}

Id Simplifier::conversion(const ast::Type* type, Operand operand) {
    if (ast::encoded_floats.has(type->scalar) || !type->is_scalar_or_vector()) return no_id;
    const std::optional<Known> value = known(operand);
    if (!value) {
        const auto [opcode, operands] = code_.definition(operand.id);
        if (type->scalar == Scalar::Bool && opcode == spv::OpSelect && type->is_scalar())
            return compare_choice(BinaryOperator::NotEqual, operand, {operand.type, nullptr});
        const bool only_changes_sign = is_integer(type->scalar) && is_integer(operand.type->scalar);
        const bool undoes =
            only_changes_sign && opcode == spv::OpBitcast && module_.facts(operands[0]).type == types_.of(type);
        return undoes ? Id(operands[0]) : no_id;
    }
    const Known result = builtins::fold_conversion(arena_, type, *value);
    if (!is_float(type->scalar) && (type->scalar == Scalar::Bool || !is_float(operand.type->scalar)))
        return constant(result);
    // A float that must be rounded, or that is out of an integer's range, is left to the device.
    const Known back = builtins::fold_conversion(arena_, operand.type, result);
    for (size_t row = 0; row < type->rows; ++row) {
        const Scalar from = operand.type->scalar;
        const bool survives = is_float(type->scalar)
                                  ? back.at(row) == value->at(row)
                                  : float_value(from, back.at(row)) == std::trunc(float_value(from, value->at(row)));
        if (!survives) return no_id;
    }
    return constant(result);
}

Id Simplifier::call(const ast::BuiltinCall& call, std::span<const Operand> arguments) {
    std::array<Known, 3> values;
    if (arguments.empty() || arguments.size() > values.size() || !call.type->is_scalar_or_vector() ||
        ast::encoded_floats.has(call.type->scalar))
        return no_id;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const std::optional<Known> value = known(arguments[index]);
        if (!value) return no_id;
        values[index] = *value;
    }
    const builtins::KnownCall known_call{call.row->lowering, call.type, std::span(values).first(arguments.size())};
    return is_exact(known_call) ? constant(builtins::fold_call(arena_, known_call)) : no_id;
}

Id Simplifier::select(const ast::Type* type, Id condition, Id if_true, Id if_false) {
    if (module_.facts(if_true).origin == Origin::Undefined) return if_false;
    if (module_.facts(if_false).origin == Origin::Undefined) return if_true;
    if (type != ast::bool_type()) return no_id;
    if (constants_.word_of(if_true) == 1U && constants_.word_of(if_false) == 0U) return condition;
    if (constants_.word_of(if_true) != 0U || constants_.word_of(if_false) != 1U) return no_id;
    const Id simpler = unary(UnaryOperator::Not, {condition, type});
    return simpler != no_id ? simpler : code_.pure(spv::OpLogicalNot, type, {condition});
}

}  // namespace mspglsl::spirv
