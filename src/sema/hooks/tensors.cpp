// The rules of GL_ARM_tensors.
#include "sema/hooks/arguments.h"

namespace mspglsl::sema {

void check_tensor_size(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const std::optional<Bits> rank = known_value(call.parameter_types[0]->opaque->arguments.front());
    expect(rules, call, 1, !rank || known_value(call.arguments[1]).value_or(0) < *rank, "less than the tensor's rank");
}

// The arguments are the tensor, the coordinates, the data, the operands and the value for what is out of bounds.
void check_tensor_transfer(BuiltinRules& rules, const ast::BuiltinCall& call) {
    constexpr Bits has_outside_value = 2;
    const bool reads = call.row->signature.role(2) == Role::Out;
    const Type& tensor = *call.parameter_types[0];
    const Type& coordinates = *call.parameter_types[1];
    const Type& data = *call.parameter_types[2];
    const Type* element = ast::basic_type(tensor.scalar);
    expect(rules, call, 0,
           !place_qualifiers(*call.arguments[0]).has(reads ? Qualifier::WriteOnly : Qualifier::ReadOnly),
           reads ? "a tensor that is not 'writeonly'" : "a tensor that is not 'readonly'");
    const bool has_rank =
        coordinates.length == known_value(tensor.opaque->arguments.front()).value_or(coordinates.length);
    expect(rules, call, 1, coordinates.is_array() && coordinates.element == ast::uint_type() && has_rank,
           "an array with a uint for each dimension");
    expect(rules, call, 2, &data == element || (data.is_array() && data.element == element),
           "an element of the tensor, or an array of them");
    if (call.arguments.size() == 3) return;
    const Bits operands = *known_value(call.arguments[3]);
    if (!expect(rules, call, 3, operands < (reads ? 2 * has_outside_value : has_outside_value),
                "a set of the gl_TensorOperands* values that it takes"))
        return;
    if (expect_count(rules, call, (operands & has_outside_value) != 0 ? 5 : 4) && call.arguments.size() == 5)
        expect(rules, call, 4, call.parameter_types[4] == element, "an element of the tensor");
}

}  // namespace mspglsl::sema
