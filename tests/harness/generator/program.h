// Random compute shaders without undefined behaviour, and comparisons of their builds.
#pragma once

#include <cstdint>
#include <string>

namespace mspglsl::tests::generator {

/// A program runs as this many workgroups of one invocation, each with other inputs.
constexpr std::uint32_t lane_count = 8;

std::string random_program(std::uint64_t seed);
/// One that does little but write to parts of nested aggregates.
std::string random_partial_writes(std::uint64_t seed);

/// Throws if the two builds of the program leave different words behind. The seed also chooses our flags.
void compare_with_peer(std::uint64_t seed, const std::string& program);

enum class Reader : std::uint8_t { Optimizer, Cross };

/// Throws if our build leaves other words once `spirv-opt -O` has changed it, or once SPIRV-Cross has turned it into
/// GLSL and glslc has compiled that.
void compare_after(Reader reader, std::uint64_t seed, const std::string& program);

}  // namespace mspglsl::tests::generator
