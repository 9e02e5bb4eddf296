#include "lint/lint.h"

#include <algorithm>

#include "lint/flow_graph.h"
#include "lint/short_names.h"
#include "lint/uninitialized.h"

namespace mspglsl::lint {
namespace {

void check_unused_variables(Diagnostics& diagnostics, const FlowGraph& graph) {
    for (const FlowGraph::Step& step : graph.steps()) {
        const auto* declaration = ast::try_as<ast::Declare>(step.statement);
        if (declaration == nullptr) continue;
        for (const ast::Variable* variable : declaration->variables) {
            if (!variable->usage.empty()) continue;
            diagnostics.named_warning("unused-variable", variable->location, "the variable '{}' is never used",
                                      variable->name);
        }
    }
}

// Whether it would do something, other than leave as a precaution: `break` after `return`, `return` after a full
// `switch`.
bool is_worth_reaching(const Statement& statement, const Statement* before) {
    switch (statement.kind) {
    case StatementKind::Block:
    case StatementKind::Case:
    case StatementKind::Label: return false;
    case StatementKind::Declare:
        return std::ranges::any_of(ast::as<ast::Declare>(statement).variables,
                                   [](const ast::Variable* variable) { return variable->initializer != nullptr; });
    case StatementKind::Jump: return ast::as<ast::Jump>(statement).jump != ast::JumpKind::Break;
    case StatementKind::Return: return before != nullptr && before->kind == StatementKind::Return;
    default: return true;
    }
}

// Once for each stretch of such code.
void check_unreachable_code(Diagnostics& diagnostics, const FlowGraph& graph) {
    const std::span<const bool> reached = graph.reached(FlowGraph::Constants::Ignored);
    bool is_reported = false;
    for (const FlowGraph::Step& step : graph.steps()) {
        if (reached[step.point]) {
            is_reported = false;
        } else if (!is_reported && is_worth_reaching(*step.statement, step.before)) {
            diagnostics.named_warning("unreachable-code", step.statement->location, "this code can never run");
            is_reported = true;
        }
    }
}

void check_return(Diagnostics& diagnostics, const ast::Function& function, const FlowGraph& graph) {
    if (function.return_type->is_void() || !graph.reached(FlowGraph::Constants::Obeyed)[graph.end()]) return;
    diagnostics.named_warning("return-type", function.body->end, "'{}' can reach its end without returning a '{}'",
                              function.name, *function.return_type);
}

}  // namespace

void check(Workspace& workspace, const ast::Shader& shader, const Checks& checks) {
    const bool needs_graph = checks.return_type || checks.unused_variable || checks.unreachable_code;
    if (!needs_graph && !checks.uninitialized) return;
    for (const ast::Function* function : shader.functions) {
        if (function->body == nullptr) continue;
        if (needs_graph) {
            const FlowGraph graph(workspace.arena, *function->body);
            if (checks.return_type) check_return(workspace.diagnostics, *function, graph);
            if (checks.unused_variable) check_unused_variables(workspace.diagnostics, graph);
            if (checks.unreachable_code) check_unreachable_code(workspace.diagnostics, graph);
        }
        if (checks.uninitialized) check_uninitialized(workspace, *function);
    }
}

}  // namespace mspglsl::lint
