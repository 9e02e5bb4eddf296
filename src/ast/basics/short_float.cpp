#include "ast/basics/short_float.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mspglsl::ast {

namespace {

// The formats that have a sign, an exponent and a fraction.
class SignedFloat {
public:
    explicit SignedFloat(FloatFormat format)
        : scheme_(format.scheme),
          fraction_bits_(format.fraction_bits),
          least_exponent_(2 - (1 << (format.exponent_bits - 1))),
          sign_(Bits{1} << (format.exponent_bits + format.fraction_bits)),
          infinity_(sign_ - (Bits{1} << format.fraction_bits)) {}

    [[nodiscard]] Bits bits_of(double value) const {
        const Bits sign = std::signbit(value) ? sign_ : 0;
        if (std::isnan(value) && scheme_ == FloatScheme::Ieee)
            return sign | infinity_ | Bits{1} << (fraction_bits_ - 1);
        if (!std::isfinite(value)) return sign | overflow();
        if (value == 0) return sign;
        const int exponent = std::max(std::ilogb(value), least_exponent_);
        // The leading 1 of the significand, and a carry out of it, land in the exponent field.
        const auto significand =
            static_cast<Bits>(std::nearbyint(std::ldexp(std::abs(value), fraction_bits_ - exponent)));
        const Bits magnitude = (static_cast<Bits>(exponent - least_exponent_) << fraction_bits_) + significand;
        return sign | std::min(magnitude, overflow());
    }

    [[nodiscard]] double value_of(Bits bits) const {
        const Bits magnitude = bits & ~sign_;
        double value = std::numeric_limits<double>::quiet_NaN();
        if (magnitude == infinity_ && scheme_ == FloatScheme::Ieee) {
            value = std::numeric_limits<double>::infinity();
        } else if (magnitude < overflow() || scheme_ == FloatScheme::Finite) {
            const Bits steps = std::max<Bits>(magnitude >> fraction_bits_, 1) - 1;
            value = std::ldexp(static_cast<double>(magnitude - (steps << fraction_bits_)),
                               static_cast<int>(steps) + least_exponent_ - fraction_bits_);
        }
        return (bits & sign_) != 0 ? -value : value;
    }

private:
    [[nodiscard]] Bits overflow() const { return scheme_ == FloatScheme::Ieee ? infinity_ : sign_ - 1; }

    FloatScheme scheme_;
    int fraction_bits_;
    int least_exponent_;
    Bits sign_;
    Bits infinity_;
};

int bias_of(FloatFormat format) { return (1 << (format.exponent_bits - 1)) - 1; }
Bits all_ones(FloatFormat format) { return (Bits{1} << format.exponent_bits) - 1; }

Bits encode_power(FloatFormat format, double value) {
    if (std::isnan(value)) return all_ones(format);
    const int bias = bias_of(format);
    return static_cast<Bits>(std::clamp(std::ilogb(value), -bias, bias) + bias);
}

// The range is symmetric, so the least integer is never made.
Bits encode_fixed(FloatFormat format, double value) {
    const double steps = std::isnan(value) ? 0 : std::nearbyint(std::ldexp(value, format.fraction_bits));
    return static_cast<uint8_t>(static_cast<int8_t>(std::clamp<double>(steps, -INT8_MAX, INT8_MAX)));
}

}  // namespace

Bits encode_short_float(FloatFormat format, double value) {
    if (format.scheme == FloatScheme::ExponentOnly) return encode_power(format, value);
    return format.scheme == FloatScheme::FixedPoint ? encode_fixed(format, value) : SignedFloat(format).bits_of(value);
}

double decode_short_float(FloatFormat format, Bits bits) {
    if (format.scheme == FloatScheme::FixedPoint) return std::ldexp(static_cast<int8_t>(bits), -format.fraction_bits);
    if (format.scheme != FloatScheme::ExponentOnly) return SignedFloat(format).value_of(bits);
    if (bits == all_ones(format)) return std::numeric_limits<double>::quiet_NaN();
    return std::ldexp(1.0, static_cast<int>(bits) - bias_of(format));
}

}  // namespace mspglsl::ast
