#include "sema/resolver.h"

#include "sema/calls/calls.h"
#include "sema/declarations/blocks.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/functions.h"
#include "sema/declarations/variables.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/expressions/expressions.h"
#include "sema/finish/global_rules.h"
#include "sema/finish/precise.h"
#include "sema/link/program.h"
#include "sema/link/sharing.h"
#include "sema/link/stage_interfaces.h"
#include "sema/relaxed/relaxed_rules.h"
#include "sema/stage/transform_feedback.h"
#include "sema/statements/statements.h"

namespace mspglsl::sema {

// The parts of sema. They keep references to one another, and use none of them while they are constructed.
struct Resolvers {
    Context context;
    CallGraph graph{context};
    Calls calls{context, graph};
    Expressions expressions{context, types, calls, builtin_variables};
    TypeSpecifiers types{context, expressions};
    StageLayout stage{context, expressions};
    BuiltinVariables builtin_variables{context, stage, calls};
    TransformFeedback feedback{context};
    Variables variables{context, expressions, types, builtin_variables, stage, feedback};
    Blocks blocks{context, types, builtin_variables, stage, feedback};
    Statements statements{context, expressions, declarations};
    Functions functions{context, expressions, types, calls, graph, statements, stage};
    Declarations declarations{context,
                              {expressions, types, variables, blocks, functions, builtin_variables, stage, feedback}};
    ast::Shader shader;
    ast::Extensions ever_enabled = context.dialect.extensions;

    Resolvers(Workspace& workspace, ast::TypeTable& table, const ast::Dialect& dialect, const ResolverOptions& options)
        : context{workspace.arena, workspace.names, workspace.diagnostics, table, dialect, options} {
        if (dialect.target.is_relaxed) context.relaxed = workspace.arena.make<RelaxedParts>(context);
    }
};

namespace {

void check_stage(Context& context, Location location) {
    using builtins::since;
    using builtins::with;
    using enum ast::Extension;
    builtins::Availability availability =
        since(460, builtins::never).only_for(ast::Api::Vulkan).from_spirv(context.dialect.has(EXT_ray_tracing) ? 4 : 0);
    switch (context.dialect.stage) {
    case ast::Stage::Vertex:
    case ast::Stage::Fragment: return;
    case ast::Stage::TessControl:
    case ast::Stage::TessEvaluation:
    case ast::Stage::Geometry: availability = since(150, 310); break;
    case ast::Stage::Compute: availability = since(420, 310).or_with(ARB_compute_shader); break;
    case ast::Stage::Task:
    case ast::Stage::Mesh: availability = with(EXT_mesh_shader).from_spirv(4); break;
    default: break;
    }
    if (availability.allows(context.dialect)) return;
    context.diagnostics.error(location, "the {} stage {}", context.dialect.stage,
                              availability.explain(context.dialect));
}

// Before SPIR-V 1.6 a specialized size is the WorkgroupSize built-in, which holds for every entry point.
void check_workgroup_sizes(Context& context, std::span<const ast::Shader* const> shaders) {
    const auto has_size = [](const ast::Shader* shader) { return shader->workgroup_size != nullptr; };
    if (context.dialect.target.spirv_minor >= 6 || std::count_if(shaders.begin(), shaders.end(), has_size) < 2) return;
    for (const ast::Shader* shader : shaders) {
        if (!has_size(shader) || shader->workgroup_size->constness == ast::Constness::Constant) continue;
        context.diagnostics.error(
            shader->main->location,
            "beside another stage with a workgroup, a specialized size needs --target-env=vulkan1.3 or later");
    }
}

void make_outputs_invariant(std::span<ast::Variable*> globals) {
    for (ast::Variable* variable : globals) {
        if (variable->storage != ast::Storage::Output) continue;
        const ast::Type& inner = *variable->type->innermost();
        if (!inner.is_block()) variable->qualifiers.flags |= ast::Qualifier::Invariant;
        for (ast::Member& member : inner.is_block() ? inner.members() : std::span<ast::Member>())
            member.qualifiers.flags |= ast::Qualifier::Invariant;
    }
}

}  // namespace

Resolver::Resolver(Workspace& workspace, ast::TypeTable& types, const ast::Dialect& dialect,
                   const ResolverOptions& options)
    : resolvers_(workspace.arena.make<Resolvers>(workspace, types, dialect, options)) {}

void Resolver::declare(std::span<ast::Declaration* const> declarations) {
    Context& context = resolvers_->context;
    context.conversions = builtins::ImplicitConversions(context.dialect);
    resolvers_->ever_enabled = resolvers_->ever_enabled | context.dialect.extensions;
    for (const ast::Declaration* declaration : declarations) {
        resolvers_->declarations.declare(*declaration);
        context.non_finite_constants.report();
    }
}

void Resolver::finish(Location end) {
    Context& context = resolvers_->context;
    ast::Shader& shader = resolvers_->shader;
    shader.dialect = context.dialect;
    shader.dialect.extensions = resolvers_->ever_enabled | context.dialect.extensions;
    shader.main = resolvers_->functions.main();
    check_stage(context, shader.main != nullptr ? shader.main->location : end);
    context.diagnostics.while_linking([&] {
        if ((shader.main == nullptr || shader.main->body == nullptr) &&
            !context.scopes.is_silenced(context.names.intern("main"))) {
            context.diagnostics.error(end, "the shader has no 'void main()'");
        }
        resolvers_->graph.finish(shader.main);
    });
    context.implicit_arrays.finish();
    resolvers_->blocks.finish();
    resolvers_->feedback.finish(resolvers_->stage);
    BuiltinRules& builtin_rules = resolvers_->calls.builtin_calls().rules();
    context.diagnostics.while_linking([&] { resolvers_->stage.finish(shader, builtin_rules.uses_interlock(), end); });
    shader.globals = context.globals.all();
    builtin_rules.finish(shader, resolvers_->graph);
    if (!context.diagnostics.has_errors()) check_globals(context, shader);
    if (context.options.uses_vulkan_memory_model) context.require(vulkan_memory_model, end, "use_vulkan_memory_model");
    if (context.diagnostics.has_errors()) return;

    if (context.uses_precise) mark_precise_operations(context);
    if (context.options.all_outputs_invariant) make_outputs_invariant(context.globals.all());
    shader.functions = resolvers_->graph.functions();
    shader.uses_vulkan_memory_model = context.uses_vulkan_memory_model;
    shader.uses_storage_buffer = context.uses_storage_buffer;
    shader.uses_variable_pointers = context.options.uses_variable_pointers;
}

std::span<const ast::Shader* const> Resolver::link(std::span<Resolver> stages, Modules modules) {
    std::sort(stages.begin(), stages.end(), [](const Resolver& left, const Resolver& right) {
        return left.resolvers_->context.dialect.stage < right.resolvers_->context.dialect.stage;
    });
    Context& first = stages.front().resolvers_->context;
    Vector<Context*> program(first.arena);
    Vector<const ast::Shader*> shaders(first.arena);
    for (const Resolver& stage : stages) {
        program.push_back(&stage.resolvers_->context);
        shaders.push_back(&stage.resolvers_->shader);
    }
    if (first.relaxed != nullptr) GeneratedBlocks::lay_out(program.all());
    number_globals(program.all(), shaders.all(), modules);
    if (stages.size() > 1 && !first.diagnostics.has_errors()) {
        first.diagnostics.while_linking([&] {
            share_globals(program.all(), modules);
            check_stage_interfaces(program.all(), modules);
            if (modules == Modules::One) check_workgroup_sizes(first, shaders.all());
        });
    }
    return shaders.all();
}

}  // namespace mspglsl::sema
