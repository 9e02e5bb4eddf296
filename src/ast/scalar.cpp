#include "ast/scalar.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace mspglsl::ast {
namespace {

constexpr Bits half_sign = 0x8000;
constexpr Bits half_infinity = 0x7c00;
constexpr Bits half_nan = 0x7e00;
constexpr int half_fraction_bits = 10;
constexpr int half_least_exponent = -14;

Bits half_bits(double value) {
    const Bits sign = std::signbit(value) ? half_sign : 0;
    if (std::isnan(value)) return sign | half_nan;
    if (std::isinf(value)) return sign | half_infinity;
    if (value == 0) return sign;
    const int exponent = std::max(std::ilogb(value), half_least_exponent);
    // The leading 1 of the significand, and a carry out of it, land in the exponent field.
    const auto significand =
        static_cast<Bits>(std::nearbyint(std::ldexp(std::abs(value), half_fraction_bits - exponent)));
    const Bits magnitude = (static_cast<Bits>(exponent - half_least_exponent) << half_fraction_bits) + significand;
    return sign | std::min(magnitude, half_infinity);
}

double half_value(Bits bits) {
    const Bits magnitude = bits & ~half_sign;
    double value = std::numeric_limits<double>::quiet_NaN();
    if (magnitude == half_infinity) {
        value = std::numeric_limits<double>::infinity();
    } else if (magnitude < half_infinity) {
        const Bits steps = std::max<Bits>(magnitude >> half_fraction_bits, 1) - 1;
        value = std::ldexp(static_cast<double>(magnitude - (steps << half_fraction_bits)),
                           static_cast<int>(steps) + half_least_exponent - half_fraction_bits);
    }
    return (bits & half_sign) != 0 ? -value : value;
}

Bits float_to_integer(double value, Scalar to) {
    if (std::isnan(value)) return 0;
    const unsigned width = width_of(to);
    const double half_range = std::ldexp(1.0, static_cast<int>(width) - 1);
    const uint64_t top_bit = uint64_t{1} << (width - 1);
    if (value <= -half_range) return integer_bits(to, top_bit);
    if (value < 0) return integer_bits(to, static_cast<uint64_t>(static_cast<int64_t>(value)));
    if (is_signed(to) && value >= half_range) return top_bit - 1;
    return value >= 2 * half_range ? integer_bits(to, ~uint64_t{0}) : static_cast<uint64_t>(value);
}

template <class Integer>
Bits integer_to_float(Integer value, Scalar to) {
    // Going through double would round a 64-bit integer twice.
    if (to == Scalar::Float32) return std::bit_cast<uint32_t>(static_cast<float>(value));
    return float_bits(to, static_cast<double>(value));
}

}  // namespace

Bits float_bits(Scalar scalar, double value) {
    if (scalar == Scalar::Float32) return std::bit_cast<uint32_t>(static_cast<float>(value));
    return scalar == Scalar::Float64 ? std::bit_cast<Bits>(value) : half_bits(value);
}

double float_value(Scalar scalar, Bits bits) {
    if (scalar == Scalar::Float32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
    return scalar == Scalar::Float64 ? std::bit_cast<double>(bits) : half_value(bits);
}

Bits convert_bits(Scalar from, Scalar to, Bits bits) {
    if (from == to) return bits;
    if (is_float(from)) {
        const double value = float_value(from, bits);
        if (to == Scalar::Bool) return value != 0 ? 1 : 0;
        return is_float(to) ? float_bits(to, value) : float_to_integer(value, to);
    }
    if (to == Scalar::Bool) return bits != 0 ? 1 : 0;
    if (is_integer(to)) return integer_bits(to, bits);
    return is_signed(from) ? integer_to_float(static_cast<int64_t>(bits), to) : integer_to_float(bits, to);
}

}  // namespace mspglsl::ast
