// Evaluates a GLSL expression three ways on the same inputs: folded, at run time, and by a reference in C++.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace mspglsl::tests::agreement {

/// The components of a scalar, vector or matrix of any type. A double holds every 32-bit integer.
using Value = std::vector<double>;

/// An integer result may be out of range, and then wraps.
using Reference = std::function<Value(const Value& x, const Value& y, const Value& z, const Value& w)>;

/// Applies a function to each component. A scalar goes with every component of the other arguments.
Reference each(double (*function)(double x, double y, double z, double w));

/// Floats are multiples of 1/16, so that the same inputs can be written as literals, and ties come up.
enum class Domain : std::uint8_t {
    Any,         ///< Floats from -4 to 4; integers of all sizes.
    NonZero,     ///< No integer is -1 either, by which the least one cannot be divided.
    NoTie,       ///< Odd multiples of 1/16.
    Positive,    ///< Floats up to 4; integers up to 15.
    BelowOne,    ///< Floats between -1 and 1; integers close to 0.
    Large,       ///< Floats above 1; integers above 15.
    Special,     ///< Also infinities and NaN.
    FloatBits,   ///< Words that are normal numbers as a float, as two halves, and as half of a double.
    Invertible,  ///< A square matrix with a heavy diagonal.
};

struct Row {
    /// Of x, y, z and w. `first` and `second` are variables of type T for `out` parameters, and `exponent` one of
    /// type I. An expression that uses one is not constant, and is only checked at run time.
    std::string expression;
    /// Such as "T(T,S)", several separated by spaces. T is each scalar and vector of the family, and S its scalar;
    /// B, I and U are the bool, int and uint types of T's size. `@` is the family's prefix, and N each size from 2
    /// to 4.
    std::string signature;
    /// Letters for float, double, int, uint and bool.
    std::string families;
    Reference reference;
    /// For each parameter; `Any` where there is none.
    std::vector<Domain> domains = {};
};

/// Throws with the first disagreement.
void check_row(const Row& row);

}  // namespace mspglsl::tests::agreement
