// The collaborators that emit one shader. Each keeps a reference to this, and finds the others through it.
#pragma once

#include "ast/shader.h"
#include "ast/type_table.h"
#include "spirv/emitter.h"

namespace mspglsl::spirv {

class BuiltinCalls;
class Code;
class Constants;
class ExpressionEmitter;
class Memory;
class ModuleWriter;
class Types;
class Values;

// They are still being built when they are handed this, so a constructor may only keep references.
struct Context {
    Workspace& workspace;
    ast::TypeTable& type_table;
    const EmitterOptions& options;
    const ast::Shader& shader;
    bool uses_vulkan_memory_model;

    ModuleWriter& module;
    Types& types;
    Constants& constants;
    Code& code;
    Values& values;
    Memory& memory;
    ExpressionEmitter& expressions;
    BuiltinCalls& builtin_calls;
};

}  // namespace mspglsl::spirv
