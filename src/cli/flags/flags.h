// Table-driven argument parsing. A flag is one row: its spelling, its help and what it does to the request.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cli/request/request.h"

namespace mspglsl::cli {

enum class Form : std::uint8_t {
    Switch,             // -c
    Joined,             // -std=450
    Separate,           // --vn name
    JoinedOrSeparate,   // -Idir or -I dir
    StageAndSeparate,   // -fubo-binding-base 4 or -fubo-binding-base frag 4
    TwoWords,           // --sacb name 1
    ThreeWords,         // --sdub name 1 2
    StageAndNumbers,    // --sub 4, or --sub frag 4 0 8 1
    StageAndRegisters,  // -fresource-set-binding t0 1 2, or -fresource-set-binding frag t0 1 2 t1 1 3
    SetOrRegisters,     // --rsb 1, --rsb frag 1, or --rsb frag t0 1 2
};

/// The value that a flag was given.
using Value = std::string_view;
/// For a flag that takes several.
using Values = std::span<const std::string>;

/// These throw Failure for a bad value.
using ValueHandler = void (*)(Request&, Value);
using ValuesHandler = void (*)(Request&, Values);

struct Flag {
    std::string_view name;
    Form form;
    std::string_view placeholder;
    /// Empty keeps the flag out of --help.
    std::string_view help;
    std::variant<ValueHandler, ValuesHandler> apply;
};

/// The flags that mean the same in every dialect.
std::span<const Flag> common_flags();

/// Adds to `request` what the arguments say. A dialect's own flag hides a common one of the same name.
void parse_arguments(std::span<const std::string> arguments, std::span<const Flag> dialect_flags, Request& request);

/// Splits at white space. Quotes group; a backslash protects a quote, a backslash or a space, and is otherwise itself.
std::vector<std::string> split_arguments(std::string_view text);

std::string describe_flags(std::span<const Flag> dialect_flags);

}  // namespace mspglsl::cli
