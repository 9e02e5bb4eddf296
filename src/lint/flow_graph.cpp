#include "lint/flow_graph.h"

#include "lint/short_names.h"

namespace mspglsl::lint {

FlowGraph::FlowGraph(Arena& arena, const ast::Block& body)
    : arena_(arena), edges_(arena), steps_(arena), labels_(arena), exits_(arena) {
    here_ = add_point();
    add_all(body.statements);
}

std::span<const bool> FlowGraph::reached(Constants constants) const {
    const std::span<bool> seen = arena_.array<bool>(edges_.size());
    Vector<Point> pending(arena_);
    seen[pending.push_back(0)] = true;
    while (!pending.empty()) {
        for (const Edge* edge = edges_[pending.pop_back()]; edge != nullptr; edge = edge->next) {
            if (edge->is_ruled_out && constants == Constants::Obeyed) continue;
            if (!std::exchange(seen[edge->to], true)) pending.push_back(edge->to);
        }
    }
    return seen;
}

FlowGraph::Point FlowGraph::add_point() {
    edges_.push_back(nullptr);
    return edges_.size() - 1;
}

void FlowGraph::connect(Point from, Point to, bool is_ruled_out) {
    edges_[from] = arena_.make<Edge>(to, is_ruled_out, edges_[from]);
}

void FlowGraph::move_to(Point point) { connect(std::exchange(here_, point), point); }

// What follows starts at a point that nothing leads to yet.
void FlowGraph::leave_for(Point target) { connect(std::exchange(here_, add_point()), target); }

void FlowGraph::branch_from(Point from, bool is_ruled_out) {
    here_ = add_point();
    connect(from, here_, is_ruled_out);
}

FlowGraph::Point FlowGraph::point_of(const ast::Label& label) {
    Point& point = labels_.grown_to(label.index);
    if (point == 0) point = add_point();
    return point;
}

FlowGraph::Exits*& FlowGraph::exits_of(const ast::Statement* owner) {
    return exits_.find(mix_hash(static_cast<uint32_t>(owner->location), 0),
                       [&](const Exits* exits) { return exits->owner == owner; });
}

void FlowGraph::add_all(std::span<ast::Statement* const> statements) {
    const ast::Statement* before = nullptr;
    for (const ast::Statement* statement : statements) add(*statement, std::exchange(before, statement));
}

void FlowGraph::add(const ast::Statement& statement, const ast::Statement* before) {
    if (statement.kind == StatementKind::Label) move_to(point_of(ast::as<ast::Label>(statement)));
    if (statement.kind == StatementKind::Case) add_case(ast::as<ast::Case>(statement));
    steps_.push_back({&statement, before, here_});
    switch (statement.kind) {
    case StatementKind::Block: return add_all(ast::as<ast::Block>(statement).statements);
    case StatementKind::If: return add_if(ast::as<ast::If>(statement));
    case StatementKind::Switch: return add_switch(ast::as<ast::Switch>(statement));
    case StatementKind::Loop: return add_loop(ast::as<ast::Loop>(statement));
    case StatementKind::Jump: return add_jump(ast::as<ast::Jump>(statement));
    case StatementKind::Goto: return add_goto(ast::as<ast::Goto>(statement));
    case StatementKind::Return: here_ = add_point(); return;
    case StatementKind::Evaluate:
    case StatementKind::Declare:
    case StatementKind::Case:
    case StatementKind::Label: return;
    }
}

void FlowGraph::add_if(const ast::If& first) {
    const Point merge = add_point();
    const ast::Statement* rest = &first;
    while (rest != nullptr && rest->kind == StatementKind::If) {
        const auto& node = ast::as<ast::If>(*rest);
        const Point condition = here_;
        branch_from(condition, is_always(*node.condition, false));
        add(*node.then_branch);
        connect(here_, merge);
        branch_from(condition, is_always(*node.condition, true));
        rest = node.else_branch;
    }
    if (rest != nullptr) add(*rest);
    move_to(merge);
}

void FlowGraph::add_switch(const ast::Switch& node) {
    OpenSwitch open{std::exchange(here_, add_point())};
    OpenSwitch* outer_switch = std::exchange(switch_, &open);
    const Exits outer = std::exchange(innermost_, {&node, add_point(), innermost_.on_continue});
    exits_of(&node) = arena_.make<Exits>(innermost_);
    add_all(node.body);
    if (!open.has_default) connect(open.selector, innermost_.on_break);
    move_to(std::exchange(innermost_, outer).on_break);
    switch_ = outer_switch;
}

void FlowGraph::add_case(const ast::Case& label) {
    move_to(add_point());
    connect(switch_->selector, here_);
    if (label.value == nullptr) switch_->has_default = true;
}

void FlowGraph::add_loop(const ast::Loop& node) {
    add_all(node.initializers);
    const Point test = add_point();
    const Point body = add_point();
    const Exits outer = std::exchange(innermost_, {&node, add_point(), test});
    exits_of(&node) = arena_.make<Exits>(innermost_);
    connect(here_, node.tests_first ? test : body);
    connect(test, body, node.condition != nullptr && is_always(*node.condition, false));
    if (node.condition != nullptr && !is_always(*node.condition, true)) connect(test, innermost_.on_break);
    here_ = body;
    add(*node.body);
    connect(here_, test);
    here_ = std::exchange(innermost_, outer).on_break;
}

void FlowGraph::add_jump(const ast::Jump& node) {
    switch (node.jump) {
    case ast::JumpKind::Break: return leave_for(innermost_.on_break);
    case ast::JumpKind::Continue: return leave_for(innermost_.on_continue);
    case ast::JumpKind::Demote: return;
    default: here_ = add_point();
    }
}

void FlowGraph::add_goto(const ast::Goto& node) {
    if (node.form == ast::Goto::Form::Goto) return leave_for(point_of(*node.label));
    const Exits& exits = *exits_of(node.label->labelled);
    leave_for(node.form == ast::Goto::Form::Break ? exits.on_break : exits.on_continue);
}

}  // namespace mspglsl::lint
