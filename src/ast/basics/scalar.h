// The kinds of scalar, and the bits that hold a constant of each.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>

#include "support/containers/flags.h"

namespace mspglsl::ast {

// Those that the phases know by name. The registry numbers the floats that extensions add after them.
enum class Scalar : uint8_t {
    Bool,
    Int8,
    Uint8,
    Int16,
    Uint16,
    Int32,
    Uint32,
    Int64,
    Uint64,
    Float16,
    Float32,
    Float64
};
constexpr Scalar last_named_scalar = Scalar::Float64;
constexpr unsigned scalar_capacity = 24;
using Scalars = Flags<Scalar, static_cast<Scalar>(scalar_capacity - 1)>;

constexpr Scalars signed_integers{Scalar::Int8, Scalar::Int16, Scalar::Int32, Scalar::Int64};
constexpr Scalars unsigned_integers{Scalar::Uint8, Scalar::Uint16, Scalar::Uint32, Scalar::Uint64};
constexpr Scalars integers = signed_integers | unsigned_integers;
constexpr Scalars floats{Scalar::Float16, Scalar::Float32, Scalar::Float64};
// Such as bfloat16_t. Each has fewer than 32 bits.
constexpr Scalars encoded_floats = Scalars::all() - integers - floats - Scalar::Bool;
// A shader may store these without being able to compute with them.
constexpr Scalars small_scalars{Scalar::Int8, Scalar::Uint8, Scalar::Int16, Scalar::Uint16, Scalar::Float16};
constexpr Scalars scalars_below_32_bits = small_scalars | encoded_floats;
constexpr Scalars scalars_of_32_bits{Scalar::Int32, Scalar::Uint32, Scalar::Float32};
constexpr Scalars scalars_of_64_bits{Scalar::Int64, Scalar::Uint64, Scalar::Float64};

constexpr bool is_signed(Scalar scalar) { return signed_integers.has(scalar); }
constexpr bool is_unsigned(Scalar scalar) { return unsigned_integers.has(scalar); }
constexpr bool is_integer(Scalar scalar) { return integers.has(scalar); }
constexpr bool is_float(Scalar scalar) { return (floats | encoded_floats).has(scalar); }

enum class FloatScheme : uint8_t {
    Ieee,          // a sign bit, an exponent and a fraction, with infinities and NaNs
    NoInfinity,    // likewise, but the greatest magnitude is the only NaN, and what overflows becomes it
    Finite,        // likewise, but every pattern is a number, and what overflows saturates
    ExponentOnly,  // an unsigned power of two; all ones is a NaN
    FixedPoint,    // a signed integer that counts steps of 2^-fraction_bits
};

struct FloatFormat {
    uint8_t exponent_bits = 0;
    uint8_t fraction_bits = 0;
    FloatScheme scheme = FloatScheme::Ieee;
};

struct ScalarFacts {
    std::string_view name;
    std::string_view prefix;  // of its vectors, matrices and images
    uint8_t width = 0;        // in bits; a bool takes 32 wherever it has a size
    FloatFormat format{};
};

struct ScalarTable {
    std::array<ScalarFacts, scalar_capacity> by_kind;
    Scalars of_8_bits;
    Scalars of_16_bits;
};

// The registry in src/builtins defines it, from the rows of the scalars.
extern const ScalarTable scalar_table;

inline const ScalarFacts& facts_of(Scalar scalar) { return scalar_table.by_kind[static_cast<size_t>(scalar)]; }
inline unsigned width_of(Scalar scalar) { return facts_of(scalar).width; }

inline unsigned bytes_of(Scalar scalar) { return (width_of(scalar) + 7) / 8; }

constexpr Scalar integer_of(unsigned width, bool with_sign) {
    if (width == 8) return with_sign ? Scalar::Int8 : Scalar::Uint8;
    if (width == 16) return with_sign ? Scalar::Int16 : Scalar::Uint16;
    if (width == 32) return with_sign ? Scalar::Int32 : Scalar::Uint32;
    assert(width == 64);
    return with_sign ? Scalar::Int64 : Scalar::Uint64;
}

// The float, signed or unsigned kind of 32 bits.
constexpr Scalar of_32_bits(Scalar scalar) {
    return is_float(scalar) ? Scalar::Float32 : integer_of(32, is_signed(scalar));
}

// One scalar of a constant: 0 or 1 for a bool, an integer extended to 64 bits by its signedness, or a float's own
// encoding in the low bits.
using Bits = uint64_t;

// Wraps `value` to the width of the integer kind.
inline Bits integer_bits(Scalar scalar, uint64_t value) {
    const unsigned unused = 64 - width_of(scalar);
    return is_signed(scalar) ? static_cast<Bits>(static_cast<int64_t>(value << unused) >> unused)
                             : value << unused >> unused;
}

// Rounds `value` to the nearest of the float kind.
Bits float_bits(Scalar scalar, double value);
double float_value(Scalar scalar, Bits bits);

// What the constructor `to(x)` gives. Floats that the integer cannot hold, for which GLSL defines nothing, saturate.
Bits convert_bits(Scalar from, Scalar to, Bits bits);

}  // namespace mspglsl::ast
