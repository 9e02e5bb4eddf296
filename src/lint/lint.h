// The warnings that are off unless asked for. They read a shader that sema has accepted, and change nothing.
#pragma once

#include "ast/tree/shader.h"
#include "support/workspace.h"

namespace mspglsl::lint {

struct Checks {
    bool uninitialized = false;
    bool return_type = false;
    bool unused_variable = false;
    bool unreachable_code = false;
};

void check(Workspace& workspace, const ast::Shader& shader, const Checks& checks);

}  // namespace mspglsl::lint
