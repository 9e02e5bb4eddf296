// Describes the interface of linked shaders.
#pragma once

#include "ast/tree/shader.h"
#include "mspglsl/reflection.h"
#include "support/workspace.h"

namespace mspglsl::driver {

reflection::Module reflect(Workspace& workspace, std::span<const ast::Shader* const> shaders,
                           const std::string& entry_point);

}  // namespace mspglsl::driver
