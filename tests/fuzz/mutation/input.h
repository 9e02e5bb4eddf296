// What the fuzzers compile. As a file, each stage is followed by a line such as `//: -fshader-stage=frag -g`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/base/random.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests::fuzz {

struct Part {
    std::string text;
    /// At most one of each group of alternatives.
    std::vector<std::string> flags;

    /// Ignores a flag that the fuzzers do not use, so that no input names a file.
    void set_flag(std::string_view flag);
    void change_a_flag(Random& random);
    [[nodiscard]] Shader shader() const;
};

/// Several parts are the stages of one program, with the options of the first.
using Input = std::vector<Part>;

/// Any bytes give at least one part.
Input parse_input(std::string_view bytes);
std::string to_bytes(const Input& input);

/// Throws if the compiler breaks a promise: that a module is valid, or that a refusal has an error of bounded length.
Result compile_and_check(const Input& input);

/// How many distinct modules `compile_and_check` has found valid.
size_t count_of_valid_modules();

/// The first line, without names and numbers.
std::string kind_of_finding(const std::string& finding);

/// Keeps the smallest input for each kind of finding, and prints the first.
void record_finding(const std::string& folder, const std::string& finding, std::string_view bytes);

}  // namespace mspglsl::tests::fuzz
