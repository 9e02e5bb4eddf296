// Each built-in function and operator, over its types: the folded result, the result at run time and C++ agree.
#include "harness/generator/agreement.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "harness/fixtures/require.h"

namespace mspglsl::tests::agreement {
namespace {

// The reference for a function that works on each component by itself.
#define EACH(result)                                                                         \
    each([]([[maybe_unused]] double x, [[maybe_unused]] double y, [[maybe_unused]] double z, \
            [[maybe_unused]] double w) -> double { return (result); })
#define WHOLE(...)                                                                                        \
    []([[maybe_unused]] const Value& x, [[maybe_unused]] const Value& y, [[maybe_unused]] const Value& z, \
       const Value&) -> Value { return __VA_ARGS__; }

using enum Domain;

void require_agreement(const std::vector<Row>& rows) {
    Report report;
    for (const Row& row : rows) report.attempt(row.expression + " as " + row.signature, [&] { check_row(row); });
    require_success(report);
}

std::uint32_t bits(double integer) { return static_cast<std::uint32_t>(static_cast<std::int64_t>(integer)); }
double clamped(double x, double low, double high) { return std::min(std::max(x, low), high); }
double hermite(double t) { return t * t * (3 - 2 * t); }
std::uint32_t low_bits(double count) { return (1U << bits(count)) - 1; }

double sign_extended(std::uint32_t field, double width) {
    return width > 0 && (field >> (bits(width) - 1)) != 0 ? field - std::exp2(width) : field;
}

double reversed(std::uint32_t word) {
    std::uint32_t result = 0;
    for (int k = 0; k < 32; ++k, word >>= 1U) result = (result << 1U) | (word & 1U);
    return result;
}

double exponent_of(double x) { return x == 0 ? 0 : std::floor(std::log2(std::abs(x))) + 1; }

double dot(const Value& x, const Value& y) {
    double sum = 0;
    for (std::size_t k = 0; k < x.size(); ++k) sum += x[k] * y[k];
    return sum;
}

// a x + b y
Value combine(double a, const Value& x, double b, const Value& y) {
    Value sum;
    for (std::size_t k = 0; k < x.size(); ++k) sum.push_back(a * x[k] + b * y[k]);
    return sum;
}

double length(const Value& x) { return std::sqrt(dot(x, x)); }

Value refracted(const Value& ray, const Value& normal, double ratio) {
    const double cosine = dot(normal, ray);
    const double k = 1 - ratio * ratio * (1 - cosine * cosine);
    return k < 0 ? Value(ray.size()) : combine(ratio, ray, -(ratio * cosine + std::sqrt(k)), normal);
}

// Matrices are stored column by column; `inner` is the number of columns of x.
Value product(const Value& x, const Value& y, std::size_t inner) {
    const std::size_t rows = x.size() / inner;
    Value result(rows * (y.size() / inner));
    for (std::size_t k = 0; k < result.size(); ++k) {
        for (std::size_t n = 0; n < inner; ++n) result[k] += x[n * rows + k % rows] * y[k / rows * inner + n];
    }
    return result;
}

Value transposed(const Value& x, std::size_t columns) {
    Value result;
    for (std::size_t k = 0; k < x.size(); ++k) result.push_back(x[k % columns * (x.size() / columns) + k / columns]);
    return result;
}

std::size_t side_of(const Value& square) { return static_cast<std::size_t>(std::sqrt(square.size())); }

double determinant(const Value& x);

double cofactor(const Value& x, std::size_t column, std::size_t row) {
    Value minor;
    for (std::size_t k = 0; k < x.size(); ++k) {
        if (k / side_of(x) != column && k % side_of(x) != row) minor.push_back(x[k]);
    }
    return (column + row) % 2 == 0 ? determinant(minor) : -determinant(minor);
}

double determinant(const Value& x) {
    double sum = x.empty() ? 1 : 0;
    for (std::size_t row = 0; row < side_of(x); ++row) sum += x[row] * cofactor(x, 0, row);
    return sum;
}

Value inverse(const Value& x) {
    Value result;
    for (std::size_t k = 0; k < x.size(); ++k)
        result.push_back(cofactor(x, k % side_of(x), k / side_of(x)) / determinant(x));
    return result;
}

Value pack_normalized(const Value& x, double lowest) {
    const double width = 32.0 / static_cast<double>(x.size());
    const double scale = low_bits(lowest < 0 ? width - 1 : width);
    std::uint32_t word = 0;
    for (std::size_t k = 0; k < x.size(); ++k) {
        word |= (bits(std::round(clamped(x[k], lowest, 1) * scale)) & low_bits(width)) << (k * bits(width));
    }
    return {static_cast<double>(word)};
}

Value unpack_normalized(double word, std::uint32_t width, bool is_signed) {
    Value result;
    for (std::uint32_t shift = 0; shift < 32; shift += width) {
        const std::uint32_t field = (bits(word) >> shift) & low_bits(width);
        result.push_back(is_signed ? std::max(sign_extended(field, width) / low_bits(width - 1), -1.0)
                                   : field / static_cast<double>(low_bits(width)));
    }
    return result;
}

// Both are right for normal numbers that a half holds exactly.
double to_half(double x) {
    const double exponent = exponent_of(x) - 1;
    return (x < 0 ? 0x8000 : 0) + (exponent + 14) * 1024 + std::abs(x) / std::exp2(exponent) * 1024;
}

double from_half(std::uint32_t half) {
    return ((half & 0x8000U) != 0 ? -1.0 : 1.0) * ((half & 1023U) + 1024) * std::exp2(((half >> 10U) & 31U) - 25.0);
}

}  // namespace

TEST_CASE("angles and exponentials", "[functions]") {
    require_agreement({
        {"radians(x)", "T(T)", "f", EACH(x * std::numbers::pi / 180)},
        {"degrees(x)", "T(T)", "f", EACH(x * 180 / std::numbers::pi)},
        {"sin(x)", "T(T)", "f", EACH(std::sin(x))},
        {"cos(x)", "T(T)", "f", EACH(std::cos(x))},
        {"tan(x)", "T(T)", "f", EACH(std::tan(x)), {BelowOne}},
        {"asin(x)", "T(T)", "f", EACH(std::asin(x)), {BelowOne}},
        {"acos(x)", "T(T)", "f", EACH(std::acos(x)), {BelowOne}},
        {"atan(x)", "T(T)", "f", EACH(std::atan(x))},
        {"atan(x, y)", "T(T,T)", "f", EACH(std::atan2(x, y)), {NoTie, NoTie}},
        {"sinh(x)", "T(T)", "f", EACH(std::sinh(x))},
        {"cosh(x)", "T(T)", "f", EACH(std::cosh(x))},
        {"tanh(x)", "T(T)", "f", EACH(std::tanh(x))},
        {"asinh(x)", "T(T)", "f", EACH(std::asinh(x))},
        {"acosh(x)", "T(T)", "f", EACH(std::acosh(x)), {Large}},
        {"atanh(x)", "T(T)", "f", EACH(std::atanh(x)), {BelowOne}},
        {"pow(x, y)", "T(T,T)", "f", EACH(std::pow(x, y)), {Positive}},
        {"exp(x)", "T(T)", "f", EACH(std::exp(x))},
        {"log(x)", "T(T)", "f", EACH(std::log(x)), {Positive}},
        {"exp2(x)", "T(T)", "f", EACH(std::exp2(x))},
        {"log2(x)", "T(T)", "f", EACH(std::log2(x)), {Positive}},
        {"sqrt(x)", "T(T)", "fd", EACH(std::sqrt(x)), {Positive}},
        {"inversesqrt(x)", "T(T)", "fd", EACH(1 / std::sqrt(x)), {Positive}},
    });
}

TEST_CASE("common functions", "[functions]") {
    require_agreement({
        {"abs(x)", "T(T)", "fdi", EACH(std::abs(x))},
        {"sign(x)", "T(T)", "fdi", EACH((x > 0) - (x < 0))},
        {"floor(x)", "T(T)", "fd", EACH(std::floor(x))},
        {"trunc(x)", "T(T)", "fd", EACH(std::trunc(x))},
        {"round(x)", "T(T)", "fd", EACH(std::round(x)), {NoTie}},
        {"roundEven(x)", "T(T)", "fd", EACH(std::nearbyint(x))},
        {"ceil(x)", "T(T)", "fd", EACH(std::ceil(x))},
        {"fract(x)", "T(T)", "fd", EACH(x - std::floor(x))},
        {"mod(x, y)", "T(T,T) T(T,S)", "fd", EACH(x - y * std::floor(x / y)), {NoTie, NonZero}},
        {"modf(x, first)", "T(T)", "fd", EACH(x - std::trunc(x))},
        {"(modf(x, first), first)", "T(T)", "fd", EACH(std::trunc(x))},
        {"min(x, y)", "T(T,T) T(T,S)", "fdiu", EACH(std::min(x, y))},
        {"max(x, y)", "T(T,T) T(T,S)", "fdiu", EACH(std::max(x, y))},
        {"clamp(x, y, z)", "T(T,T,T) T(T,S,S)", "fdiu", EACH(clamped(x, y, z)), {Any, BelowOne, Large}},
        {"mix(x, y, z)", "T(T,T,T) T(T,T,S)", "fd", EACH(x * (1 - z) + y * z)},
        {"mix(x, y, z)", "T(T,T,B)", "fdiub", EACH(z != 0 ? y : x)},
        {"step(x, y)", "T(T,T) T(S,T)", "fd", EACH(y >= x), {BelowOne, BelowOne}},
        {"smoothstep(x, y, z)",
         "T(T,T,T) T(S,S,T)",
         "fd",
         EACH(hermite(clamped((z - x) / (y - x), 0, 1))),
         {BelowOne, Large}},
        {"isnan(x)", "B(T)", "fd", EACH(std::isnan(x)), {Special}},
        {"isinf(x)", "B(T)", "fd", EACH(std::isinf(x)), {Special}},
        {"floatBitsToInt(x)", "I(T)", "f", EACH(std::bit_cast<std::int32_t>(static_cast<float>(x)))},
        {"floatBitsToUint(x)", "U(T)", "f", EACH(std::bit_cast<std::uint32_t>(static_cast<float>(x)))},
        {"intBitsToFloat(x)", "T(I)", "f", EACH(std::bit_cast<float>(bits(x))), {FloatBits}},
        {"uintBitsToFloat(x)", "T(U)", "f", EACH(std::bit_cast<float>(bits(x))), {FloatBits}},
        {"fma(x, y, z)", "T(T,T,T)", "fd", EACH(x * y + z)},
        {"frexp(x, exponent)", "T(T)", "fd", EACH(x / std::exp2(exponent_of(x)))},
        {"(frexp(x, exponent), exponent)", "I(T)", "fd", EACH(exponent_of(x))},
        {"ldexp(x, y)", "T(T,I)", "fd", EACH(x * std::exp2(y)), {Any, BelowOne}},
    });
}

TEST_CASE("packing", "[functions]") {
    require_agreement({
        {"packUnorm2x16(x)", "uint(vec2)", "f", WHOLE(pack_normalized(x, 0)), {NoTie}},
        {"packSnorm2x16(x)", "uint(vec2)", "f", WHOLE(pack_normalized(x, -1)), {NoTie}},
        {"packUnorm4x8(x)", "uint(vec4)", "f", WHOLE(pack_normalized(x, 0)), {NoTie}},
        {"packSnorm4x8(x)", "uint(vec4)", "f", WHOLE(pack_normalized(x, -1)), {NoTie}},
        {"unpackUnorm2x16(x)", "vec2(uint)", "f", WHOLE(unpack_normalized(x[0], 16, false))},
        {"unpackSnorm2x16(x)", "vec2(uint)", "f", WHOLE(unpack_normalized(x[0], 16, true))},
        {"unpackUnorm4x8(x)", "vec4(uint)", "f", WHOLE(unpack_normalized(x[0], 8, false))},
        {"unpackSnorm4x8(x)", "vec4(uint)", "f", WHOLE(unpack_normalized(x[0], 8, true))},
        {"packHalf2x16(x)", "uint(vec2)", "f", WHOLE({to_half(x[0]) + 65536 * to_half(x[1])}), {NoTie}},
        {"unpackHalf2x16(x)",
         "vec2(uint)",
         "f",
         WHOLE({from_half(bits(x[0])), from_half(bits(x[0]) >> 16U)}),
         {FloatBits}},
        {"packDouble2x32(x)",
         "double(uvec2)",
         "d",
         WHOLE({std::bit_cast<double>(bits(x[0]) | (std::uint64_t{bits(x[1])} << 32U))}),
         {FloatBits}},
        {"unpackDouble2x32(x / 3)",
         "uvec2(double)",
         "d",
         WHOLE({static_cast<double>(std::bit_cast<std::uint64_t>(x[0] / 3) & 0xffffffffU),
                static_cast<double>(std::bit_cast<std::uint64_t>(x[0] / 3) >> 32U)}),
         {Large}},
    });
}

TEST_CASE("geometric functions", "[functions]") {
    require_agreement({
        {"length(x)", "S(T)", "fd", WHOLE({length(x)})},
        {"distance(x, y)", "S(T,T)", "fd", WHOLE({length(combine(1, x, -1, y))})},
        {"dot(x, y)", "S(T,T)", "fd", WHOLE({dot(x, y)})},
        {"cross(x, y)", "vec3(vec3,vec3) dvec3(dvec3,dvec3)", "f",
         WHOLE({x[1] * y[2] - x[2] * y[1], x[2] * y[0] - x[0] * y[2], x[0] * y[1] - x[1] * y[0]})},
        {"normalize(x)", "T(T)", "fd", WHOLE(combine(1 / length(x), x, 0, x)), {NonZero}},
        {"faceforward(x, y, z)", "T(T,T,T)", "fd", WHOLE(combine(dot(z, y) < 0 ? 1 : -1, x, 0, x))},
        {"reflect(x, y)", "T(T,T)", "fd", WHOLE(combine(1, x, -2 * dot(y, x), y))},
        {"refract(x, y, z)", "T(T,T,S)", "fd", WHOLE(refracted(x, y, z[0])), {BelowOne, BelowOne, Positive}},
    });
}

TEST_CASE("matrix functions and operators", "[functions]") {
    std::vector<Row> rows;
    for (std::size_t columns = 2; columns <= 4; ++columns) {
        // `@` is the prefix of the family's types, and N is each number of rows.
        const auto with_columns = [&](const char* signature) { return fmt::format(fmt::runtime(signature), columns); };
        const auto times = [=](const Value& x, const Value& y, const Value&, const Value&) {
            return product(x, y, columns);
        };
        const std::string same = with_columns("@mat{0}xN(@mat{0}xN,@mat{0}xN)");
        rows.push_back({"matrixCompMult(x, y)", same, "fd", EACH(x * y)});
        rows.push_back({"x / y - x", same, "fd", EACH(x / y - x), {Any, NonZero}});
        rows.push_back({"outerProduct(x, y)", with_columns("@mat{0}xN(@vecN,@vec{0})"), "fd", WHOLE(product(x, y, 1))});
        rows.push_back(
            {"transpose(x)", with_columns("@matNx{0}(@mat{0}xN)"), "fd",
             [=](const Value& x, const Value&, const Value&, const Value&) { return transposed(x, columns); }});
        rows.push_back({"x * y", with_columns("@vecN(@mat{0}xN,@vec{0}) @vecN(@vec{0},@matNx{0})"), "fd", times});
        rows.push_back({"x * y", with_columns("@mat3xN(@mat{0}xN,@mat3x{0})"), "fd", times});
    }
    rows.push_back({"determinant(x)", "S(@matNxN)", "fd", WHOLE({determinant(x)})});
    rows.push_back({"inverse(x)", "@matNxN(@matNxN)", "fd", WHOLE(inverse(x)), {Invertible}});
    require_agreement(rows);
}

TEST_CASE("relational functions", "[functions]") {
    const std::vector<Domain> close = {BelowOne, BelowOne};
    require_agreement({
        {"lessThan(x, y)", "bvecN(@vecN,@vecN)", "fdiu", EACH(x < y)},
        {"lessThanEqual(x, y)", "bvecN(@vecN,@vecN)", "fdiu", EACH(x <= y)},
        {"greaterThan(x, y)", "bvecN(@vecN,@vecN)", "fdiu", EACH(x > y)},
        {"greaterThanEqual(x, y)", "bvecN(@vecN,@vecN)", "fdiu", EACH(x >= y)},
        {"equal(x, y)", "bvecN(@vecN,@vecN)", "fdiub", EACH(x == y), close},
        {"notEqual(x, y)", "bvecN(@vecN,@vecN)", "fdiub", EACH(x != y), close},
        {"any(x)", "bool(bvecN)", "b", WHOLE({*std::max_element(x.begin(), x.end())})},
        {"all(x)", "bool(bvecN)", "b", WHOLE({*std::min_element(x.begin(), x.end())})},
        {"not(x)", "bvecN(bvecN)", "b", EACH(1 - x)},
    });
}

TEST_CASE("integer functions", "[functions]") {
    const std::vector<Domain> field = {Any, Positive, Positive};
    require_agreement({
        {"uaddCarry(x, y, first)", "T(T,T)", "u", EACH(x + y)},
        {"(uaddCarry(x, y, first), first)", "T(T,T)", "u", EACH(x + y >= 0x1p32)},
        {"usubBorrow(x, y, first)", "T(T,T)", "u", EACH(x - y)},
        {"(usubBorrow(x, y, first), first)", "T(T,T)", "u", EACH(x < y)},
        {"(umulExtended(x, y, first, second), first)", "T(T,T)", "u", EACH((std::uint64_t{bits(x)} * bits(y)) >> 32U)},
        {"(umulExtended(x, y, first, second), second)", "T(T,T)", "u", EACH(bits(x) * bits(y))},
        {"(imulExtended(x, y, first, second), first)", "T(T,T)", "i", EACH((std::llround(x) * std::llround(y)) >> 32)},
        {"(imulExtended(x, y, first, second), second)", "T(T,T)", "i", EACH(bits(x) * bits(y))},
        {"bitfieldExtract(x, y, z)", "T(T,int,int)", "u", EACH((bits(x) >> bits(y)) & low_bits(z)), field},
        {"bitfieldExtract(x, y, z)", "T(T,int,int)", "i", EACH(sign_extended((bits(x) >> bits(y)) & low_bits(z), z)),
         field},
        {"bitfieldInsert(x, y, z, w)",
         "T(T,T,int,int)",
         "iu",
         EACH((bits(x) & ~(low_bits(w) << bits(z))) | ((bits(y) & low_bits(w)) << bits(z))),
         {Any, Any, Positive, Positive}},
        {"bitfieldReverse(x)", "T(T)", "iu", EACH(reversed(bits(x)))},
        {"bitCount(x)", "I(T)", "iu", EACH(std::popcount(bits(x)))},
        {"findLSB(x)", "I(T)", "iu", EACH(x == 0 ? -1 : std::countr_zero(bits(x)))},
        {"findMSB(x)", "I(T)", "iu", EACH(31 - std::countl_zero(x < 0 ? ~bits(x) : bits(x)))},
    });
}

TEST_CASE("operators and conversions", "[functions]") {
    const std::string mixed = "T(T,T) T(T,S) T(S,T)";
    require_agreement({
        {"-x", "T(T)", "fdiu", EACH(-x)},
        {"~x", "T(T)", "iu", EACH(~bits(x))},
        {"x + y", "T(T,T)", "fdiu", EACH(x + y)},
        {"x - y", mixed, "fdiu", EACH(x - y)},
        {"x * y", mixed, "fd", EACH(x * y)},
        {"x * y", "T(T,S)", "iu", EACH(bits(x) * bits(y))},
        {"x / y", mixed, "fd", EACH(x / y), {Any, NonZero}},
        {"x / y", mixed, "iu", EACH(std::trunc(x / y)), {Any, NonZero}},
        {"x % y", mixed, "iu", EACH(std::fmod(x, y)), {Large, Positive}},
        {"x << y", "T(T,I) T(T,uint)", "iu", EACH(bits(x) << bits(y)), {Any, Positive}},
        {"x >> y", "T(T,U) T(T,int)", "iu", EACH(std::floor(x / std::exp2(y))), {Any, Positive}},
        {"x & y | x ^ z", "T(T,S,T)", "iu", EACH((bits(x) & bits(y)) | (bits(x) ^ bits(z)))},
        {"x == y", "bool(T,T)", "fdiub", WHOLE({x == y ? 1.0 : 0.0}), {BelowOne, BelowOne}},
        {"I(x)", "I(T)", "fdub", EACH(std::trunc(x))},
        {"U(x)", "U(T)", "fdib", EACH(std::trunc(x)), {Positive}},
        {"B(x)", "B(T)", "fdiu", EACH(x != 0), {BelowOne}},
        {"T(x)", "T(I) T(U) T(B)", "fd", EACH(x)},
    });
}

}  // namespace mspglsl::tests::agreement
