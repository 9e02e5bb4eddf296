// Who calls whom: fills in Function::callees, and finds recursion and calls of functions that have no body.
#pragma once

#include "sema/context.h"

namespace mspglsl::sema {

class CallGraph {
public:
    explicit CallGraph(Context& context)
        : context_(context), nodes_(context.arena), initializer_calls_(context.arena) {}

    // Gives the function its index.
    void add(ast::Function& function);
    // From the current function, or from the initializer of a global.
    void note_call(ast::Function& callee, Location location);

    void finish(ast::Function* main);
    [[nodiscard]] std::span<ast::Function* const> functions() const;

private:
    enum class Visit : uint8_t { NotYet, Open, Done };

    struct Call {
        ast::Function* callee;
        Location location;
    };

    struct Node {
        ast::Function* function;
        Vector<Call> calls;
        const ast::Function* last_caller = nullptr;
        Visit visit = Visit::NotYet;
        uint32_t next_call = 0;
    };

    void add_call(const ast::Function& caller, Call call);
    void search(Node& root, bool needs_bodies);

    Context& context_;
    Vector<Node*> nodes_;
    Vector<Call> initializer_calls_;
    Vector<Node*> path_{context_.arena};  // of the search
};

}  // namespace mspglsl::sema
