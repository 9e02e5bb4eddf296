// What calls of built-in functions need to know of the whole stage.
#pragma once

#include "ast/tree/shader.h"

namespace mspglsl::builtins {

// The variable that an argument in Role::Located names, or null.
ast::Variable* find_located(std::span<ast::Variable* const> globals, ast::Storage storage, ast::Bits location);

// Whether its invocations run in quads, so that derivatives and implicit levels of detail exist.
bool has_derivatives(const ast::Shader& shader);

}  // namespace mspglsl::builtins
