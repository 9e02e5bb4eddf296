#include "sema/operations/conversions.h"

#include "sema/constants/double_folding.h"
#include "sema/constants/folding.h"
#include "sema/names/short_names.h"
#include "sema/wording/suggestions.h"

namespace mspglsl::sema {

Expression* make_conversion(UnitState& unit, Expression* value, const Type* type) {
    const Type& from = *value->type;
    // A reference is its address, so one that was made from a constant gives a constant back.
    if (const auto* cast = ast::try_as<ast::Conversion>(value);
        cast != nullptr && from.is(ast::TypeKind::Reference) &&
        (cast->operand->type == type || type->is(ast::TypeKind::Reference))) {
        return convert(unit, cast->operand, type);
    }
    if (type->scalar == Scalar::Float64 && from.scalar == Scalar::Float32 && from.is_basic() &&
        value->kind == ast::ExpressionKind::Constant) {
        refold_as_double(unit.stage, ast::as<ast::Constant>(*value));
        return value;
    }
    auto* node = unit.arena.make<ast::Conversion>(value->location, value);
    derive(*node, type, {value});
    // An operand without a precision, such as a double, must not be narrowed by the operation that it joins.
    if (node->precision == ast::Precision::None && has_precision(*type) && width_of(from.scalar) == 64 &&
        value->constness != ast::Constness::Constant) {
        node->precision = ast::Precision::High;
    }
    if (!from.has_components() || !type->has_components() || from.rows != type->rows)
        node->constness = ast::Constness::RunTime;
    if (is_float(from.scalar) != is_float(type->scalar) || from.is_matrix() || from.is_long_vector())
        forbid_specialization(*node);
    return folded(unit.stage, *node);
}

Expression* make_implicit_conversion(UnitState& unit, Expression* value, const Type* type) {
    if (unit.conversions.allows(value->type, type)) return make_conversion(unit, value, type);
    if (!value->type->is_error() && !type->is_error()) {
        unit.diagnostics.error(range_of(*value), "cannot convert '{}' to '{}'{}", *value->type, *type,
                               suggest_conversion(*value->type, *type));
    }
    return unit.error_expression(value->location);
}

std::optional<Scalar> common_scalar(const UnitState& unit, Scalar left, Scalar right) {
    if (unit.conversions.allows(right, left)) return left;
    if (unit.conversions.allows(left, right)) return right;
    return std::nullopt;
}

bool require_small_arithmetic(UnitState& unit, const Type& type, Location location) {
    for (const Scalar scalar : type.scalars& ast::small_scalars) {
        const builtins::Availability& availability = builtins::scalar_row(scalar).availability;
        if (availability.allows(unit.dialect)) continue;
        unit.diagnostics.error(location, "computing with '{}' {}", *ast::basic_type(scalar),
                               availability.explain(unit.dialect));
        return false;
    }
    return true;
}

}  // namespace mspglsl::sema
