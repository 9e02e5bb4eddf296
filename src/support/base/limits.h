// What one compile may ask for. Past a limit the answer is an error; docs/language.md lists them.
#pragma once

#include <cstdint>

namespace mspglsl::limits {

// Errors reported before the compile gives up.
constexpr uint32_t errors = 50;
// Warnings reported. The compile goes on without the rest.
constexpr uint32_t warnings = 1000;
// Statements, expressions, initializers and struct definitions inside one another. Sized for a 512 KB stack.
constexpr uint32_t nesting = 256;
// Arrays and structs inside one another.
constexpr uint32_t type_nesting = 64;
// Scalars in one type, with a run-time array counted as one element.
constexpr uint32_t type_components = 1U << 28;
// Scalars in one constant.
constexpr uint32_t constant_components = 1U << 20;
// Scalars that folding copies or compares, in all.
constexpr uint32_t folded_components = 1U << 23;
// Locations of one interface.
constexpr uint32_t locations = 4096;
// Words of code that the size of the source does not bound: phis, and whole aggregates that are converted or compared.
constexpr uint32_t implied_code = 1U << 22;

// Bytes that the preprocessor reads, with a file counted each time that it is read.
constexpr uint32_t source_size = 1U << 24;
// Bytes in one name, number or string.
constexpr uint32_t token_length = 1024;
// Tokens after preprocessing, and in one directive.
constexpr uint32_t tokens = 1U << 22;
// Files that include one another.
constexpr uint32_t include_depth = 200;
// `#include` directives carried out.
constexpr uint32_t includes = 1U << 16;
// Macro calls in the arguments of one another.
constexpr uint32_t macro_nesting = 256;
// Tokens that all macros together take and give, and bytes that they paste or quote.
constexpr uint32_t macro_expansion = 1U << 22;

// SPIR-V's universal limits.
constexpr uint32_t struct_members = 16383;
constexpr uint32_t function_parameters = 255;
constexpr uint32_t switch_cases = 16383;
constexpr uint32_t extended_arguments = 255;
constexpr uint32_t global_variables = 65535;
constexpr uint32_t local_variables = 524287;
constexpr uint32_t control_flow_nesting = 1023;
constexpr uint32_t id_bound = 4194303;
constexpr uint32_t instruction_words = 65535;
constexpr uint32_t string_length = 65535;

}  // namespace mspglsl::limits
