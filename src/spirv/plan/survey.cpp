#include "spirv/plan/survey.h"

#include "ast/queries/operands.h"
#include "builtins/rows/function_row.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {
namespace {

// A longer chain goes on in a new construct.
constexpr uint32_t most_nested_links = 65;

void add_root(Vector<const ast::Variable*>& variables, const ast::Expression* place) {
    while (const ast::Expression* whole = ast::base_of(*place)) place = whole;
    if (const auto* name = ast::try_as<ast::Identifier>(place)) variables.push_back(name->variable);
}

}  // namespace

void Survey::clear() {
    size = nesting = 0;
    may_not_end = has_specialized_loop = has_own_break = false;
    is_arithmetic = true;
    calls.clear();
    named.clear();
    written.clear();
    indexed_in_loops.clear();
}

void Survey::add(const ast::Statement& statement, uint32_t outer_nesting) {
    const uint32_t inner = outer_nesting + nesting_of_level;
    nesting = std::max(nesting, inner);
    ++size;
    switch (statement.kind) {
    case StatementKind::Block:
        for (const ast::Statement* each : as<ast::Block>(statement).statements) add(*each, inner);
        return;
    case StatementKind::Evaluate: return add(as<ast::Evaluate>(statement).expression, inner);
    case StatementKind::Return: return add(as<ast::Return>(statement).value, inner);
    case StatementKind::Declare:
        for (const ast::Variable* variable : as<ast::Declare>(statement).variables) add(variable->initializer, inner);
        return;
    case StatementKind::If: {
        uint32_t links = 0;
        const ast::Statement* rest = &statement;
        for (; rest != nullptr && rest->kind == StatementKind::If; rest = as<ast::If>(*rest).else_branch) {
            links = std::min(links + 1, most_nested_links);
            add(as<ast::If>(*rest).condition, inner + links);
            add(*as<ast::If>(*rest).then_branch, inner + links);
        }
        if (rest != nullptr) add(*rest, inner + links);
        return;
    }
    case StatementKind::Switch:
        add(as<ast::Switch>(statement).selector, inner);
        ++breakable_depth_;
        for (const ast::Statement* each : as<ast::Switch>(statement).body) add(*each, inner);
        --breakable_depth_;
        return;
    case StatementKind::Loop: return add_loop(as<ast::Loop>(statement), inner);
    case StatementKind::Jump: {
        const JumpKind jump = as<ast::Jump>(statement).jump;
        has_own_break |= jump == JumpKind::Break && breakable_depth_ == 0;
        may_not_end |= jump == JumpKind::Discard || jump == JumpKind::Terminate;
        return;
    }
    case StatementKind::Case:
    case StatementKind::Label:
    case StatementKind::Goto: return;
    }
}

void Survey::add_loop(const ast::Loop& loop, uint32_t inner) {
    const uint32_t unrolls = has_hint(loop, spv::LoopControlUnrollMask) ? 1 : 0;
    may_not_end = true;
    if (const auto* test = loop.condition != nullptr ? ast::try_as<ast::Binary>(loop.condition) : nullptr)
        has_specialized_loop |= test->right->constness == ast::Constness::Specialization;
    for (const ast::Statement* each : loop.initializers) add(*each, inner);
    ++breakable_depth_;
    ++loop_depth_;
    unrolled_depth_ += unrolls;
    add(*loop.body, inner);
    is_in_step_ = !loop.tests_first;
    add(loop.condition, inner);
    is_in_step_ = true;
    add(loop.step, inner);
    is_in_step_ = false;
    unrolled_depth_ -= unrolls;
    --loop_depth_;
    --breakable_depth_;
}

void Survey::add(const ast::Expression* expression, uint32_t outer_nesting) {
    if (expression != nullptr) operands_.push_back({expression, outer_nesting + nesting_of_level});
    while (!operands_.empty()) {
        const Operand next = operands_.pop_back();
        ++size;
        if (next.node->constness != ast::Constness::RunTime) continue;
        nesting = std::max(nesting, next.nesting);
        note(*next.node, next.nesting);
        // A chain of binary operators is walked by a loop.
        const auto* chain = ast::try_as<ast::Binary>(next.node);
        ast::for_each_operand(*next.node, [&](const ast::Expression* operand) {
            const bool is_link = chain != nullptr && operand == chain->left && operand->kind == ExpressionKind::Binary;
            operands_.push_back({operand, next.nesting + (is_link ? 0 : nesting_of_level)});
        });
    }
}

void Survey::note(const ast::Expression& node, uint32_t inner) {
    switch (node.kind) {
    case ExpressionKind::Identifier: named.push_back(as<ast::Identifier>(node).variable); return;
    case ExpressionKind::Assignment: return add_root(written, as<ast::Assignment>(node).target);
    case ExpressionKind::Unary:
        if (ast::increments.has(as<ast::Unary>(node).op)) add_root(written, as<ast::Unary>(node).operand);
        if (as<ast::Unary>(node).op == UnaryOperator::Dereference) is_arithmetic = false;
        return;
    case ExpressionKind::Binary: {
        const auto& binary = as<ast::Binary>(node);
        const bool may_branch = binary.op == BinaryOperator::And || binary.op == BinaryOperator::Or;
        if (may_branch || !binary.left->type->is_basic()) is_arithmetic = false;
        return;
    }
    case ExpressionKind::Conditional: is_arithmetic = false; return;
    case ExpressionKind::Index: {
        const auto& element = as<ast::Index>(node);
        if (element.index->kind != ExpressionKind::Constant && !element.base->type->is_vector() && loop_depth_ != 0 &&
            unrolled_depth_ == 0)
            add_root(indexed_in_loops, element.base);
        return;
    }
    case ExpressionKind::FunctionCall: return note_call(as<ast::FunctionCall>(node), inner);
    case ExpressionKind::BuiltinCall: return note_call(as<ast::BuiltinCall>(node));
    default: return;
    }
}

void Survey::note_call(const ast::FunctionCall& call, uint32_t inner) {
    is_arithmetic = false;
    const ast::Function& callee = *call.function;
    if (callee.instruction != nullptr) {
        may_not_end |= call.type->is_void();
    } else {
        calls.push_back({&callee, inner, is_in_step_, call.type == &ast::function_type});
    }
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        if (callee.parameters[index]->qualifiers.flags.has_any({Qualifier::Out, Qualifier::ByReference}))
            add_root(written, call.arguments[index]);
    }
}

void Survey::note_call(const ast::BuiltinCall& call) {
    if (call.row->is_arithmetic()) return;
    is_arithmetic = false;
    may_not_end |= call.row->lowering.family == builtins::Family::Terminator;
    // The roles of an image function's arguments depend on the image, and a sparse one writes its texel.
    const bool is_sparse = call.row->signature.takes_image() && call.has_effects();
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        if (is_sparse || builtins::is_place(call.row->signature.role(index))) add_root(written, call.arguments[index]);
    }
}

}  // namespace mspglsl::spirv
