#include "sema/link/program.h"

namespace mspglsl::sema {
namespace {

// The stages that may come right before it.
ast::Stages possible_producers(ast::Stage consumer) {
    switch (consumer) {
    case ast::Stage::TessControl: return ast::Stage::Vertex;
    case ast::Stage::TessEvaluation: return ast::Stage::TessControl;
    case ast::Stage::Geometry: return {ast::Stage::Vertex, ast::Stage::TessEvaluation};
    case ast::Stage::Fragment:
        return {ast::Stage::Vertex, ast::Stage::TessEvaluation, ast::Stage::Geometry, ast::Stage::Mesh};
    default: return {};
    }
}

}  // namespace

FinishedStage* producer_for(Program program, const FinishedStage& consumer) {
    FinishedStage* previous = nullptr;
    for (FinishedStage* stage : program) {
        if (stage->shader.dialect.stage < consumer.shader.dialect.stage) previous = stage;
    }
    return previous != nullptr && possible_producers(consumer.shader.dialect.stage).has(previous->shader.dialect.stage)
               ? previous
               : nullptr;
}

FinishedStage* consumer_of(Program program, const FinishedStage& producer) {
    for (FinishedStage* stage : program) {
        if (producer_for(program, *stage) == &producer) return stage;
    }
    return nullptr;
}

std::string_view link_name(const FinishedStage& stage, const ast::Variable& variable) {
    const ast::Type& inner = *variable.type->innermost();
    return inner.is_block() ? inner.structure->name : stage.names.text(variable.name);
}

void report_missing_slot(FinishedStage& stage, const ast::Variable& variable, std::string_view qualifier,
                         std::string_view option) {
    if (variable.usage.has(ast::Usage::Misdeclared)) return;
    stage.diagnostics.error(variable.location, "'{}' needs 'layout({} = ...)', or the option {}",
                            link_name(stage, variable), qualifier, option);
}

}  // namespace mspglsl::sema
