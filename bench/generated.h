// Compute shaders that are too large to write by hand.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mspglsl::bench {

/// As a translator from byte code writes it: long functions of registers, with nested branches, loops and switches.
std::string control_flow_shader();

/// One way in which a shader can grow.
struct Shape {
    std::string_view name;
    /// Written once for each unit of size, where `{0}` is its number and `{1}` the next.
    std::string_view declaration;
    std::string_view statement;
    /// These stand around the statements.
    std::string_view opening{};
    std::string_view closing{};
    /// These stand around the declarations.
    std::string_view preamble{};
    std::string_view postamble{};
    int small_size = 2000;
};

std::span<const Shape> shapes();
std::string shader_of(const Shape& shape, int size);

}  // namespace mspglsl::bench
