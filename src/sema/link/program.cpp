#include "sema/link/program.h"

#include "sema/link/bindings.h"
#include "sema/link/locations.h"

namespace mspglsl::sema {
namespace {

using enum ast::Stage;

// The stages that may come right before it.
ast::Stages possible_producers(ast::Stage consumer) {
    switch (consumer) {
    case TessControl: return Vertex;
    case TessEvaluation: return TessControl;
    case Geometry: return {Vertex, TessEvaluation};
    case Fragment: return {Vertex, TessEvaluation, Geometry, Mesh};
    default: return {};
    }
}

}  // namespace

Context* producer_for(Program program, const Context& consumer) {
    Context* previous = nullptr;
    for (Context* stage : program) {
        if (stage->dialect.stage < consumer.dialect.stage) previous = stage;
    }
    return previous != nullptr && possible_producers(consumer.dialect.stage).has(previous->dialect.stage) ? previous
                                                                                                          : nullptr;
}

Context* consumer_of(Program program, const Context& producer) {
    for (Context* stage : program) {
        if (producer_for(program, *stage) == &producer) return stage;
    }
    return nullptr;
}

void number_globals(Program program, std::span<const ast::Shader* const> shaders, Modules modules) {
    // The order of the uniforms' locations depends on the bindings that they state, so these come second.
    assign_locations(program, modules);
    assign_bindings(program, shaders);
}

std::string_view link_name(const Context& context, const ast::Variable& variable) {
    const ast::Type& inner = *variable.type->innermost();
    return inner.is_block() ? inner.structure->name : context.names.text(variable.name);
}

void report_missing_slot(Context& context, const ast::Variable& variable, std::string_view qualifier,
                         std::string_view option) {
    if (variable.name != Name::None && context.scopes.is_silenced(variable.name)) return;
    context.diagnostics.error(variable.location, "'{}' needs 'layout({} = ...)', or the option {}",
                              link_name(context, variable), qualifier, option);
}

}  // namespace mspglsl::sema
