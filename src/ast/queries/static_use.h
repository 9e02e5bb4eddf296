// Finds the globals that an entry point uses.
#pragma once

#include <vector>

#include "ast/tree/shader.h"

namespace mspglsl::ast {

// Which code counts.
enum class Reach : uint8_t {
    // All of `main`, of the initializers of globals, and of the functions that they call.
    Static,
    // What glslang takes for live. That leaves out the branches that a constant rules out, and the initializers of
    // globals that are not used themselves.
    Live,
};

// By Variable::index: whether that code names the global, or a uniform that it holds.
std::vector<bool> find_used_globals(const Shader& shader, Reach reach);

}  // namespace mspglsl::ast
