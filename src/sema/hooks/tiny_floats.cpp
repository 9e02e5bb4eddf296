// The rule of GL_EXT_float_e4m3 and GL_EXT_float_e5m2 for saturated conversions.
#include "sema/hooks/arguments.h"
#include "sema/operations/parameterized_types.h"

namespace mspglsl::sema {

void check_saturated_conversion(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const Type* result = call.parameter_types[0];
    const Type* source = call.parameter_types[1];
    const auto holds_numbers = [](const Type* type) {
        return type->element != nullptr ? !type->is_array() && !type->is_matrix() && !type->scalars.empty()
                                        : type->is_scalar();
    };
    const ast::FloatFormat format = facts_of(result->scalar).format;
    const bool is_float8 = format.exponent_bits + format.fraction_bits == 7 && format.exponent_bits != 0;
    if (!expect(rules, call, 0, holds_numbers(result) && is_float8, "of floate4m3_t or floate5m2_t")) return;
    const bool fits = holds_numbers(source) && source->scalar != Scalar::Bool && source->scalar != result->scalar &&
                      (with_scalar(source, result->scalar) == result || changes_use(rules.dialect(), *source, *result));
    expect(rules, call, 1, fits, "of the same shape, with other numbers");
}

}  // namespace mspglsl::sema
