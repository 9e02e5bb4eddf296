// What one compile may ask for. Past a limit the answer is an error; docs/language.md lists them.
#pragma once

#include <cstdint>

namespace mspglsl::limits {

// Errors reported before the compile gives up.
constexpr uint32_t errors = 50;
// Statements, expressions, initializers and struct definitions inside one another. Sized for a 512 KB stack.
constexpr uint32_t nesting = 256;
// Arrays and structs inside one another.
constexpr uint32_t type_nesting = 64;
// Scalars in one type, with a run-time array counted as one element.
constexpr uint32_t type_components = 1U << 28;
// Scalars in one constant.
constexpr uint32_t constant_components = 1U << 20;

// SPIR-V's universal limits.
constexpr uint32_t struct_members = 16383;
constexpr uint32_t function_parameters = 255;
constexpr uint32_t switch_cases = 16383;

}  // namespace mspglsl::limits
