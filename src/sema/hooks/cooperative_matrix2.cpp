// The rules for tensor addressing, and for the functions that work on the elements of cooperative matrices.
#include <fmt/format.h>

#include "builtins/extensions/cooperative_matrix2.h"
#include "sema/hooks/matrix_arguments.h"

namespace mspglsl::sema {

namespace {

const Expression* type_argument(const ast::BuiltinCall& call, size_t index, size_t which) {
    return call.parameter_types[index]->opaque->arguments[which];
}

const ast::Function& function_at(const ast::BuiltinCall& call, size_t index) {
    return *ast::as<ast::FunctionCall>(*call.arguments[index]).function;
}

bool has_signature(const ast::Function& function, const Type* result, std::span<const Type* const> parameters) {
    return function.return_type == result &&
           std::ranges::equal(function.parameters, parameters, [](const Variable* parameter, const Type* type) {
               return parameter->type == type &&
                      !parameter->qualifiers.flags.has_any({Qualifier::Out, Qualifier::ByReference});
           });
}

// It takes the block by reference, and the coordinates of the block and within it.
bool is_decoder(const ast::Function& function, const Type& component, bool gives_vector,
                std::optional<Bits> dimensions) {
    const Type* result = function.return_type;
    if (function.parameters.size() != 3 ||
        (gives_vector ? !result->is_any_vector() || result->element != &component : result != &component))
        return false;
    const Type* block = function.parameters[0]->type;
    const Type* coordinates = function.parameters[1]->type;
    return block->is(TypeKind::Reference) && coordinates->is_array() && coordinates->element == ast::uint_type() &&
           coordinates->length == dimensions.value_or(coordinates->length) &&
           has_signature(function, result, std::array{block, coordinates, coordinates});
}

}  // namespace

// A layout or a view is followed by so many numbers for each of its dimensions.
void check_per_dimension(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const size_t each = call.row->signature.count - 1U;
    if (const std::optional<Bits> dimensions = known_value(type_argument(call, 0, 0)))
        expect_count(rules, call, 1 + each * *dimensions);
}

void check_tensor_access(BuiltinRules& rules, const ast::BuiltinCall& call) {
    constexpr size_t layout = 3;
    expect(rules, call, 1, call.parameter_types[1]->is_array(), "an array");
    bool has_decoder = false;
    for (size_t index = layout + 1; index < call.arguments.size(); ++index) {
        if (call.parameter_types[index] != &ast::function_type) {
            expect(rules, call, index, !differ(type_argument(call, layout, 0), type_argument(call, index, 0)),
                   "a view with as many dimensions as the layout");
            continue;
        }
        const bool fits = is_decoder(function_at(call, index), *call.parameter_types[0]->element,
                                     std::exchange(has_decoder, true), known_value(type_argument(call, layout, 0)));
        expect(rules, call, index, fits,
               "a function from a buffer reference and two arrays of coordinates to the matrix's components");
    }
}

void check_reduction(BuiltinRules& rules, const ast::BuiltinCall& call) {
    using enum MatrixParameter;
    using enum MatrixUse;
    enum Mask : uint8_t { Row = 1, Column = 2, TwoByTwo = 4 };
    const Type& result = *call.parameter_types[0];
    const Type& source = *call.parameter_types[1];
    const Bits mask = *known_value(call.arguments[2]);
    const auto is_scaled = [&](MatrixParameter which, Bits factor) {
        const std::optional<Bits> reduced = known_value(parameter_of(result, which));
        const std::optional<Bits> whole = known_value(parameter_of(source, which));
        return !reduced || !whole || *reduced * factor == *whole;
    };
    const bool has_its_shape = mask == TwoByTwo
                                   ? is_scaled(Rows, 2) && is_scaled(Columns, 2)
                                   : (mask != Row || is_scaled(Rows, 1)) && (mask != Column || is_scaled(Columns, 1));
    expect(rules, call, 0,
           has_its_shape && result.scalar == source.scalar &&
               ast::same_constant_expression(*parameter_of(result, Scope), *parameter_of(source, Scope)) &&
               use_of(result) == UseAccumulator && use_of(source) == UseAccumulator,
           "an accumulator like the one that is reduced, of the size that the reduction gives");
    expect(rules, call, 2, mask >= Row && mask <= TwoByTwo, "a gl_CooperativeMatrixReduce* value");
    expect(rules, call, 3,
           has_signature(function_at(call, 3), source.element, std::array{source.element, source.element}),
           "a function that combines two components");
}

void check_per_element(BuiltinRules& rules, const ast::BuiltinCall& call) {
    const Type& matrix = *call.parameter_types[1];
    std::vector<const Type*> parameters{ast::uint_type(), ast::uint_type(), matrix.element};
    for (const Type* further : call.parameter_types.subspan(3))
        parameters.push_back(further == &matrix ? matrix.element : further);
    expect(rules, call, 0, call.parameter_types[0] == &matrix, "of the type of the matrix after it");
    expect(rules, call, 2, has_signature(function_at(call, 2), matrix.element, parameters),
           "a function of a row, a column, a component and the further arguments");
}

void check_transposition(BuiltinRules& rules, const ast::BuiltinCall& call) {
    using enum MatrixParameter;
    using enum MatrixUse;
    const Type& result = *call.parameter_types[0];
    const Type& source = *call.parameter_types[1];
    const auto agree = [&](MatrixParameter of_result, MatrixParameter of_source) {
        return !differ(parameter_of(result, of_result), parameter_of(source, of_source));
    };
    const bool may_give_a =
        builtins::opcode_of(call) != builtins::tables::cooperative_matrix2::OpCooperativeMatrixTransposeNV;
    const bool fits = agree(Scope, Scope) && agree(Rows, Columns) && agree(Columns, Rows) &&
                      use_of(source).value_or(UseAccumulator) == UseAccumulator &&
                      (use_of(result) == UseB || (may_give_a && use_of(result) != UseAccumulator));
    expect(rules, call, 0, fits,
           fmt::format("{} matrix with the rows and columns of the accumulator exchanged",
                       may_give_a ? "an A or B" : "a B"));
}

}  // namespace mspglsl::sema
