#include "sema/call_graph.h"

namespace mspglsl::sema {

void CallGraph::add(ast::Function& function) {
    function.index = nodes_.size();
    nodes_.push_back(context_.arena.make<Node>(&function, Vector<Call>(context_.arena)));
}

std::span<ast::Function* const> CallGraph::functions() const {
    const std::span<ast::Function*> all = context_.arena.array<ast::Function*>(nodes_.size());
    for (const Node* node : nodes_) all[node->function->index] = node->function;
    return all;
}

void CallGraph::add_call(const ast::Function& caller, Call call) {
    if (std::exchange(nodes_[call.callee->index]->last_caller, &caller) != &caller)
        nodes_[caller.index]->calls.push_back(call);
}

void CallGraph::note_call(ast::Function& callee, Location location) {
    if (context_.function != nullptr) {
        add_call(*context_.function, {&callee, location});
    } else {
        initializer_calls_.push_back({&callee, location});
    }
}

// Depth first, with a stack of its own: a chain of calls may be of any length.
void CallGraph::search(Node& root, bool needs_bodies) {
    root.visit = Visit::Open;
    path_.push_back(&root);
    while (!path_.empty()) {
        Node& node = *path_.back();
        if (node.next_call == node.calls.size()) {
            path_.pop_back()->visit = Visit::Done;
            continue;
        }
        const Call call = node.calls[node.next_call++];
        Node& callee = *nodes_[call.callee->index];
        if (callee.visit == Visit::Open) {
            context_.diagnostics.error(call.location, "this call makes '{}' recursive, which GLSL forbids",
                                       call.callee->name);
        }
        if (callee.visit != Visit::NotYet) continue;
        if (needs_bodies && call.callee->body == nullptr && call.callee->instruction == nullptr) {
            context_.diagnostics.error(call.location, "'{}' is declared, but never defined", call.callee->name);
        }
        callee.visit = Visit::Open;
        path_.push_back(&callee);
    }
}

void CallGraph::finish(ast::Function* main) {
    if (main != nullptr) {
        Node& root = *nodes_[main->index];
        for (const Call& call : root.calls) nodes_[call.callee->index]->last_caller = main;
        for (const Call& call : initializer_calls_) add_call(*main, call);
        search(root, true);
    }
    for (Node* node : nodes_) {
        if (node->calls.empty()) continue;
        if (node->visit == Visit::NotYet) search(*node, false);
        node->function->callees = context_.arena.array<ast::Function*>(node->calls.size());
        for (uint32_t index = 0; index < node->calls.size(); ++index)
            node->function->callees[index] = node->calls[index].callee;
    }
}

}  // namespace mspglsl::sema
