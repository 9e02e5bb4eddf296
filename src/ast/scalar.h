// The kinds of scalar, and the bits that hold a constant of each.
#pragma once

#include <cstdint>

#include "support/flags.h"

namespace mspglsl::ast {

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
constexpr unsigned scalar_count = 12;
using Scalars = Flags<Scalar, uint16_t>;

constexpr Scalars signed_integers{Scalar::Int8, Scalar::Int16, Scalar::Int32, Scalar::Int64};
constexpr Scalars unsigned_integers{Scalar::Uint8, Scalar::Uint16, Scalar::Uint32, Scalar::Uint64};
constexpr Scalars integers = signed_integers | unsigned_integers;
constexpr Scalars floats{Scalar::Float16, Scalar::Float32, Scalar::Float64};
constexpr Scalars scalars_of_8_bits{Scalar::Int8, Scalar::Uint8};
constexpr Scalars scalars_of_16_bits{Scalar::Int16, Scalar::Uint16, Scalar::Float16};
constexpr Scalars scalars_of_32_bits{Scalar::Int32, Scalar::Uint32, Scalar::Float32};
constexpr Scalars scalars_of_64_bits{Scalar::Int64, Scalar::Uint64, Scalar::Float64};

constexpr bool is_signed(Scalar scalar) { return signed_integers.has(scalar); }
constexpr bool is_unsigned(Scalar scalar) { return unsigned_integers.has(scalar); }
constexpr bool is_integer(Scalar scalar) { return integers.has(scalar); }
constexpr bool is_float(Scalar scalar) { return floats.has(scalar); }

// In bits. A bool takes 32 wherever it has a size.
inline constexpr uint8_t scalar_widths[scalar_count] = {32, 8, 8, 16, 16, 32, 32, 64, 64, 16, 32, 64};
constexpr unsigned width_of(Scalar scalar) { return scalar_widths[static_cast<unsigned>(scalar)]; }

constexpr Scalar integer_of(unsigned width, bool with_sign) {
    switch (width) {
    case 8: return with_sign ? Scalar::Int8 : Scalar::Uint8;
    case 16: return with_sign ? Scalar::Int16 : Scalar::Uint16;
    case 64: return with_sign ? Scalar::Int64 : Scalar::Uint64;
    default: return with_sign ? Scalar::Int32 : Scalar::Uint32;
    }
}

// The float, signed or unsigned kind of 32 bits.
constexpr Scalar of_32_bits(Scalar scalar) {
    return is_float(scalar) ? Scalar::Float32 : integer_of(32, is_signed(scalar));
}

// One scalar of a constant: 0 or 1 for a bool, an integer extended to 64 bits by its signedness, or a float's own
// encoding in the low bits.
using Bits = uint64_t;

// Wraps `value` to the width of the integer kind.
constexpr Bits integer_bits(Scalar scalar, uint64_t value) {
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
