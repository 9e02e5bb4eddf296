// Folds the functions of GL_EXT_integer_dot_product.
#include "builtins/extensions/integer_dot_product.h"

#include "builtins/folding/known.h"

namespace mspglsl::builtins {
namespace {

// A scalar holds four bytes.
ast::Bits factor_of(Known argument, unsigned at) {
    if (argument.type->is_vector()) return argument.at(at);
    return ast::integer_bits(ast::integer_of(8, ast::is_signed(argument.type->scalar)), argument.at(0) >> (8 * at));
}

ast::Bits saturating_sum(ast::Scalar scalar, ast::Bits product, ast::Bits accumulator) {
    const ast::Bits addend = ast::integer_bits(scalar, product);
    const ast::Bits sum = ast::integer_bits(scalar, addend + accumulator);
    if (ast::is_unsigned(scalar)) return sum < addend ? ~ast::Bits{0} : sum;
    const bool overflows = static_cast<int64_t>((sum ^ addend) & (sum ^ accumulator)) < 0;
    const ast::Bits greatest = low_bits(ast::width_of(scalar) - 1);
    return !overflows ? sum : static_cast<int64_t>(addend) < 0 ? ~greatest : greatest;
}

}  // namespace

ast::Bits fold_integer_dot(const KnownCall& call, unsigned /*component*/) {
    const std::span<const Known> arguments = call.arguments;
    const unsigned count = arguments[0].type->is_vector() ? arguments[0].type->rows : 4U;
    ast::Bits sum = 0;
    for (unsigned at = 0; at < count; ++at) sum += factor_of(arguments[0], at) * factor_of(arguments[1], at);
    return arguments.size() == 2 ? sum : saturating_sum(call.type->scalar, sum, arguments[2].at(0));
}

}  // namespace mspglsl::builtins
