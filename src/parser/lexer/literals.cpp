#include "parser/lexer/literals.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>

#include "builtins/rows/lookup.h"
#include "parser/lexer/short_names.h"

namespace mspglsl::parser {
namespace {

// The kind among `kinds` whose literals end in the text, in which case does not matter.
std::optional<Scalar> scalar_for(std::string_view text, ast::Scalars kinds) {
    if (text.empty()) return kinds.has(Scalar::Int32) ? Scalar::Int32 : Scalar::Float32;
    const auto matches = [](char written, char lower) { return written == lower || written == lower - 'a' + 'A'; };
    for (const builtins::ScalarRow& row : builtins::scalar_rows()) {
        if (kinds.has(*row.kind) && std::ranges::equal(text, row.suffix, matches)) return row.kind;
    }
    return std::nullopt;
}

// One that no float holds becomes an infinity or 0.
template <class Float>
std::optional<double> read_digits(std::string_view digits) {
    Float value = 0;
    const char* end = digits.data() + digits.size();
    if (fast_float::from_chars(digits.data(), end, value).ptr != end) return std::nullopt;
    return value;
}

// Whether the double may lie halfway between two floats, so that only the digits can tell which is nearer.
bool may_round_twice(double value) {
    constexpr ast::Bits half_step = ast::Bits{1}
                                    << (std::numeric_limits<double>::digits - std::numeric_limits<float>::digits - 1);
    const bool is_subnormal = value != 0 && value < std::numeric_limits<float>::min();
    return is_subnormal || float_bits(Scalar::Float64, value) % (2 * half_step) == half_step;
}

std::optional<Number> read_float(std::string_view spelling) {
    const size_t end = std::min(spelling.find_first_not_of("0123456789.eE+-"), spelling.size());
    const std::optional<Scalar> scalar = scalar_for(spelling.substr(end), ast::floats | ast::encoded_floats);
    if (!scalar) return std::nullopt;
    const std::string_view digits = spelling.substr(0, end);
    const std::optional<double> value = read_digits<double>(digits);
    if (!value) return std::nullopt;
    const bool is_read_again = *scalar == Scalar::Float32 && may_round_twice(*value);
    return Number{*scalar, float_bits(*scalar, is_read_again ? read_digits<float>(digits).value_or(0) : *value),
                  float_bits(Scalar::Float64, *value)};
}

constexpr char unescaped(char letter) {
    constexpr std::string_view letters = "abfnrtv";
    constexpr std::string_view controls = "\a\b\f\n\r\t\v";
    const size_t index = letters.find(letter);
    return index == std::string_view::npos ? letter : controls[index];
}

}  // namespace

Number read_number(std::string_view spelling, Location location, Diagnostics& diagnostics) {
    const bool is_hex = spelling.size() > 1 && spelling[0] == '0' && (spelling[1] == 'x' || spelling[1] == 'X');
    const bool is_float = !is_hex && std::any_of(spelling.begin(), spelling.end(), [](char character) {
        return character == '.' || character == 'e' || character == 'E';
    });
    if (is_float) {
        if (const std::optional<Number> number = read_float(spelling)) return *number;
        diagnostics.error(location, "'{}' is not a valid floating-point number", spelling);
        return {Scalar::Float32, 0};
    }

    const int base = is_hex ? 16 : spelling[0] == '0' ? 8 : 10;
    const char* end = spelling.data() + spelling.size();
    uint64_t value = 0;
    const std::from_chars_result result = std::from_chars(spelling.data() + (is_hex ? 2 : 0), end, value, base);
    const std::optional<Scalar> scalar = scalar_for({result.ptr, end}, ast::integers);
    if (!scalar || result.ec == std::errc::invalid_argument) {
        if (scalar_for({result.ptr, end}, ast::floats | ast::encoded_floats) && !is_hex) {
            diagnostics.error(location, "'{}' needs a decimal point or an exponent to be a floating-point number",
                              spelling);
            return {Scalar::Float32, 0};
        }
        diagnostics.error(location, "'{}' is not a valid integer", spelling);
        return {Scalar::Int32, 0};
    }
    // A literal may set the sign bit, but must fit in the bits of its type.
    const unsigned width = width_of(*scalar);
    if (result.ec == std::errc::result_out_of_range || (width < 64 && value >> width != 0)) {
        diagnostics.error(location, "'{}' does not fit in {} bits", spelling, width);
    }
    return {*scalar, integer_bits(*scalar, value)};
}

std::string_view read_string(std::string_view spelling, Arena& arena) {
    const char* at = spelling.data() + 1;
    const char* end = std::max(at, spelling.data() + spelling.size() - 1);
    char* text = arena.allocate<char>(spelling.size());
    size_t size = 0;
    while (at < end) {
        char character = *at++;
        if (character == '\\' && at < end) {
            unsigned code = 0;
            const bool is_hex = *at == 'x';
            const std::from_chars_result number =
                is_hex ? std::from_chars(at + 1, end, code, 16) : std::from_chars(at, std::min(at + 3, end), code, 8);
            character = number.ec == std::errc() ? static_cast<char>(code) : unescaped(*at);
            at = number.ec == std::errc() ? number.ptr : at + 1;
        }
        // A string of SPIR-V ends at its first zero.
        if (character == '\0') break;
        text[size++] = character;
    }
    return {text, size};
}

}  // namespace mspglsl::parser
