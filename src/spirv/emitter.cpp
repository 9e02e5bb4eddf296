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
#include "spirv/sweep/sweep.h"
#include "spirv/walk/calls.h"
#include "spirv/walk/entry_point.h"
#include "spirv/walk/expressions.h"
#include "spirv/walk/functions.h"
#include "spirv/walk/statements.h"

namespace mspglsl::spirv {
namespace {

// The collaborators that the shaders of a module share.
struct ModuleParts {
    ModuleParts(Workspace& compile, ast::Target for_target, const EmitterOptions& asked, ModuleTraits decided)
        : workspace(compile), target(for_target), options(asked), traits(decided) {}

    Workspace& workspace;
    const ast::Target target;
    const EmitterOptions& options;
    const ModuleTraits traits;

    ModuleWriter module{workspace, target, options};
    Types types{workspace, module, specializations, decorations};
    Constants constants{workspace.arena, module, types};
    Specializations specializations{workspace, module, types, constants};
    Decorations decorations{workspace.arena, module, specializations, traits.uses_vulkan_memory_model};
    Code code{workspace.arena, module, types, Code::Scope::Function};
    DebugInfo debug_info{workspace, module, types, code, options};
    Simplifier simplifier{workspace.arena, module, types, constants, code, !traits.has_explicit_modes};
    Values values{module, types, constants, code, options.optimizes() ? &simplifier : nullptr};
    Operators operators{constants, code, values};
    DeclaredGlobals declared_globals{workspace.arena};
};

// Those of one shader, from the bottom up. Their constructors only keep references, so the few that call one another
// may be named before they are built.
struct ShaderParts {
    ShaderParts(const ast::Shader& emitted, ModuleParts& parts, Plan* planned)
        : shader(emitted), shared(parts), plan(planned) {}

    const ast::Shader& shader;
    ModuleParts& shared;
    Plan* plan;  // null without optimization
    Workspace& workspace = shared.workspace;
    const EmitterOptions& options = shared.options;
    const ModuleTraits& traits = shared.traits;

    Locals locals{workspace.arena, shared.types, shared.constants};
    ControlFlow flow{
        {workspace.arena, shared.module, shared.types, shared.constants, shared.code, shared.values, locals}};

    Allocator allocator{workspace.arena, shared.module, shared.types, shared.decorations, shared.code};
    Heaps heaps{workspace.arena,    shared.module, shared.types,  shared.constants,
                shared.decorations, shared.code,   shared.values, allocator};
    Places places{workspace.arena, options,       shader, shared.module, shared.types, shared.constants,
                  shared.code,     shared.values, locals, heaps,         plan};
    Forwarding forwarding{workspace.arena, shader.dialect.stage, shared.code};
    Memory memory{traits,
                  shader,
                  shared.module,
                  shared.types,
                  shared.constants,
                  shared.code,
                  shared.values,
                  locals,
                  heaps,
                  places,
                  allocator,
                  aggregates,
                  plan != nullptr ? &forwarding : nullptr};
    Aggregates aggregates{workspace.arena,  shared.module, shared.types, shared.constants, shared.code, shared.values,
                          shared.operators, flow,          places,       allocator,        memory};
    Globals globals{workspace.arena,
                    workspace.names,
                    options,
                    traits,
                    shader,
                    shared.module,
                    shared.types,
                    shared.constants,
                    shared.decorations,
                    shared.specializations,
                    shared.debug_info,
                    places,
                    allocator,
                    shared.declared_globals};
    Variables variables{workspace.arena, workspace.names, options, shared.module, shared.debug_info,
                        locals,          allocator,       memory,  globals,       plan};

    BuiltinCalls builtin_calls{{options, traits, shader, shared.module, shared.types, shared.constants, shared.code,
                                shared.values, shared.operators, flow, places, memory, globals, workspace.diagnostics}};

