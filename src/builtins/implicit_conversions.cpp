#include "builtins/implicit_conversions.h"

namespace mspglsl::builtins {
namespace {

using ast::Scalar;
using enum ast::Extension;

constexpr ast::Extensions explicit_types{
    EXT_shader_explicit_arithmetic_types_int8,    EXT_shader_explicit_arithmetic_types_int16,
    EXT_shader_explicit_arithmetic_types_int32,   EXT_shader_explicit_arithmetic_types_int64,
    EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types_float32,
    EXT_shader_explicit_arithmetic_types_float64};

// A number converts to any kind that is at least as wide and comes later in Scalar's order.
constexpr std::array<ast::Scalars, ast::scalar_count> all_conversions() {
    std::array<ast::Scalars, ast::scalar_count> targets{Scalar::Bool};
    for (unsigned from = 1; from < ast::scalar_count; ++from) {
        for (unsigned to = from; to < ast::scalar_count; ++to) {
            const auto target = static_cast<Scalar>(to);
            if (width_of(target) >= width_of(static_cast<Scalar>(from))) targets[from] |= target;
        }
    }
    return targets;
}

bool is_promotion(Scalar from, Scalar to) {
    return is_float(from) ? to == Scalar::Float64 : width_of(from) < 32 && to == Scalar::Int32;
}

}  // namespace

ImplicitConversions::ImplicitConversions(const ast::Dialect& dialect)
    : has_explicit_types_(dialect.extensions.has_any(explicit_types)) {
    constexpr auto all = all_conversions();
    targets_ = all;
    if (has_explicit_types_) return;
    if (dialect.es && !dialect.has(EXT_shader_implicit_conversions)) {
        for (unsigned from = 0; from < ast::scalar_count; ++from) targets_[from] = static_cast<Scalar>(from);
    } else if (!dialect.es && dialect.version < 400) {
        if (!dialect.has(ARB_gpu_shader5)) targets_[static_cast<size_t>(Scalar::Int32)] -= Scalar::Uint32;
    }
}

bool ImplicitConversions::is_better(Scalar from, Scalar first, Scalar second) const {
    if (first == second || from == second) return false;
    if (from == first) return true;
    if (has_explicit_types_ && is_promotion(from, first) != is_promotion(from, second))
        return is_promotion(from, first);
    return first == Scalar::Float32 && second == Scalar::Float64;
}

}  // namespace mspglsl::builtins
