// Measures a piece of a function, and lists what it calls, names and writes.
#pragma once

#include "ast/tree/shader.h"
#include "support/containers/vector.h"

namespace mspglsl::spirv {

// Nesting is counted so that one limit serves two: a level of the tree, which takes stack, counts this much, and a link
// of an else-if chain, which takes only one of SPIR-V's 1,023 levels, counts 1.
constexpr uint32_t nesting_of_level = 4;

struct CallSite {
    const ast::Function* callee;
    uint32_t nesting;
    bool is_in_step;    // or in the condition of a `do`: in a continue construct
    bool is_reference;  // the function is the argument of a built-in one
};

class Survey {
public:
    explicit Survey(Arena& arena)
        : calls(arena), named(arena), written(arena), indexed_in_loops(arena), operands_(arena) {}

    void add(const ast::Statement& statement, uint32_t outer_nesting = 0);
    void add(const ast::Expression* expression, uint32_t outer_nesting = 0);
    void clear();

    uint64_t size = 0;  // in nodes of the tree
    uint32_t nesting = 0;
    bool may_not_end = false;           // it has a loop, or may end the invocation
    bool has_specialized_loop = false;  // one whose condition compares with a specialization constant
    bool has_own_break = false;         // one that leaves what is around the piece
    bool is_arithmetic = true;          // it has no branch, no call but of arithmetic functions, and no pointer
    Vector<CallSite> calls;
    Vector<const ast::Variable*> named;
    Vector<const ast::Variable*> written;
    Vector<const ast::Variable*> indexed_in_loops;  // by more than a constant, where no loop around asks to be unrolled

private:
    struct Operand {
        const ast::Expression* node;
        uint32_t nesting;
    };

    void add_loop(const ast::Loop& loop, uint32_t inner);
    void note(const ast::Expression& node, uint32_t inner);
    void note_call(const ast::FunctionCall& call, uint32_t inner);
    void note_call(const ast::BuiltinCall& call);

    Vector<Operand> operands_;
    uint32_t breakable_depth_ = 0;
    uint32_t loop_depth_ = 0;
    uint32_t unrolled_depth_ = 0;
    bool is_in_step_ = false;
};

inline bool has_hint(const ast::Loop& loop, spv::LoopControlMask hint) {
    return loop.hints != nullptr && (loop.hints->control & hint) != 0;
}

}  // namespace mspglsl::spirv
