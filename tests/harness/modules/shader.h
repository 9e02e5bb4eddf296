// One compile job, and the two compilers that can do it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mspglsl/compiler.h"

namespace mspglsl::tests {

using Words = std::vector<std::uint32_t>;

struct Shader {
    std::string name;
    std::string text;
    std::optional<Stage> stage = {};
    Options options = {};
    /// Further compilation units of the stage: their names and texts.
    std::vector<IncludedFile> units = {};

    /// Takes mspglslc's flags, with `-I` relative to the shader. Throws on an unknown one.
    void apply_flags(std::string_view flags);
};

using CompileFunction = Result (*)(const Shader&);

Result compile_with_mspglsl(const Shader& shader);

/// libshaderc, the library behind glslc.
Result compile_with_peer(const Shader& shader);

/// Compiles and validates. Throws with the diagnostics or the validator's complaint.
Words build(const Shader& shader, CompileFunction compile = compile_with_mspglsl);

}  // namespace mspglsl::tests
