// Finds the globals that an entry point uses.
#pragma once

#include <vector>

#include "ast/shader.h"

namespace mspglsl::driver {

// By Variable::index: whether `main`, a function that it reaches or the initializer of a global names it.
std::vector<bool> find_used_globals(const ast::Shader& shader);

}  // namespace mspglsl::driver
