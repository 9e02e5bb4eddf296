#include "spirv/emitter.h"

#include "spirv/builtins/builtin_calls.h"
#include "spirv/code/specializations.h"
#include "spirv/debug/debug_info.h"
#include "spirv/debug/symbols.h"
#include "spirv/module/decorations.h"
#include "spirv/storage/aggregates.h"
#include "spirv/storage/globals.h"
#include "spirv/storage/memory.h"
#include "spirv/storage/variables.h"
#include "spirv/walk/calls.h"
#include "spirv/walk/entry_point.h"
#include "spirv/walk/expressions.h"
#include "spirv/walk/functions.h"
#include "spirv/walk/statements.h"

namespace mspglsl::spirv {
namespace {

// The collaborators that the shaders of a module share.
struct ModuleParts {
    ModuleParts(Workspace& workspace, ast::Target target, const EmitterOptions& options, bool uses_vulkan_memory_model)
        : module(workspace, target, options),
          types(workspace, module, specializations, decorations),
          constants(workspace.arena, module, types),
          specializations(workspace, module, types, constants),
          decorations(workspace.arena, module, specializations, uses_vulkan_memory_model),
          code(workspace.arena, module, types, Code::Scope::Function),
          debug_info(workspace, module, types, code, options),
          values(module, types, constants, code),
          operators(constants, code, values),
          declared_globals(workspace.arena) {}

    ModuleWriter module;
    Types types;
    Constants constants;
    Specializations specializations;
    Decorations decorations;
    Code code;
    DebugInfo debug_info;
    Values values;
    Operators operators;
    HashTable<const DeclaredGlobal*> declared_globals;
};

class ShaderEmitter {
public:
    ShaderEmitter(Workspace& workspace, ast::TypeTable& type_table, const EmitterOptions& options,
                  const ast::Shader& shader, const ModuleTraits& traits, ModuleParts& parts)
        : context_{workspace,
                   type_table,
                   options,
                   shader,
                   traits,
                   parts.module,
                   parts.types,
                   parts.constants,
                   parts.specializations,
                   parts.decorations,
                   parts.debug_info,
                   parts.code,
                   parts.values,
                   parts.operators,
                   parts.declared_globals,
                   globals_,
                   variables_,
                   locals_,
                   flow_,
                   places_,
                   memory_,
                   aggregates_,
                   expressions_,
                   statements_,
                   functions_,
                   calls_,
                   builtin_calls_} {}

    void emit() {
        require_stage(context_);
        if (Symbols* symbols = context_.debug_info.symbols()) symbols->begin_shader(context_.shader);
        globals_.declare_visible();
        declare_entry_point(context_, functions_.define_reachable());
    }

private:
    Context context_;
    Globals globals_{context_};
    Variables variables_{context_};
    Locals locals_{context_};
    ControlFlow flow_{context_};
    Places places_{context_};
    Memory memory_{context_};
    Aggregates aggregates_{context_};
    ExpressionEmitter expressions_{context_};
    StatementEmitter statements_{context_};
    Functions functions_{context_};
    Calls calls_{context_};
    BuiltinCalls builtin_calls_{context_};
};

ModuleTraits traits_of(std::span<const ast::Shader* const> shaders) {
    ModuleTraits traits;
    for (const ast::Shader* shader : shaders) {
        const ast::Dialect& dialect = shader->dialect;
        traits.uses_vulkan_memory_model |= shader->uses_vulkan_memory_model;
        traits.uses_storage_buffer |= shader->uses_storage_buffer || dialect.target.spirv_minor >= 3;
    }
    return traits;
}

void declare_memory_model(ModuleWriter& module) {
    const bool has_addresses = module.has(spv::CapabilityPhysicalStorageBufferAddresses);
    module.add(Section::MemoryModel, spv::OpMemoryModel,
               {has_addresses ? spv::AddressingModelPhysicalStorageBuffer64 : spv::AddressingModelLogical,
                module.has(spv::CapabilityVulkanMemoryModel) ? spv::MemoryModelVulkan : spv::MemoryModelGLSL450});
}

}  // namespace

std::vector<uint32_t> emit_module(Workspace& workspace, ast::TypeTable& types,
                                  std::span<const ast::Shader* const> shaders, const EmitterOptions& options) {
    const ModuleTraits traits = traits_of(shaders);
    ModuleParts parts(workspace, shaders.front()->dialect.target, options, traits.uses_vulkan_memory_model);
    parts.code.reserve_for(options.token_count);
    parts.module.require(spv::CapabilityShader);
    if (traits.uses_vulkan_memory_model) parts.module.require(spv::CapabilityVulkanMemoryModel);
    parts.debug_info.describe_source(shaders);
    for (const ast::Shader* shader : shaders) {
        ShaderEmitter(workspace, types, options, *shader, traits, parts).emit();
    }
    declare_memory_model(parts.module);
    return parts.module.finish(parts.code.functions());
}

}  // namespace mspglsl::spirv
