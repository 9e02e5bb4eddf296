// The collaborators that emit one shader. Each keeps a reference to this, and finds the others through it.
#pragma once

#include "ast/tree/shader.h"
#include "ast/tree/type_table.h"
#include "spirv/emitter.h"

namespace mspglsl::spirv {

class Aggregates;
class BuiltinCalls;
class Calls;
class Code;
class Constants;
class ControlFlow;
class DebugInfo;
class Decorations;
class ExpressionEmitter;
class Functions;
class Globals;
class Locals;
class Memory;
class ModuleWriter;
class Operators;
class Places;
class Specializations;
class StatementEmitter;
class Types;
class Values;
class Variables;
struct DeclaredGlobal;

// What one shader decides for all of the module.
struct ModuleTraits {
    bool uses_vulkan_memory_model = false;
    bool uses_storage_buffer = false;  // the storage class, rather than BufferBlock
};

// They are still being built when they are handed this, so a constructor may only keep references.
struct Context {
    Workspace& workspace;
    ast::TypeTable& type_table;
    const EmitterOptions& options;
    const ast::Shader& shader;
    const ModuleTraits& traits;

    // Shared by the shaders of a module.
    ModuleWriter& module;
    Types& types;
    Constants& constants;
    Specializations& specializations;
    Decorations& decorations;
    DebugInfo& debug_info;
    Code& code;
    Values& values;
    Operators& operators;
    HashTable<const DeclaredGlobal*>& declared_globals;

    // The shader's own.
    Globals& globals;
    Variables& variables;
    Locals& locals;
    ControlFlow& flow;
    Places& places;
    Memory& memory;
    Aggregates& aggregates;
    ExpressionEmitter& expressions;
    StatementEmitter& statements;
    Functions& functions;
    Calls& calls;
    BuiltinCalls& builtin_calls;
};

}  // namespace mspglsl::spirv
