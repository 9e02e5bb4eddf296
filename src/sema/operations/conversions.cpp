#include "sema/operations/conversions.h"

#include "sema/constants/double_folding.h"
#include "sema/constants/folding.h"
#include "sema/names/suggestions.h"

namespace mspglsl::sema {

using ast::Expression;
using ast::Scalar;
using ast::Type;

Expression* make_conversion(Context& context, Expression* value, const Type* type) {
    const Type& from = *value->type;
    // A reference is its address, so one that was made from a constant gives a constant back.
    if (const auto* cast = ast::try_as<ast::Conversion>(value);
        cast != nullptr && from.is(ast::TypeKind::Reference) &&
        (cast->operand->type == type || type->is(ast::TypeKind::Reference))) {
        return convert(context, cast->operand, type);
    }
    if (type->scalar == Scalar::Float64 && from.scalar == Scalar::Float32 && from.is_basic() &&
        value->kind == ast::ExpressionKind::Constant) {
        refold_as_double(context, ast::as<ast::Constant>(*value));
        return value;
    }
    auto* node = context.arena.make<ast::Conversion>(value->location, value);
    derive(*node, type, {value});
    // An operand without a precision, such as a double, must not be narrowed by the operation that it joins.
    if (node->precision == ast::Precision::None && has_precision(*type) && width_of(from.scalar) == 64 &&
        value->constness != ast::Constness::Constant) {
        node->precision = ast::Precision::High;
    }
    if (!from.is_basic() || !type->is_basic() || from.rows != type->rows) node->constness = ast::Constness::RunTime;
    if (is_float(from.scalar) != is_float(type->scalar) || from.is_matrix()) forbid_specialization(*node);
    return folded(context, *node);
}

Expression* make_implicit_conversion(Context& context, Expression* value, const Type* type) {
    if (context.conversions.allows(value->type, type)) return make_conversion(context, value, type);
    if (!value->type->is_error() && !type->is_error()) {
        context.diagnostics.error(range_of(*value), "cannot convert '{}' to '{}'{}", *value->type, *type,
                                  suggest_conversion(*value->type, *type));
    }
    return context.error_expression(value->location);
}

std::optional<Scalar> common_scalar(const Context& context, Scalar left, Scalar right) {
    if (context.conversions.allows(right, left)) return left;
    if (context.conversions.allows(left, right)) return right;
    return std::nullopt;
}

bool require_small_arithmetic(Context& context, const Type& type, Location location) {
    for (const Scalar scalar : type.scalars& ast::small_scalars) {
        const builtins::Availability& availability = builtins::scalar_row(scalar).availability;
        if (availability.allows(context.dialect)) continue;
        context.diagnostics.error(location, "computing with '{}' {}", *ast::basic_type(scalar),
                                  availability.explain(context.dialect));
        return false;
    }
    return true;
}

}  // namespace mspglsl::sema
