#include "spirv/code/conversions.h"

#include "builtins/rows/lookup.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

// Between numbers of which at least one is a float.
spv::Op float_conversion(Scalar to, Scalar from) {
    if (!ast::is_float(from)) return ast::is_signed(from) ? spv::OpConvertSToF : spv::OpConvertUToF;
    if (ast::is_float(to)) return spv::OpFConvert;
    return ast::is_signed(to) ? spv::OpConvertFToS : spv::OpConvertFToU;
}

}  // namespace

Id Conversions::convert(const ast::Type* type, Id value, const ast::Type* from) {
    if (type == from) return value;
    if (type->is(TypeKind::Handle)) {
        return code_.pure_in_block(type->opaque->row->from_address, types_.of(type), {value});
    }
    if (type->is(TypeKind::Reference))
        return code_.pure(from->is_scalar() ? spv::OpConvertUToPtr : spv::OpBitcast, type, {value});
    if (from->is(TypeKind::Reference))
        return code_.pure(type->is_scalar() ? spv::OpConvertPtrToU : spv::OpBitcast, type, {value});
    if (type->is(TypeKind::Cooperative)) return convert_cooperative(type, value, from);
    if (type->is_matrix()) return convert_columns(type, value, from);

    // Without its arithmetic capability, a small type can only change its width. The way through 32 bits is exact.
    const bool only_resizes = ast::is_float(type->scalar) == ast::is_float(from->scalar) &&
                              type->scalar != Scalar::Bool && from->scalar != Scalar::Bool;
    for (const ast::Type* small : {from, type}) {
        const ast::Type* other = small == from ? type : from;
        if (module_.can_compute_in(small->scalar) || small->is_long_vector() ||
            (only_resizes && ast::width_of(other->scalar) >= 32))
            continue;
        const ast::Type* wide = ast::with_scalar(small, ast::of_32_bits(small->scalar));
        return convert(type, convert(wide, value, from), wide);
    }
    return convert_components(type, value, from);
}

Id Conversions::convert_columns(const ast::Type* type, Id value, const ast::Type* from) {
    Operands columns;
    for (uint32_t column = 0; column < type->columns; ++column) {
        columns.push_back(convert(type->element, values_.extract(from->element, value, column), from->element));
    }
    return values_.construct(type, columns, marks_);
}

Id Conversions::convert_components(const ast::Type* type, Id value, const ast::Type* from) {
    if (from->scalar == Scalar::Bool) {
        const Id one = constants_.number(type, 1);
        return values_.select(type, value, one, constants_.number(type, 0), marks_);
    }
    if (type->scalar == Scalar::Bool) {
        const spv::Op opcode = ast::is_float(from->scalar) ? spv::OpFUnordNotEqual : spv::OpINotEqual;
        return code_.pure(opcode, type, {value, constants_.number(from, 0)});
    }
    if (ast::is_integer(type->scalar) && ast::is_integer(from->scalar)) return convert_integers(type, value, from);
    return code_.pure(float_conversion(type->scalar, from->scalar), type, {value}, marks_);
}

Id Conversions::convert_integers(const ast::Type* type, Id value, const ast::Type* from) {
    const unsigned width = ast::width_of(type->scalar);
    const unsigned from_width = ast::width_of(from->scalar);
    if (width == from_width) return change_signedness(type, value);

    const bool has_unsigned_convert = !code_.is_at_module_scope() || module_.is_at_least(4);
    const bool extends_with_zeros = width > from_width && ast::is_unsigned(from->scalar);
    if (has_unsigned_convert && ast::is_unsigned(from->scalar) && ast::is_unsigned(type->scalar)) {
        return code_.pure(spv::OpUConvert, type, {value}, marks_);
    }
    if (!extends_with_zeros) return code_.pure(spv::OpSConvert, type, {value}, marks_);
    if (has_unsigned_convert) {
        const ast::Type* wide = ast::with_scalar(type, ast::integer_of(width, false));
        return change_signedness(type, code_.pure(spv::OpUConvert, wide, {value}, marks_));
    }
    const Id mask = values_.splat(type, constants_.scalar(type->scalar, (uint64_t{1} << from_width) - 1));
    return code_.pure(spv::OpBitwiseAnd, type, {code_.pure(spv::OpSConvert, type, {value}), mask});
}

Id Conversions::change_signedness(const ast::Type* type, Id value) {
    // OpSpecConstantOp has no bit cast.
    if (code_.is_at_module_scope()) return code_.pure(spv::OpIAdd, type, {value, constants_.number(type, 0)});
    return code_.pure(spv::OpBitcast, type, {value}, marks_);
}

Id Conversions::convert_cooperative(const ast::Type* type, Id value, const ast::Type* from) {
    if (type->scalar == from->scalar) return value;
    if (ast::is_float(type->scalar) || ast::is_float(from->scalar)) {
        return code_.pure(float_conversion(type->scalar, from->scalar), type, {value});
    }
    const unsigned width = ast::width_of(type->scalar);
    if (width == ast::width_of(from->scalar)) return change_signedness(type, value);
    if (ast::is_signed(from->scalar)) return code_.pure(spv::OpSConvert, type, {value});
    if (ast::is_unsigned(type->scalar)) return code_.pure(spv::OpUConvert, type, {value});
    const ast::Type* wide = with_scalar(type, ast::integer_of(width, false));
    return change_signedness(type, code_.pure(spv::OpUConvert, wide, {value}));
}

}  // namespace mspglsl::spirv
