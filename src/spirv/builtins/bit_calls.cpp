#include "spirv/builtins/bit_calls.h"

#include "spirv/code/operators.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

class BitOperation {
    using enum BinaryOperator;

public:
    BitOperation(const BuiltinTools& tools, const BuiltinArguments& arguments)
        : tools_(tools),
          arguments_(arguments),
          scalar_(arguments.type(0)->scalar),
          width_(static_cast<int32_t>(ast::width_of(scalar_))),
          searches_(arguments.lowering.family == builtins::Family::BitSearch) {}

    Id emit() {
        const Operand result = searches_ ? search() : width_ == 64 ? on_long_integer() : on_word();
        return as(arguments_.call.type->scalar, result).id;
    }

private:
    Operand search() {
        uint32_t instruction = arguments_.opcode;
        if (width_ < 64) return extended(instruction, {widened(argument(0)).id});
        Operand x = argument(0);
        if (instruction == GLSLstd450FindSMsb) {
            x = apply(BitXor, x, apply(ShiftRight, x, number(63)));
            instruction = GLSLstd450FindUMsb;
        }
        // "Not found" is -1. It survives the `or`, and loses both as an unsigned minimum and as a signed maximum.
        const Operand low = extended(instruction, {low_half(x).id});
        const Operand high = apply(BitOr, extended(instruction, {high_half(x).id}), number(32));
        return extended(instruction == GLSLstd450FindILsb ? GLSLstd450UMin : GLSLstd450SMax, {low.id, high.id});
    }

    Operand on_word() {
        if (arguments_.opcode == spv::OpBitCount) {
            const Operand x = width_ == 32 ? argument(0) : as(unsigned_scalar(), argument(0));
            return core(Scalar::Int32, {widened(x).id});
        }
        Operands operands;
        for (size_t index = 0; index < arguments_.size(); ++index) operands.push_back(widened(argument(index)).id);
        const Operand result = core(ast::integer_of(32, ast::is_signed(scalar_)), operands);
        if (arguments_.opcode != spv::OpBitReverse || width_ == 32) return result;
        return apply(ShiftRight, result, number(32 - width_));
    }

    Operand on_long_integer() {
        const Operand x = argument(0);
        if (arguments_.opcode == spv::OpBitCount) {
            const Operand low = core(Scalar::Int32, {low_half(x).id});
            return apply(Add, low, core(Scalar::Int32, {high_half(x).id}));
        }
        if (arguments_.opcode == spv::OpBitReverse) {
            const auto reversed = [&](Operand half) { return as(Scalar::Uint64, core(Scalar::Uint32, {half.id})); };
            const Operand high = apply(ShiftLeft, reversed(low_half(x)), number(32));
            return apply(BitOr, high, reversed(high_half(x)));
        }
        return on_long_field();
    }

    // An empty field is a case of its own, because a shift by 64 is undefined.
    Operand on_long_field() {
        const Operand x = argument(0);
        const Operand offset = argument(arguments_.size() - 2);
        const Operand size = argument(arguments_.size() - 1);
        const Operand unused = apply(Subtract, number(64), size);
        Id if_empty = x.id;
        Operand result;
        if (arguments_.opcode == spv::OpBitFieldInsert) {
            const Operand ones{tools_.constants.number(shaped(Scalar::Uint64), -1), shaped(Scalar::Uint64)};
            const Operand field = as(scalar_, apply(ShiftLeft, apply(ShiftRight, ones, unused), offset));
            result = apply(BitXor, x, apply(BitAnd, apply(BitXor, x, apply(ShiftLeft, argument(1), offset)), field));
        } else {
            if_empty = tools_.constants.number(x.type, 0);
            result = apply(ShiftRight, apply(ShiftLeft, x, apply(Subtract, unused, offset)), unused);
        }
        const Id is_empty = tools_.operators.binary(Equal, ast::bool_type(), size, number(0), {});
        return {tools_.values.select(x.type, is_empty, if_empty, result.id), x.type};
    }

    [[nodiscard]] Operand argument(size_t index) const { return {arguments_[index], arguments_.type(index)}; }
    [[nodiscard]] const ast::Type* shaped(Scalar scalar) const { return ast::with_scalar(arguments_.type(0), scalar); }
    [[nodiscard]] Scalar unsigned_scalar() const { return ast::integer_of(ast::width_of(scalar_), false); }
    Operand number(int32_t value) { return {tools_.constants.int32(value), ast::int_type()}; }

    Operand as(Scalar scalar, Operand value) {
        const ast::Type* type = ast::with_scalar(value.type, scalar);
        return {tools_.values.convert(type, value.id, value.type), type};
    }
    Operand widened(Operand value) { return as(ast::integer_of(32, ast::is_signed(value.type->scalar)), value); }
    Operand low_half(Operand value) { return as(Scalar::Uint32, value); }
    Operand high_half(Operand value) { return low_half(apply(ShiftRight, value, number(32))); }

    Operand apply(ast::BinaryOperator op, Operand left, Operand right) {
        return {tools_.operators.binary(op, left.type, left, right, {}), left.type};
    }
    Operand core(Scalar result, Words operands) {
        return {tools_.code.pure(arguments_.opcode, shaped(result), operands, arguments_.marks), shaped(result)};
    }
    Operand extended(uint32_t instruction, Words values) {
        Operands operands{tools_.module.std450(), instruction};
        operands.append(values);
        return {tools_.code.pure(spv::OpExtInst, shaped(Scalar::Int32), operands), shaped(Scalar::Int32)};
    }

    const BuiltinTools& tools_;
    const BuiltinArguments& arguments_;
    Scalar scalar_;
    int32_t width_;
    bool searches_;
};

}  // namespace

Id emit_bit_operation(const BuiltinTools& tools, const BuiltinArguments& arguments) {
    return BitOperation(tools, arguments).emit();
}

}  // namespace mspglsl::spirv
