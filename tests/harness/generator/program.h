// Random compute shaders without undefined behaviour, and comparisons of their builds.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mspglsl::tests::generator {

/// A program runs as this many workgroups of one invocation, each with other inputs.
constexpr std::uint32_t lane_count = 8;

std::string random_program(std::uint64_t seed);
/// One that reaches its records through several buffer references, which alias.
std::string random_references(std::uint64_t seed);
/// One that does little but write to parts of nested aggregates.
std::string random_partial_writes(std::uint64_t seed);

enum class Reader : std::uint8_t { None, Optimizer, Cross };

/// How our side of a comparison is built. The seed chooses the other flags.
struct Method {
    /// With -O or -Os.
    bool optimizes = false;
    /// Then changed by `spirv-opt -O`, or turned into GLSL by SPIRV-Cross and compiled by glslc.
    Reader reader = Reader::None;
};

/// The module after the reader has had it.
std::vector<std::uint32_t> through(Reader reader, const std::vector<std::uint32_t>& module);

/// Throws if that build leaves other words behind than our plain one or, where it is the plain one, than glslc's.
void compare(Method method, std::uint64_t seed, const std::string& program);

}  // namespace mspglsl::tests::generator
