// Emits a SPIR-V module straight from checked shaders.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ast/tree/shader.h"
#include "ast/tree/type_table.h"
#include "support/workspace.h"

namespace mspglsl::spirv {

struct EmitterOptions {
    bool names = true;         // OpName and OpMemberName
    bool debug_info = false;   // lines, and a variable for each local
    bool symbols = false;      // NonSemantic.Shader.DebugInfo.100
    bool source_text = false;  // of every file
    bool invert_y = false;     // negate the y of gl_Position
    bool nan_clamp = false;    // min, max and clamp prefer the operand that is a number
    // From SPIR-V 1.6, `discard` ends the invocation rather than demoting it to a helper.
    bool discard_is_terminate = false;
    // Of the variables and specialization constants that no code uses, only the outputs are declared.
    bool drop_unused_resources = false;
    std::string_view entry_point = "main";
    size_t token_count = 0;  // of all shaders; only a hint of how much room they need
};

// One entry point for each shader. They share `types`, and have the same target. Fails, through the workspace's
// diagnostics, only on a limit.
std::vector<uint32_t> emit_module(Workspace& workspace, ast::TypeTable& types,
                                  std::span<const ast::Shader* const> shaders, const EmitterOptions& options);

}  // namespace mspglsl::spirv
