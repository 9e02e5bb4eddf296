#include "ast/basics/scalar.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "ast/basics/short_float.h"

namespace mspglsl::ast {
namespace {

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
    // Processors differ in the NaN that an operation gives, and modules must not.
    if (std::isnan(value)) value = std::numeric_limits<double>::quiet_NaN();
    if (scalar == Scalar::Float32) return std::bit_cast<uint32_t>(static_cast<float>(value));
    return scalar == Scalar::Float64 ? std::bit_cast<Bits>(value) : encode_short_float(facts_of(scalar).format, value);
}

double float_value(Scalar scalar, Bits bits) {
    if (scalar == Scalar::Float32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
    return scalar == Scalar::Float64 ? std::bit_cast<double>(bits) : decode_short_float(facts_of(scalar).format, bits);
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
