// Emits a SPIR-V module straight from checked shaders.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ast/tree/shader.h"
#include "ast/tree/type_table.h"
#include "spirv/module/options.h"
#include "support/workspace.h"

namespace mspglsl::spirv {

// One entry point for each shader. They share a table of types, and have the same target. Fails, through the
// workspace's diagnostics, only on a limit.
std::vector<uint32_t> emit_module(Workspace& workspace, std::span<const ast::Shader* const> shaders,
                                  const EmitterOptions& options);

}  // namespace mspglsl::spirv
