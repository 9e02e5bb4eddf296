#include "sema/calls/call_graph.h"

namespace mspglsl::sema {

void CallGraph::add(ast::Function& function) {
    function.index = functions_.size();
    functions_.push_back(&function);
    nodes_.push_back({});
}

void CallGraph::add_call(uint32_t caller, Call call) {
    if (std::exchange(nodes_[call.callee].last_caller, caller) == caller) return;
    Node& node = nodes_[caller];
    (node.first_call == none ? node.first_call : calls_[node.last_call].next) = calls_.size();
    node.last_call = calls_.size();
    calls_.push_back(call);
}

void CallGraph::note_call(const ast::Function* caller, const ast::Function& callee, Location location) {
    if (caller != nullptr) {
        add_call(caller->index, {callee.index, location});
    } else {
        initializer_calls_.push_back({callee.index, location});
    }
}

// Depth first, with a stack of its own: a chain of calls may be of any length.
void CallGraph::search(uint32_t root, bool needs_bodies) {
    path_.push_back(&nodes_[root])->visit = Visit::Open;
    while (!path_.empty()) {
        Node& caller = *path_.back();
        if (caller.first_call == none) {
            path_.pop_back()->visit = Visit::Done;
            continue;
        }
        const Call call = calls_[caller.first_call];
        caller.first_call = call.next;
        Node& node = nodes_[call.callee];
        const ast::Function& callee = *functions_[call.callee];
        if (node.visit == Visit::Open) {
            services_.diagnostics.error(call.location, "this call makes '{}' recursive, which GLSL forbids",
                                        callee.name);
        }
        if (node.visit != Visit::NotYet) continue;
        if (needs_bodies && callee.body == nullptr && callee.instruction == nullptr) {
            services_.diagnostics.error(call.location, "'{}' is declared, but never defined", callee.name);
        }
        path_.push_back(&node)->visit = Visit::Open;
    }
}

void CallGraph::finish(const ast::Function* main, ast::Linkage linkage) {
    if (main != nullptr) {
        for (const Call& call : initializer_calls_) add_call(main->index, call);
        search(main->index, linkage != ast::Linkage::Library);
        for (Node& node : nodes_) node.is_reached = node.visit == Visit::Done;
    }
    for (uint32_t index = 0; index < nodes_.size(); ++index) {
        if (nodes_[index].first_call != none) search(index, linkage == ast::Linkage::KeepUncalled);
    }
    for (Node& node : nodes_) node.is_reached |= linkage != ast::Linkage::Program;
}

}  // namespace mspglsl::sema
