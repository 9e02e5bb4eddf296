#include "builtins/folding/float_calls.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "builtins/rows/short_names.h"

namespace mspglsl::builtins {
namespace {

// A float of some kind. One operation in double precision, rounded to a narrower kind, is exactly that kind's own.
class Real {
public:
    Real() = default;
    Real(Scalar kind, double value) : value_(ast::float_value(kind, ast::float_bits(kind, value))), kind_(kind) {}

    [[nodiscard]] double value() const { return value_; }
    [[nodiscard]] ast::Bits bits() const { return ast::float_bits(kind_, value_); }
    [[nodiscard]] Scalar kind() const { return kind_; }
    [[nodiscard]] Real with(double value) const { return {kind_, value}; }

    Real operator-() const { return with(-value_); }
    Real operator+(Real other) const { return with(value_ + other.value_); }
    Real operator-(Real other) const { return with(value_ - other.value_); }
    Real operator*(Real other) const { return with(value_ * other.value_); }
    Real operator/(Real other) const { return with(value_ / other.value_); }

private:
    double value_ = 0;
    Scalar kind_ = Scalar::Float32;
};

// A scalar, a vector, or a matrix by columns.
struct Reals {
    std::array<Real, 16> items;
    unsigned size = 0;

    // A scalar stands for every component.
    Real operator[](size_t index) const { return items[size == 1 ? 0 : index]; }
    void push_back(Real item) { items[size++] = item; }
};

template <class Component>
Reals generate(unsigned size, Component component) {
    Reals result;
    for (unsigned index = 0; index < size; ++index) result.push_back(component(index));
    return result;
}

Reals single(Real value) { return {{value}, 1}; }

// These two prefer a number to a NaN: GLSL allows either, and -fnan-clamp asks for that.
Real minimum(Real x, Real y) { return std::isnan(x.value()) || y.value() < x.value() ? y : x; }
Real maximum(Real x, Real y) { return std::isnan(x.value()) || x.value() < y.value() ? y : x; }
Real clamp(Real x, Real least, Real most) { return minimum(maximum(x, least), most); }

Real fused_multiply_add(Real x, Real y, Real z) {
    // The sum in double precision could be rounded twice.
    if (x.kind() != Scalar::Float32) return x.with(std::fma(x.value(), y.value(), z.value()));
    return x.with(
        std::fma(static_cast<float>(x.value()), static_cast<float>(y.value()), static_cast<float>(z.value())));
}

Real smooth_step(Real from, Real to, Real x) {
    const Real t = clamp((x - from) / (to - from), x.with(0), x.with(1));
    return t * t * (x.with(3) - x.with(2) * t);
}

double apply(uint32_t instruction, double x, double y) {
    switch (instruction) {
    case GLSLstd450Radians: return x * (std::numbers::pi / 180);
    case GLSLstd450Degrees: return x * (180 / std::numbers::pi);
    case GLSLstd450Sin: return std::sin(x);
    case GLSLstd450Cos: return std::cos(x);
    case GLSLstd450Tan: return std::tan(x);
    case GLSLstd450Asin: return std::asin(x);
    case GLSLstd450Acos: return std::acos(x);
    case GLSLstd450Atan: return std::atan(x);
    case GLSLstd450Atan2: return std::atan2(x, y);
    case GLSLstd450Sinh: return std::sinh(x);
    case GLSLstd450Cosh: return std::cosh(x);
    case GLSLstd450Tanh: return std::tanh(x);
    case GLSLstd450Asinh: return std::asinh(x);
    case GLSLstd450Acosh: return std::acosh(x);
    case GLSLstd450Atanh: return std::atanh(x);
    case GLSLstd450Pow: return std::pow(x, y);
    case GLSLstd450Exp: return std::exp(x);
    case GLSLstd450Log: return std::log(x);
    case GLSLstd450Exp2: return std::exp2(x);
    case GLSLstd450Log2: return std::log2(x);
    case GLSLstd450Sqrt: return std::sqrt(x);
    case GLSLstd450InverseSqrt: return 1 / std::sqrt(x);
    case GLSLstd450FAbs: return std::abs(x);
    case GLSLstd450FSign: return x > 0 ? 1 : x < 0 ? -1 : 0;
    case GLSLstd450Floor: return std::floor(x);
    case GLSLstd450Trunc: return std::trunc(x);
    case GLSLstd450Ceil: return std::ceil(x);
    case GLSLstd450Fract: return x - std::floor(x);
    case GLSLstd450Step: return y < x ? 0 : 1;
    case GLSLstd450Ldexp: return std::ldexp(x, static_cast<int>(y));
    // `round` may take a half either way, and devices take it to the even neighbour.
    case GLSLstd450Round:
    case GLSLstd450RoundEven: return std::nearbyint(x);
    default: assert(false); return 0;
    }
}

Real apply_std450(uint32_t instruction, Real x, Real y, Real z) {
    switch (instruction) {
    case GLSLstd450FMin: return minimum(x, y);
    case GLSLstd450FMax: return maximum(x, y);
    case GLSLstd450FClamp: return clamp(x, y, z);
    case GLSLstd450FMix: return x * (x.with(1) - z) + y * z;
    case GLSLstd450SmoothStep: return smooth_step(x, y, z);
    case GLSLstd450Fma: return fused_multiply_add(x, y, z);
    default: return x.with(apply(instruction, x.value(), y.value()));
    }
}

Real dot(const Reals& x, const Reals& y) {
    Real sum = x[0] * y[0];
    for (unsigned index = 1; index < x.size; ++index) sum = sum + x[index] * y[index];
    return sum;
}

Real square_root(Real x) { return x.with(std::sqrt(x.value())); }
Real length(const Reals& x) { return x.size == 1 ? x[0].with(std::abs(x[0].value())) : square_root(dot(x, x)); }

Reals refract(const Reals& incident, const Reals& normal, Real ratio) {
    const Real cosine = dot(normal, incident);
    const Real k = ratio.with(1) - ratio * ratio * (ratio.with(1) - cosine * cosine);
    return generate(incident.size, [&](unsigned index) {
        return k.value() < 0 ? k.with(0) : ratio * incident[index] - (ratio * cosine + square_root(k)) * normal[index];
    });
}

Real determinant(const Reals& matrix, unsigned order);

Real cofactor(const Reals& matrix, unsigned order, unsigned column, unsigned row) {
    Reals minor;
    for (unsigned index = 0; index < matrix.size; ++index) {
        if (index / order != column && index % order != row) minor.push_back(matrix[index]);
    }
    const Real value = determinant(minor, order - 1);
    return (column + row) % 2 == 0 ? value : -value;
}

Real determinant(const Reals& matrix, unsigned order) {
    if (order == 1) return matrix[0];
    return dot(generate(order, [&](unsigned row) { return cofactor(matrix, order, 0, row); }), matrix);
}

// The operands, and the shape of the first.
struct Operands {
    Reals x, y, z;
    unsigned rows = 0;
    unsigned columns = 0;
};

Reals evaluate_std450(uint32_t instruction, const Operands& operands, unsigned size) {
    const Reals& x = operands.x;
    const Reals& y = operands.y;
    const Reals& z = operands.z;
    const unsigned order = operands.rows;
    switch (instruction) {
    case GLSLstd450Length: return single(length(x));
    case GLSLstd450Distance: return single(length(generate(x.size, [&](unsigned at) { return x[at] - y[at]; })));
    case GLSLstd450Normalize: return generate(size, [&](unsigned at) { return x[at] / length(x); });
    case GLSLstd450FaceForward:
        return generate(size, [&](unsigned at) { return dot(z, y).value() < 0 ? x[at] : -x[at]; });
    case GLSLstd450Reflect:
        return generate(size, [&](unsigned at) { return x[at] - x[0].with(2) * dot(y, x) * y[at]; });
    case GLSLstd450Refract: return refract(x, y, z[0]);
    case GLSLstd450Determinant: return single(determinant(x, order));
    case GLSLstd450Cross:
        return generate(
            size, [&](unsigned at) { return x[(at + 1) % 3] * y[(at + 2) % 3] - y[(at + 1) % 3] * x[(at + 2) % 3]; });
    case GLSLstd450MatrixInverse:
        return generate(size, [&, whole = determinant(x, order)](unsigned at) {
            return cofactor(x, order, at % order, at / order) / whole;
        });
    default: return generate(size, [&](unsigned at) { return apply_std450(instruction, x[at], y[at], z[at]); });
    }
}

Reals evaluate(const KnownCall& call, const Operands& operands) {
    const Reals& x = operands.x;
    const Reals& y = operands.y;
    const unsigned size = call.type->components;
    const uint32_t opcode = call.opcode();
    if (call.lowering.family == Family::Std450) return evaluate_std450(opcode, operands, size);
    const unsigned rows = operands.rows;
    const unsigned columns = operands.columns;
    switch (opcode) {
    case spv::OpDot: return single(dot(x, y));
    case spv::OpFMul: return generate(size, [&](unsigned at) { return x[at] * y[at]; });
    case spv::OpOuterProduct: return generate(size, [&](unsigned at) { return x[at % rows] * y[at / rows]; });
    case spv::OpTranspose: return generate(size, [&](unsigned at) { return x[at % columns * rows + at / columns]; });
    default:
        assert(opcode == spv::OpFMod);
        return generate(size,
                        [&](unsigned at) { return x[at] - y[at] * x[0].with(std::floor((x[at] / y[at]).value())); });
    }
}

Reals read(const KnownCall& call, size_t index) {
    if (index >= call.arguments.size()) return single({});
    const Known constant = call.arguments[index];
    return generate(constant.type->components, [&](unsigned at) {
        // A double holds any float, and the integer exponents of `ldexp` too.
        const ast::Bits bits = ast::convert_bits(constant.type->scalar, Scalar::Float64, constant.at(at));
        return Real(ast::is_float(constant.type->scalar) ? constant.type->scalar : Scalar::Float64,
                    ast::float_value(Scalar::Float64, bits));
    });
}

}  // namespace

void fold_floats(const KnownCall& call, std::span<ast::Bits> result) {
    const ast::Type& first = *call.arguments[0].type;
    const Reals values = evaluate(call, {read(call, 0), read(call, 1), read(call, 2), first.rows, first.columns});
    for (size_t index = 0; index < result.size(); ++index) result[index] = values[index].bits();
}

}  // namespace mspglsl::builtins
