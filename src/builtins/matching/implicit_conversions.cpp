#include "builtins/matching/implicit_conversions.h"

#include "builtins/rows/lookup.h"
#include "builtins/rows/short_names.h"

namespace mspglsl::builtins {
namespace {

constexpr ast::Extensions explicit_types{
    Extension::EXT_shader_explicit_arithmetic_types_int8,    Extension::EXT_shader_explicit_arithmetic_types_int16,
    Extension::EXT_shader_explicit_arithmetic_types_int32,   Extension::EXT_shader_explicit_arithmetic_types_int64,
    Extension::EXT_shader_explicit_arithmetic_types_float16, Extension::EXT_shader_explicit_arithmetic_types_float32,
    Extension::EXT_shader_explicit_arithmetic_types_float64};

bool is_promotion(Scalar from, Scalar to) {
    if (ast::encoded_floats.has(from)) return to == Scalar::Float32;
    return is_float(from) ? to == Scalar::Float64 : width_of(from) < 32 && to == Scalar::Int32;
}

}  // namespace

ImplicitConversions::ImplicitConversions(const ast::Dialect& dialect)
    : has_explicit_types_(dialect.extensions.has_any(explicit_types)) {
    targets_ = conversions_of_scalars();
    if (has_explicit_types_) return;
    if (dialect.es ? !dialect.has(Extension::EXT_shader_implicit_conversions) : dialect.version < 120) {
        for (unsigned from = 0; from < targets_.size(); ++from) {
            if (!ast::encoded_floats.has(static_cast<Scalar>(from))) targets_[from] = static_cast<Scalar>(from);
        }
    } else if (!dialect.es && dialect.version < 400) {
        if (!dialect.has(Extension::ARB_gpu_shader5)) targets_[static_cast<size_t>(Scalar::Int32)] -= Scalar::Uint32;
    }
}

ImplicitConversions::Lead ImplicitConversions::lead(Scalar from, Scalar first, Scalar second) const {
    if (first == second || from == second) return Lead::None;
    if (from == first) return Lead::Rank;
    const bool is_narrower_float = first == Scalar::Float32 && second == Scalar::Float64;
    if (has_explicit_types_) {
        if (is_promotion(from, first) && !is_promotion(from, second)) return Lead::Rank;
        return is_narrower_float ? Lead::TieBreak : Lead::None;
    }
    if (is_narrower_float) return Lead::Rank;
    // GL_ARB_gpu_shader_int64 itself has no such conversion.
    return from == Scalar::Uint32 && second == Scalar::Int64 ? Lead::TieBreak : Lead::None;
}

}  // namespace mspglsl::builtins