    ExpressionEmitter expressions{
        workspace.arena, shared.module, shared.types,     shared.constants, shared.specializations,
        shared.code,     shared.values, shared.operators, locals,           flow,
        places,          memory,        aggregates,       variables,        calls};
    Calls calls{workspace.arena, shared.module, shared.code, shared.values, flow,        places,
                allocator,       memory,        variables,   builtin_calls, expressions, functions};
    Unrolling unrolling{plan, shared.constants, locals, variables, expressions};
    StatementEmitter statements{workspace.arena, options,           shader,    shared.module, shared.constants,
                                shared.code,     shared.debug_info, flow,      memory,        variables,
                                expressions,     functions,         unrolling, plan};
    Functions functions{workspace.arena,
                        workspace.names,
                        workspace.diagnostics,
                        traits,
                        shader,
                        shared.module,
                        shared.types,
                        shared.constants,
                        shared.decorations,
                        shared.code,
                        shared.values,
                        shared.debug_info,
                        memory,
                        variables,
                        statements,
                        expressions,
                        shared.specializations,
                        plan};

    void finish_library() const {
        shared.module.require(spv::CapabilityLinkage);
        for (const ast::Variable* global : shader.globals) {
            if (shader.main == nullptr && global->initializer != nullptr &&
                global->initializer->constness == ast::Constness::RunTime)
                workspace.diagnostics.fatal(global->location, "without a 'main', nothing would run this initializer");
        }
    }

    void emit() {
        require_stage(shader, shared.module, shared.specializations);
        if (Symbols* symbols = shared.debug_info.symbols()) symbols->begin_shader(shader);
        globals.declare_visible();
        const Id main = functions.define_all();
        if (shader.linkage == ast::Linkage::Library) return finish_library();
        declare_entry_point(shader, shared.module, main, options.entry_point, allocator.interface());
        declare_modes(shader, shared.module, shared.specializations, shared.decorations, main);
    }
};

ModuleTraits traits_of(std::span<const ast::Shader* const> shaders) {
    ModuleTraits traits;
    for (const ast::Shader* shader : shaders) {
        const ast::Dialect& dialect = shader->dialect;
        traits.uses_vulkan_memory_model |= shader->uses_vulkan_memory_model;
        traits.has_explicit_modes |= !shader->explicit_modes.empty();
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

// Has a plan for each shader if it optimizes. Gives nothing if one of them has to be revised.
std::vector<uint32_t> try_module(Workspace& workspace, std::span<const ast::Shader* const> shaders,
                                 const EmitterOptions& options, std::span<Plan*> plans) {
    const ModuleTraits traits = traits_of(shaders);
    ModuleParts parts(workspace, shaders.front()->dialect.target, options, traits);
    parts.code.reserve_for(options.token_count);
    parts.module.require(spv::CapabilityShader);
    if (traits.uses_vulkan_memory_model) parts.module.require(spv::CapabilityVulkanMemoryModel);
    parts.debug_info.describe_source(shaders);
    bool is_revised = false;
    for (size_t index = 0; index < shaders.size(); ++index) {
        Plan* plan = plans.empty() ? nullptr : plans[index];
        ShaderParts(*shaders[index], parts, plan).emit();
        is_revised |= plan != nullptr && plan->take_revision();
    }
    if (is_revised) return {};
    declare_memory_model(parts.module);
    std::vector<uint32_t> words = parts.module.finish(parts.code.functions());
    if (options.optimizes() && !parts.module.has_handwritten_core()) sweep(workspace.arena, parts.module, words);
    return words;
}

}  // namespace

std::vector<uint32_t> emit_module(Workspace& workspace, std::span<const ast::Shader* const> shaders,
                                  const EmitterOptions& options) {
    const std::span<Plan*> plans = workspace.arena.array<Plan*>(options.optimizes() ? shaders.size() : 0);
    for (size_t index = 0; index < plans.size(); ++index)
        plans[index] = workspace.arena.make<Plan>(workspace.arena, *shaders[index], options.goal);
    std::vector<uint32_t> words;
    while (words.empty()) words = try_module(workspace, shaders, options, plans);
    return words;
}

}  // namespace mspglsl::spirv
