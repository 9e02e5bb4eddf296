// The rules of GL_NV_cooperative_vector and GL_QCOM_cooperative_matrix_conversion for their arguments.
#include "sema/hooks/matrix_arguments.h"

namespace mspglsl::sema {

namespace {

bool is_row_of_words(const Type& type) {
    constexpr ast::Scalars elements{Scalar::Int32, Scalar::Uint32, Scalar::Float32, Scalar::Float16};
    return type.is_array() && !type.is_unsized_array() && type.element->is_scalar() &&
           elements.has(type.element->scalar);
}

}  // namespace

void check_vector_memory(BuiltinRules& rules, const ast::BuiltinCall& call) {
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const Role role = call.row->signature.role(index);
        const Type& type = *call.parameter_types[index];
        if (role == Role::Loaded || role == Role::Stored)
            expect(rules, call, index, type.is_array() && type.element->is_scalar_or_vector(),
                   "an array of scalars or vectors");
    }
}

// The last five arguments are M, K, the layout, whether to transpose, and the stride.
void check_vector_product(BuiltinRules& rules, const ast::BuiltinCall& call) {
    constexpr Bits signed_packed = 1000491000;
    check_vector_memory(rules, call);
    const size_t rows = call.arguments.size() - 5;
    const auto length_of = [&](size_t index) { return call.parameter_types[index]->opaque->arguments.front(); };
    const std::optional<Bits> interpretation = known_value(call.arguments[2]);
    const bool may_be_packed =
        !interpretation || *interpretation == signed_packed || *interpretation == signed_packed + 1;
    constexpr ast::Scalars of_results{Scalar::Int32, Scalar::Uint32, Scalar::Float16, Scalar::Float32};
    expect(rules, call, 0, of_results.has(call.parameter_types[0]->scalar),
           "a vector of int, uint, float or float16_t");
    expect(rules, call, rows, !differ(call.arguments[rows], length_of(0)), "the length of the result");
    expect(rules, call, rows + 1, may_be_packed || !differ(call.arguments[rows + 1], length_of(1)),
           "the length of the input");
}

void check_outer_product(BuiltinRules& rules, const ast::BuiltinCall& call) {
    check_vector_memory(rules, call);
    expect(rules, call, 1, call.parameter_types[0]->scalar == call.parameter_types[1]->scalar,
           "a vector with the components of the first");
}

void check_array_cast(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const Type& from = *call.parameter_types.front();
    const Type& to = *call.parameter_types.back();
    const size_t last = call.arguments.size() - 1;
    if (!expect(rules, call, 0, is_row_of_words(from), "an array of int, uint, float or float16_t") ||
        !expect(rules, call, last, is_row_of_words(to), "an array of int, uint, float or float16_t"))
        return;
    if (last == 2) {
        expect(rules, call, last, from.element == to.element, "an array with the elements of the first");
    } else if (from.specialized_length == nullptr && to.specialized_length == nullptr) {
        expect(rules, call, last,
               from.length * width_of(from.element->scalar) == to.length * width_of(to.element->scalar),
               "an array with as many bits as the first");
    }
}

void check_matrix_row(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const size_t array = call.parameter_types[0]->is(TypeKind::Cooperative) ? 1 : 0;
    const Type& row = *call.parameter_types[array];
    const Type& matrix = *call.parameter_types[1 - array];
    using enum MatrixParameter;
    const auto parameter = [&](MatrixParameter which) { return known_value(parameter_of(matrix, which)); };
    const std::optional<MatrixUse> use = use_of(matrix);
    // An invocation holds a row, or for a B matrix a column. That of a factor has 256 bits.
    const std::optional<Bits> length = parameter(use == MatrixUse::UseB ? Rows : Columns);
    const unsigned width = width_of(matrix.scalar);
    constexpr ast::Scalars of_factors{Scalar::Int8, Scalar::Uint8, Scalar::Float16, Scalar::Float32};
    constexpr ast::Scalars of_sums{Scalar::Int32, Scalar::Uint32, Scalar::Float16, Scalar::Float32};
    const bool has_its_shape = use == MatrixUse::UseAccumulator ? of_sums.has(matrix.scalar)
                                                                : use && of_factors.has(matrix.scalar) &&
                                                                      length.value_or(256 / width) * width == 256;
    if (!expect(rules, call, 1 - array, has_its_shape && parameter(Scope) == Bits{spv::ScopeSubgroup},
                "a matrix of a subgroup: an accumulator, or a factor with 256 bits for each invocation"))
        return;
    const bool is_packed_factor = use != MatrixUse::UseAccumulator && row.element == ast::uint_type();
    const auto has_its_length = [&] {
        if (row.specialized_length != nullptr) return true;
        if (!length) return is_packed_factor && row.length == 8;
        return Bits{row.length} * width_of(row.element->scalar) == *length * width;
    };
    const bool fits =
        row.is_array() && (row.element == matrix.element || row.element == ast::uint_type()) && has_its_length();
    expect(rules, call, array, fits, "an array of uint or of the matrix's components, with the bits of one invocation");
}

}  // namespace mspglsl::sema
