#include "sema/resolver.h"

#include "sema/calls/calls.h"
#include "sema/declarations/blocks.h"
#include "sema/declarations/declarations.h"
#include "sema/declarations/functions.h"
#include "sema/declarations/variables.h"
#include "sema/declarations/version_rules.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/expressions/expressions.h"
#include "sema/finish/global_rules.h"
#include "sema/finish/precise.h"
#include "sema/link/program.h"
#include "sema/relaxed/relaxed_rules.h"
#include "sema/stage/transform_feedback.h"
#include "sema/statements/statements.h"

namespace mspglsl::sema {

// The parts of sema. They keep references to one another, and use none of them while they are constructed.
struct Resolvers {
    Resolvers(const Services& services, const ast::Dialect& first, const ResolverOptions& options)
        : dialect(first), stage{services, dialect, options}, unit{services, stage, dialect} {}

    ast::Dialect dialect;
    StageState stage;
    UnitState unit;
    RelaxedRules* relaxed = unit.dialect.target.has_relaxed_rules ? unit.arena.make<RelaxedRules>(unit) : nullptr;
    CallGraph graph{stage};
    Calls calls{unit, graph};
    StageLayout modes{unit};
    TransformFeedback feedback{stage};
    BuiltinVariables builtin_variables{unit, modes, calls};
    Expressions expressions{unit, types, calls, builtin_variables, relaxed};
    TypeSpecifiers types{unit, expressions, blocks};
    Variables variables{unit, expressions, types, builtin_variables, modes, feedback, relaxed};
    Blocks blocks{unit, types, builtin_variables, modes, feedback, relaxed};
    Functions functions{unit, expressions, types, calls, graph, declarations, modes, relaxed};
    Declarations declarations{unit,
                              {expressions, types, variables, blocks, functions, builtin_variables, modes, feedback}};
};

namespace {

void check_stage(const StageState& stage, Location location) {
    using builtins::since;
    using builtins::with;
    using enum ast::Extension;
    builtins::Availability availability =
        since(460, builtins::never).only_for(ast::Api::Vulkan).from_spirv(stage.dialect.has(EXT_ray_tracing) ? 4 : 0);
    switch (stage.dialect.stage) {
    case ast::Stage::Vertex:
    case ast::Stage::Fragment: return;
    case ast::Stage::TessControl:
    case ast::Stage::TessEvaluation:
    case ast::Stage::Geometry: availability = since(150, 310); break;
    case ast::Stage::Compute: availability = since(420, 310).or_with(ARB_compute_shader); break;
    case ast::Stage::Task:
    case ast::Stage::Mesh:
        if (stage.dialect.has(EXT_mesh_shader) && stage.dialect.has(NV_mesh_shader))
            return stage.diagnostics.error(location,
                                           "a stage cannot have both GL_EXT_mesh_shader and GL_NV_mesh_shader");
        availability = with(EXT_mesh_shader, NV_mesh_shader).from_spirv(stage.dialect.has(EXT_mesh_shader) ? 4 : 0);
        break;
    default: break;
    }
    if (availability.allows(stage.dialect)) return;
    stage.diagnostics.error(location, "the {} stage {}", stage.dialect.stage, availability.explain(stage.dialect));
}

void mark_misdeclared(Scopes& scopes, std::span<ast::Variable*> globals) {
    for (ast::Variable* variable : globals) {
        if (variable->name != Name::None && scopes.is_silenced(variable->name))
            variable->usage |= ast::Usage::Misdeclared;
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

Resolver::Resolver(const Services& services, const ast::Dialect& dialect, const ResolverOptions& options)
    : resolvers_(services.arena.make<Resolvers>(services, dialect, options)) {}

ast::Dialect& Resolver::dialect() { return resolvers_->dialect; }

void Resolver::end_unit(Location end) {
    ast::Dialect& whole = resolvers_->stage.dialect;
    whole.extensions = whole.extensions | dialect().named_extensions();
    end_ = end;
    if (Observer* observer = resolvers_->stage.observer) observer->ends(dialect());
}

void Resolver::begin_next_unit(const ast::Dialect& dialect) {
    StageState& stage = resolvers_->stage;
    if (dialect.es != stage.dialect.es) {
        stage.diagnostics.while_linking(
            [&] { stage.diagnostics.error(Location::None, "one stage cannot have both ESSL and desktop GLSL"); });
        throw CompileAborted{};
    }
    stage.dialect.version = std::max(stage.dialect.version, dialect.version);
    stage.dialect.pragmas |= dialect.pragmas;
    resolvers_->dialect = dialect;

    UnitState& unit = resolvers_->unit;
    if (unit.earlier == nullptr) unit.earlier = stage.arena.make<EarlierUnits>(stage);
    unit.earlier->add(resolvers_->graph.functions());
    unit.scopes.forget_declarations();
    resolvers_->calls.forget_declarations();
    resolvers_->blocks.forget_defaults();
    resolvers_->feedback.forget_defaults();
}

void Resolver::declare(std::span<ast::Declaration* const> declarations) {
    UnitState& unit = resolvers_->unit;
    unit.conversions = builtins::ImplicitConversions(unit.dialect);
    unit.stage.dialect.extensions = unit.stage.dialect.extensions | unit.dialect.named_extensions();
    for (const ast::Declaration* declaration : declarations) {
        if (has_version_rules(unit.dialect)) check_version_rules(unit, *declaration);
        resolvers_->declarations.declare(*declaration);
        unit.stage.non_finite_constants.report();
    }
}

FinishedStage* Resolver::finish() {
    UnitState& unit = resolvers_->unit;
    StageState& stage = unit.stage;
    Diagnostics& diagnostics = stage.diagnostics;
    const Location end = end_;
    ast::Function* main = resolvers_->functions.main();
    const bool has_main = main != nullptr && main->body != nullptr;
    ast::Shader shader{stage.dialect, main, main != nullptr ? main->location : end, stage.options.linkage};
    check_stage(stage, shader.location);
    diagnostics.while_linking([&] {
        if (!has_main && shader.linkage != ast::Linkage::Library &&
            !unit.scopes.is_silenced(stage.names.intern("main")))
            diagnostics.error(end, "the shader has no 'void main()'");
        resolvers_->graph.finish(main, shader.linkage);
    });

    resolvers_->variables.add_constant_modes(end);
    stage.implicit_arrays.finish();
    resolvers_->blocks.finish();
    resolvers_->feedback.finish(resolvers_->modes);
    BuiltinRules& builtin_rules = resolvers_->calls.builtin_calls().rules();
    diagnostics.while_linking([&] { resolvers_->modes.finish(shader, builtin_rules.uses_interlock(), end); });
    shader.globals = stage.globals.all();
    shader.functions = resolvers_->graph.functions();
    builtin_rules.finish(shader, resolvers_->graph);
    check_mesh_output_reads(stage, resolvers_->graph);
    if (ast::ray_stages.has(stage.dialect.stage)) drop_surplus_payloads(stage);
    if (!diagnostics.has_errors()) check_globals(stage, shader);
    if (stage.dialect.has(ast::Pragma::UseVulkanMemoryModel))
        stage.uses_vulkan_memory_model = unit.require(vulkan_memory_model, end, "use_vulkan_memory_model");
    shader.uses_vulkan_memory_model = stage.uses_vulkan_memory_model;
    shader.capabilities = stage.capabilities.all();
    shader.uses_storage_buffer = stage.uses_storage_buffer || stage.dialect.has(ast::Pragma::UseStorageBuffer);

    if (diagnostics.has_errors()) {
        mark_misdeclared(unit.scopes, shader.globals);
    } else {
        if (stage.uses_precise) mark_precise_operations(stage);
        if (stage.dialect.has(ast::Pragma::InvariantAll)) make_outputs_invariant(shader.globals);
    }
    ast::Variable* loose_uniforms = resolvers_->relaxed != nullptr ? resolvers_->relaxed->finish() : nullptr;
    return stage.arena.make<FinishedStage>(stage, shader, stage.options, stage.structs.all(), loose_uniforms);
}

}  // namespace mspglsl::sema
