// Compute shaders of any size, to try the limits with.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/modules/shader.h"

namespace mspglsl::tests {

struct LargeShader {
    std::string name;
    /// `<<text>>` is repeated. In it `$` counts up from 1, and `^` is one less. Outside, `$` is the count.
    std::string pattern;
    /// The largest count that is known to compile; 0 if none does.
    size_t fitting = 0;
    /// Counts that are refused, with an error that contains the message.
    std::vector<size_t> excessive = {};
    std::string message = {};

    /// It has a buffer `uint o[]`. What follows an `@` in the pattern is the body of `main`.
    /// A pattern that starts with `// -g` is built so.
    [[nodiscard]] Shader with_count(size_t count) const;
};

std::vector<LargeShader> large_shaders();

}  // namespace mspglsl::tests
