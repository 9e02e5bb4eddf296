// Reads a file of tests/shaders into its cases. docs/testing.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mspglsl::tests {

/// `// name arguments: text`
struct Directive {
    std::string name;
    std::vector<std::uint32_t> arguments;
    std::string text;
    std::uint32_t line = 0;
};

/// A whole shader, with the prelude and `main` added where the file left them out.
struct CaseStage {
    /// A file suffix, or empty for the file's own stage.
    std::string stage;
    std::string text;
    /// For each line of the text, its line in the file.
    std::vector<std::uint32_t> lines;
};

struct ShaderCase {
    std::string path;
    std::string name;
    std::uint32_t line = 1;
    std::vector<Directive> directives;
    std::vector<CaseStage> stages;

    [[nodiscard]] bool has(std::string_view directive) const;
    /// The texts of all the directives of this name, separated by spaces.
    [[nodiscard]] std::string joined(std::string_view directive) const;
    /// "path:line: name"
    [[nodiscard]] std::string title() const;
};

std::vector<ShaderCase> parse_cases(const std::string& path, std::string_view text);

}  // namespace mspglsl::tests
