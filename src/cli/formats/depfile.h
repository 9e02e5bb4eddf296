// Dependency rules, spelt so that both Make and Ninja read the paths back unchanged.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mspglsl::cli {

/// Throws Failure for a path with a line break, which no rule can hold.
std::string escape_for_make(std::string_view path);

/// `target` is in Make's syntax already.
std::string dependency_rule(std::string_view target, std::span<const std::string> sources,
                            std::span<const std::string> includes, bool phony_targets);

}  // namespace mspglsl::cli
