#include "sema/state/non_finite_constants.h"

#include <cmath>
#include <limits>
#include <optional>

#include "ast/queries/operands.h"

namespace mspglsl::sema {
namespace {

// The first component that is an infinity or a NaN.
std::optional<double> non_finite_component(const ast::Constant& constant) {
    if (!is_float(constant.type->scalar)) return std::nullopt;
    for (uint32_t index = 0; index < constant.type->components; ++index) {
        const double value = float_value(constant.type->scalar, constant.at(index));
        if (!std::isfinite(value)) return value;
    }
    return std::nullopt;
}

// `1.0 / 0.0`, `-1.0 / 0.0` and `0.0 / 0.0` are how shaders spell these values, and some builds fail on any warning.
bool is_idiom(const ast::Expression& operation) {
    const auto* quotient = ast::try_as<ast::Binary>(&operation);
    if (quotient == nullptr || quotient->op != ast::BinaryOperator::Divide || !quotient->type->is_scalar())
        return false;
    const auto size_of = [](const ast::Expression* side) {
        return std::abs(float_value(side->type->scalar, ast::as<ast::Constant>(*side).at(0)));
    };
    return size_of(quotient->right) == 0 && (size_of(quotient->left) == 0 || size_of(quotient->left) == 1);
}

// A float near the largest stands for an infinity already, and code for several types converts it to a shorter one.
bool narrows_extreme(const ast::Expression& operation) {
    const auto* conversion = ast::try_as<ast::Conversion>(&operation);
    if (conversion == nullptr || conversion->operand->type != ast::float_type()) return false;
    const double value = float_value(ast::Scalar::Float32, ast::as<ast::Constant>(*conversion->operand).at(0));
    return std::abs(value) >= std::numeric_limits<float>::max() / 4;
}

// Whether the operation only passes on what an operand holds, or makes a float from its bits.
bool is_innocent(const ast::Expression& operation) {
    const auto* call = ast::try_as<ast::BuiltinCall>(&operation);
    bool passes_on = call != nullptr && !is_float(call->parameter_types[0]->scalar);
    ast::for_each_operand(operation, [&](const ast::Expression* operand) {
        passes_on = passes_on || non_finite_component(ast::as<ast::Constant>(*operand));
    });
    return passes_on;
}

}  // namespace

void NonFiniteConstants::watch(const ast::Constant& value) {
    if (non_finite_component(value)) suspects_.push_back({&value, value.origin});
}

void NonFiniteConstants::report() {
    for (const auto& [value, origin] : suspects_) {
        const std::optional<double> result = non_finite_component(*value);
        if (!result || (origin != nullptr && (is_innocent(*origin) || is_idiom(*origin) || narrows_extreme(*origin))))
            continue;
        diagnostics_.warning(value->location, "as a '{}', this constant is {}", *value->type,
                             std::isnan(*result) ? "not a number" : "infinite");
    }
    suspects_.clear();
}

}  // namespace mspglsl::sema
