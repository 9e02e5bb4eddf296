// Decides, before a shader is emitted with optimization, which functions are inlined, which private globals become
// values of `main`, and which loops may be unrolled. Every decision has a budget, and past it the code stays as it is.
#pragma once

#include <optional>

#include "spirv/module/options.h"
#include "spirv/plan/survey.h"
#include "support/containers/hash_table.h"

namespace mspglsl::spirv {

// A bit for each of Plan::globals.
using GlobalSet = uint64_t;

struct LoopPlan {
    const ast::Loop* loop;
    GlobalSet written_globals = 0;
    uint64_t size = 0;  // of one turn, with what it inlines
    bool holds_specialized_loop = false;
    // These are set if nothing but the condition and `count` decides how many turns there are.
    const ast::Statement* body = nullptr;              // without a `continue`
    const ast::Expression* count = nullptr;            // the loop's step, or else what ends its body
    std::span<const ast::Variable* const> counters{};  // what those two name
};

class Plan {
public:
    Plan(Arena& arena, const ast::Shader& shader, Goal goal);

    // What to walk in place of a call, as `with_one_return` gives it. Null if the function is called.
    [[nodiscard]] const ast::Function* inlined(const ast::Function& function) const {
        return functions_[function.index].inlined;
    }
    // The private globals that only `main` uses once all this is inlined. Null stands for one that others use.
    [[nodiscard]] std::span<const ast::Variable* const> globals() const { return globals_.all(); }
    const LoopPlan& of(const ast::Loop& loop);
    // The most turns of the loop that may be unrolled, if none of `spare_size` has been spent.
    [[nodiscard]] uint32_t most_turns(const LoopPlan& loop, uint64_t spare_size) const;

    // What a switch runs for this value, if that takes no `break` but at its end.
    std::optional<std::span<const ast::Statement* const>> case_of(const ast::Switch& node, uint32_t value);

    // An aggregate that is indexed by more than a constant is kept as values as long as the indices may still fold.
    [[nodiscard]] bool may_fold_indices(const ast::Variable& variable);
    // They have not, so the shader is emitted again.
    void note_indexed_at_run_time(const ast::Variable& variable);
    [[nodiscard]] bool take_revision();

private:
    struct Summary {
        const ast::Function* inlined = nullptr;
        const ast::Function* form = nullptr;  // null until it is surveyed
        std::span<const CallSite> calls;
        uint64_t size = 0;
        uint32_t nesting = 0;
        GlobalSet named = 0;
        GlobalSet written = 0;
        bool may_not_end = false;
        bool has_specialized_loop = false;
        // Of the calls of it.
        uint32_t call_count = 0;
        uint32_t call_nesting = 0;
        bool is_called_in_step = false;
        bool is_referenced = false;
    };

    void survey(const ast::Function& function);
    void decide(const ast::Function& function);
    [[nodiscard]] bool should_inline(const ast::Function& function, const Summary& summary) const;
    [[nodiscard]] GlobalSet globals_among(std::span<const ast::Variable* const> variables) const;
    void find_counters(LoopPlan& plan);
    const ast::Variable*& find_indexed(const ast::Variable& variable);

    Arena& arena_;
    const ast::Shader& shader_;
    Goal goal_;
    Survey survey_;
    std::span<Summary> functions_;        // by Function::index
    std::span<GlobalSet> bit_of_global_;  // by Variable::index
    Vector<const ast::Variable*> globals_;
    GlobalSet used_in_calls_ = 0;
    uint64_t spare_growth_;
    HashTable<const LoopPlan*> loops_;
    HashTable<const ast::Variable*> indexed_;
    uint32_t revisions_ = 0;
    bool needs_revision_ = false;
};

// How many nodes of the tree unrolling may walk in one shader.
constexpr uint64_t unrolling_budget = 600000;

}  // namespace mspglsl::spirv
