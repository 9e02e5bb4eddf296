// Reads the spellings of numbers and strings.
#pragma once

#include "ast/basics/scalar.h"
#include "support/workspace.h"

namespace mspglsl::parser {

struct Number {
    ast::Scalar scalar;
    ast::Bits bits;
    ast::Bits double_bits = 0;  // of a float: its digits read as a double
};

// Reports a spelling that is no literal, or is out of range, and then gives zero.
Number read_number(std::string_view spelling, Location location, Diagnostics& diagnostics);

// Drops the quotes and resolves C's escapes.
std::string_view read_string(std::string_view spelling, Arena& arena);

}  // namespace mspglsl::parser
