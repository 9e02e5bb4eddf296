#include "spirv/module/marks.h"

#include "support/base/compiler_extras.h"

namespace mspglsl::spirv {

Marks marks_of(const ast::Type* type, ast::Precision precision) {
    if (!ast::is_below_highp(precision)) return {};
    const ast::Type* inner = type->innermost();
    const bool has_precision =
        inner->is(ast::TypeKind::Image) ||
        (inner->is_basic() && inner->scalar != ast::Scalar::Bool && ast::width_of(inner->scalar) == 32);
    return has_precision ? Marks(Mark::RelaxedPrecision) : Marks();
}

MSPGLSL_OUTLINED Marks stated_marks_of(const ast::Expression& expression) {
    const ast::Type* type = expression.type;
    Marks marks = marks_of(type, expression.precision);
    if (expression.traits.has(ast::Trait::Precise) && ast::is_float(type->scalar)) marks |= Mark::NoContraction;
    // Only what may go on to select a descriptor needs it.
    if (expression.traits.has(ast::Trait::NonUniform) && type->is_integer_scalar()) marks |= Mark::NonUniform;
    return marks;
}

}  // namespace mspglsl::spirv
