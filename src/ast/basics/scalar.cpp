#include "ast/basics/scalar.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace mspglsl::ast {
namespace {

// A float format that C++ has no type for.
class ShortFloat {
public:
    explicit ShortFloat(FloatFormat format)
        : fraction_bits_(format.fraction_bits),
          least_exponent_(2 - (1 << (format.exponent_bits - 1))),
          sign_(Bits{1} << (format.exponent_bits + format.fraction_bits)),
          infinity_(sign_ - (Bits{1} << format.fraction_bits)) {}

    [[nodiscard]] Bits bits_of(double value) const {
        const Bits sign = std::signbit(value) ? sign_ : 0;
        if (std::isnan(value)) return sign | infinity_ | Bits{1} << (fraction_bits_ - 1);
        if (std::isinf(value)) return sign | infinity_;
        if (value == 0) return sign;
        const int exponent = std::max(std::ilogb(value), least_exponent_);
        // The leading 1 of the significand, and a carry out of it, land in the exponent field.
        const auto significand =
            static_cast<Bits>(std::nearbyint(std::ldexp(std::abs(value), fraction_bits_ - exponent)));
        const Bits magnitude = (static_cast<Bits>(exponent - least_exponent_) << fraction_bits_) + significand;
        return sign | std::min(magnitude, infinity_);
    }

    [[nodiscard]] double value_of(Bits bits) const {
        const Bits magnitude = bits & ~sign_;
        double value = std::numeric_limits<double>::quiet_NaN();
        if (magnitude == infinity_) {
            value = std::numeric_limits<double>::infinity();
        } else if (magnitude < infinity_) {
            const Bits steps = std::max<Bits>(magnitude >> fraction_bits_, 1) - 1;
            value = std::ldexp(static_cast<double>(magnitude - (steps << fraction_bits_)),
                               static_cast<int>(steps) + least_exponent_ - fraction_bits_);
        }
        return (bits & sign_) != 0 ? -value : value;
    }

private:
    int fraction_bits_;
    int least_exponent_;
    Bits sign_;
    Bits infinity_;
};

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
    if (to == Scalar::Float64) return std::bit_cast<Bits>(static_cast<double>(value));
    // For a short float, the bits that a double lacks count only as to whether any is set.
    constexpr Integer low_bits = 0xfff;
    const bool is_long = std::abs(static_cast<double>(value)) >= 0x1p53;
    const Integer sticky = is_long && (value & low_bits) != 0 ? (value & ~low_bits) | (low_bits + 1) : value;
    return float_bits(to, static_cast<double>(sticky));
}

}  // namespace

Bits float_bits(Scalar scalar, double value) {
    if (scalar == Scalar::Float32) return std::bit_cast<uint32_t>(static_cast<float>(value));
    return scalar == Scalar::Float64 ? std::bit_cast<Bits>(value) : ShortFloat(facts_of(scalar).format).bits_of(value);
}

double float_value(Scalar scalar, Bits bits) {
    if (scalar == Scalar::Float32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
    return scalar == Scalar::Float64 ? std::bit_cast<double>(bits) : ShortFloat(facts_of(scalar).format).value_of(bits);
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
