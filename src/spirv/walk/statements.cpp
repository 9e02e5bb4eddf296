#include "spirv/walk/statements.h"

#include "builtins/rows/keyword_row.h"
#include "spirv/module/short_names.h"
#include "spirv/walk/expressions.h"
#include "spirv/walk/functions.h"

namespace mspglsl::spirv {
namespace {

// Each link of an else-if chain nests in the one before. So that chains of any length stay within SPIR-V's limit on
// nesting, a longer chain goes on in a new construct, under a flag.
constexpr uint32_t max_nested_links = 64;

// The statement without the braces around it; null if there is nothing in them.
const ast::Statement* unwrapped(const ast::Statement* statement) {
    while (statement != nullptr && statement->kind == StatementKind::Block) {
        const std::span<ast::Statement*> inner = as<ast::Block>(*statement).statements;
        if (inner.size() > 1) break;
        statement = inner.empty() ? nullptr : inner.front();
    }
    return statement;
}

const ast::Jump* as_loop_jump(const ast::Statement* statement) {
    const ast::Jump* jump = statement != nullptr ? ast::try_as<ast::Jump>(statement) : nullptr;
    return jump != nullptr && (jump->jump == JumpKind::Break || jump->jump == JumpKind::Continue) ? jump : nullptr;
}

}  // namespace

StatementEmitter::StatementEmitter(Arena& arena, const EmitterOptions& options, const ast::Shader& shader,
                                   ModuleWriter& module, Constants& constants, Code& code, DebugInfo& debug_info,
                                   ControlFlow& flow, Memory& memory, Variables& variables,
                                   ExpressionEmitter& expressions, Functions& functions, Unrolling& unrolling,
                                   Plan* plan)
    : options_(options),
      shader_(shader),
      module_(module),
      constants_(constants),
      code_(code),
      debug_info_(debug_info),
      flow_(flow),
      memory_(memory),
      variables_(variables),
      expressions_(expressions),
      functions_(functions),
      unrolling_(unrolling),
      plan_(plan),
      open_links_(arena) {}

void StatementEmitter::emit(const ast::Statement& statement) {
    if (!code_.is_open()) return;
    if (statement.kind != StatementKind::Block) debug_info_.mark(statement.location);
    switch (statement.kind) {
    case StatementKind::Block:
        for (const ast::Statement* inner : as<ast::Block>(statement).statements) emit(*inner);
        break;
    case StatementKind::Evaluate: expressions_.discard(*as<ast::Evaluate>(statement).expression); break;
    case StatementKind::Declare: emit_declaration(as<ast::Declare>(statement)); break;
    case StatementKind::If: emit_if(as<ast::If>(statement)); break;
    case StatementKind::Switch: emit_switch(as<ast::Switch>(statement)); break;
    case StatementKind::Case:
    case StatementKind::Label:
    case StatementKind::Goto: break;  // the structurizer leaves none
    case StatementKind::Loop: emit_loop(as<ast::Loop>(statement)); break;
    case StatementKind::Jump: emit_jump(as<ast::Jump>(statement)); break;
    case StatementKind::Return: {
        const ast::Expression* result = as<ast::Return>(statement).value;
        functions_.emit_return(result != nullptr ? expressions_.value(*result) : no_id);
        break;
    }
    }
}

void StatementEmitter::initialize_globals() {
    for (const ast::Variable* variable : shader_.globals) {
        if (variable->initializer == nullptr || has_constant_initializer(*variable) || variable->layout().is_in_heap)
            continue;
        debug_info_.mark(variable->location);
        if (variables_.is_unread(*variable)) {
            expressions_.discard(*variable->initializer);
        } else {
            const Id value = expressions_.value(*variable->initializer);
            memory_.store(variables_.place(*variable), value);
        }
    }
}

void StatementEmitter::declare_initialized(const ast::Variable& variable) {
    const ast::Expression* initializer = variable.initializer;
    if (initializer == nullptr) {
        variables_.declare(variable, no_id);
    } else if (variables_.is_unread(variable)) {
        expressions_.discard(*initializer);
    } else if (!variables_.may_alias(variable) || variables_.is_declared(variable)) {
        variables_.declare(variable, expressions_.value(*initializer));
    } else if (const Place source = expressions_.place(*initializer);
               source.is_immutable || (source.root == Place::Root::Value && module_.facts(source.base).is_constant())) {
        variables_.bind(variable, source);
    } else {
        variables_.declare(variable, memory_.load(source));
    }
}

void StatementEmitter::emit_declaration(const ast::Declare& node) {
    for (const ast::Variable* variable : node.variables) {
        if (node.is_ahead) {
            variables_.declare(*variable, no_id);
        } else {
            declare_initialized(*variable);
        }
    }
}

void StatementEmitter::emit_if(const ast::If& node) {
    Id none_taken = no_id;
    const ast::Statement* rest = emit_links(&node, none_taken);
    while (rest != nullptr && code_.is_open()) {
        Selection selection(flow_, none_taken, Selection::Arms::IfTrue, constants_.boolean(false));
        selection.begin_arm();
        rest = emit_links(rest, none_taken);
        selection.end_arm(none_taken);
        none_taken = selection.merge(rest != nullptr ? ast::bool_type() : nullptr);
    }
}

// Emits as much of an else-if chain as may nest. Gives the rest, if any, which is to run if `none_taken` is true.
const ast::Statement* StatementEmitter::emit_links(const ast::Statement* link, Id& none_taken) {
    const uint32_t start = open_links_.size();
    while (link != nullptr && link->kind == StatementKind::If && open_links_.size() - start < max_nested_links) {
        const auto& node = as<ast::If>(*link);
        const ast::Statement* then_branch = unwrapped(node.then_branch);
        link = unwrapped(node.else_branch);
        debug_info_.mark(node.location);
        if (then_branch == nullptr && link == nullptr) {
            expressions_.discard(*node.condition);
            break;
        }
        const Id condition = expressions_.value(*node.condition);
        if (const std::optional<uint32_t> known = constants_.word_of(condition)) {
            if (*known != 0) link = then_branch;
            continue;
        }
        if (const ast::Jump* jump = as_loop_jump(then_branch); jump != nullptr && flow_.can_jump_conditionally()) {
            flow_.jump_if(condition, jump->jump);
            continue;
        }
        Selection::Arms arms = link != nullptr ? Selection::Arms::Both : Selection::Arms::IfTrue;
        if (then_branch == nullptr) arms = Selection::Arms::IfFalse;
        Selection selection(flow_, condition, arms, no_id, node.hints != nullptr ? node.hints->control : 0);
        if (then_branch != nullptr) {
            selection.begin_arm();
            emit(*then_branch);
            selection.end_arm();
        }
        if (link == nullptr) {
            selection.merge();
        } else {
            selection.begin_arm();
            open_links_.push_back(selection);
        }
    }
    const bool has_rest = link != nullptr && link->kind == StatementKind::If;
    if (link != nullptr && !has_rest) emit(*link);
    none_taken = has_rest ? constants_.boolean(true) : no_id;
    while (open_links_.size() > start) {
        Selection selection = open_links_.pop_back();
        selection.end_arm(none_taken);
        none_taken =
            selection.merge(has_rest ? ast::bool_type() : nullptr, {}, has_rest ? constants_.boolean(false) : no_id);
    }
    return has_rest ? link : nullptr;
}

void StatementEmitter::emit_switch(const ast::Switch& node) {
    const Id selector = expressions_.value(*node.selector);
    if (node.body.empty() || !code_.is_open()) return;
    if (plan_ != nullptr && try_chosen_case(node, selector)) return;
    Switch construct(flow_);
    for (const ast::Statement* statement : node.body) {
        if (statement->kind != StatementKind::Declare) continue;
        for (const ast::Variable* variable : as<ast::Declare>(*statement).variables)
            variables_.declare(*variable, no_id);
    }
    construct.branch(selector, node);
    for (size_t index = 0; index < node.body.size(); ++index) {
        if (starts_case(node, index)) construct.begin_case();
        emit(*node.body[index]);
    }
    construct.end();
}

// With a constant selector, walks the statements from its label to their `break`, unless one is nested in another.
bool StatementEmitter::try_chosen_case(const ast::Switch& node, Id selector) {
    const std::optional<uint32_t> known = constants_.word_of(selector);
    if (!known) return false;
    const std::optional<std::span<const ast::Statement* const>> chosen = plan_->case_of(node, *known);
    if (!chosen) return false;
    for (const ast::Statement* statement : node.body) {
        if (statement->kind != StatementKind::Declare) continue;
        for (const ast::Variable* variable : as<ast::Declare>(*statement).variables)
            variables_.declare(*variable, no_id);
    }
    for (const ast::Statement* statement : *chosen) emit(*statement);
    return true;
}

bool StatementEmitter::try_unrolled(const LoopPlan& loop) {
    const std::optional<uint32_t> turns = unrolling_.turns_of(loop);
    for (uint32_t turn = 0; turn < turns && code_.is_open(); ++turn) {
        const uint32_t declared = variables_.declaration_count();
        emit(*loop.body);
        if (loop.count != nullptr) expressions_.discard(*loop.count);
        variables_.forget_since(declared);
    }
    return turns.has_value();
}

void StatementEmitter::emit_loop(const ast::Loop& node) {
    for (const ast::Statement* initializer : node.initializers) emit(*initializer);
    if (!code_.is_open()) return;
    const LoopPlan* planned = plan_ != nullptr ? &plan_->of(node) : nullptr;
    if (planned != nullptr && try_unrolled(*planned)) return;
    const auto test = [&](bool is_due) -> Id {
        if (!is_due || node.condition == nullptr || !code_.is_open()) return no_id;
        debug_info_.mark(node.condition->location);
        return expressions_.value(*node.condition);
    };
    Loop loop(flow_, variables_.slots_of(node.written, planned != nullptr ? planned->written_globals : 0), node.hints);
    // An effect may end the block.
    if (node.tests_first && node.condition != nullptr && node.condition->has_effects()) loop.end_header();
    loop.begin_body(test(node.tests_first));
    emit(*node.body);
    loop.begin_continue();
    if (node.step != nullptr && code_.is_open()) {
        debug_info_.mark(node.step->location);
        expressions_.discard(*node.step);
    }
    loop.end(test(!node.tests_first));
}

void StatementEmitter::emit_jump(const ast::Jump& node) {
    switch (node.jump) {
    case JumpKind::Break:
    case JumpKind::Continue: return flow_.jump(node.jump);
    case JumpKind::Discard: return emit_discard();
    case JumpKind::Demote: code_.perform(node.row->opcode); break;
    case JumpKind::Terminate: code_.terminate(node.row->opcode); break;
    }
    module_.require(node.row->capability);
    module_.require(node.row->extension);
}

void StatementEmitter::emit_discard() {
    if (!module_.is_at_least(6)) return code_.terminate(spv::OpKill);
    if (options_.discard_is_terminate) return code_.terminate(spv::OpTerminateInvocation);
    module_.require(spv::CapabilityDemoteToHelperInvocation);
    code_.perform(spv::OpDemoteToHelperInvocation);
}

}  // namespace mspglsl::spirv
