// What the lowering of a built-in function works with. It cannot evaluate an expression: the walk has done that.
#pragma once

#include "spirv/code/operators.h"
#include "spirv/flow/control_flow.h"
#include "spirv/storage/globals.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {

struct BuiltinTools {
    const EmitterOptions& options;
    const ModuleTraits& traits;
    const ast::Shader& shader;
    ModuleWriter& module;
    Types& types;
    Constants& constants;
    Code& code;
    Values& values;
    Operators& operators;
    ControlFlow& flow;
    Places& places;
    Memory& memory;
    Globals& globals;
    Diagnostics& diagnostics;
};

}  // namespace mspglsl::spirv
