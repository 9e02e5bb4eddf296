// Who calls whom: finds recursion, and calls of functions that have no body.
#pragma once

#include "sema/state/stage_state.h"

namespace mspglsl::sema {

class CallGraph {
public:
    explicit CallGraph(const Services& services) : services_(services) {}

    // Gives the function its index.
    void add(ast::Function& function);
    // Without a caller, it is from the initializer of a global.
    void note_call(const ast::Function* caller, const ast::Function& callee, Location location);

    void finish(const ast::Function* main, ast::Linkage linkage);
    // After `finish`: whether the module has it.
    [[nodiscard]] bool is_reached(const ast::Function& function) const { return nodes_[function.index].is_reached; }
    [[nodiscard]] bool is_reached(const Use& use) const { return use.function == nullptr || is_reached(*use.function); }
    [[nodiscard]] std::span<ast::Function* const> functions() const { return functions_.all(); }

private:
    enum class Visit : uint8_t { NotYet, Open, Done };

    static constexpr uint32_t none = UINT32_MAX;

    struct Call {
        uint32_t callee;
        Location location;
        uint32_t next = none;  // of the same caller
    };

    // Of the function with the same index.
    struct Node {
        uint32_t first_call = none;  // of those that the search has yet to follow
        uint32_t last_call = none;
        uint32_t last_caller = none;
        Visit visit = Visit::NotYet;
        bool is_reached = false;
    };

    void add_call(uint32_t caller, Call call);
    void search(uint32_t root, bool needs_bodies);

    const Services& services_;
    Vector<ast::Function*> functions_{services_.arena};
    Vector<Node> nodes_{services_.arena};
    Vector<Call> calls_{services_.arena};
    Vector<Call> initializer_calls_{services_.arena};
    Vector<Node*> path_{services_.arena};  // of the search
};

}  // namespace mspglsl::sema
