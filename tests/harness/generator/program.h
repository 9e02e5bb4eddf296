// Random compute shaders without undefined behaviour, and the comparison of our build of one with glslc's.
#pragma once

#include <cstdint>
#include <string>

namespace mspglsl::tests::generator {

/// A program runs as this many workgroups of one invocation, each with other inputs.
constexpr std::uint32_t lane_count = 8;

std::string random_program(std::uint64_t seed);

/// Throws if the two builds of the program leave different words behind. The seed also chooses our flags.
void compare_with_peer(std::uint64_t seed, const std::string& program);

}  // namespace mspglsl::tests::generator
