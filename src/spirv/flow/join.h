// A block where paths meet. It gets a phi for each local on which they differ.
#pragma once

#include "spirv/code/code.h"
#include "spirv/flow/locals.h"

namespace mspglsl::spirv {

class Join {
public:
    // Room to work in, which all joins share.
    struct Scratch {
        explicit Scratch(Arena& arena) : row_of(arena), locals(arena), operands(arena) {}

        Vector<uint32_t> row_of;  // by local: one more than its place in `locals`
        Vector<uint32_t> locals;
        Vector<uint32_t> operands;
    };

    // Every path to it starts from the present values of the locals.
    explicit Join(const Context& context) : Join(context, context.module.new_id()) {}
    Join(const Context& context, Id label);

    [[nodiscard]] Id label() const { return label_; }

    // Notes that the open block is about to branch here. `result` is what an expression gives on this path.
    void add_edge(Id result = no_id);
    // The same for a block that branched here before any local was written.
    void add_edge_from_start(Id block, Id result = no_id);
    // Ends the open block, if there is one, with a branch here.
    void branch(Id result = no_id);
    // Takes the locals back to the start, for another path.
    void restart() { context_->locals.restart_construct(start_); }

    // Opens the block, and gives the result, which has this type. A path that stated none gives `default_result`.
    Id merge(const ast::Type* type = nullptr, Marks marks = {}, Id default_result = no_id);
    // Opens the block, and goes on as the join of a later one whose paths have the same start.
    void merge_and_retarget(Id next_label);
    [[nodiscard]] bool is_reached() const { return edge_count_ != 0; }

private:
    struct Edge {
        const Edge* previous;
        Id block;
        Id result;
        std::span<const Locals::Change> changes;
    };

    void link(Id block, Id result, std::span<const Locals::Change> changes);
    void merge_locals();
    Id merge_results(const ast::Type* type, Marks marks, Id default_result);
    Id phi(const ast::Type* type, std::span<uint32_t> operands, Marks marks);

    const Context* context_;
    Locals::Checkpoint start_;
    Id label_;
    uint32_t edge_count_ = 0;
    const Edge* last_edge_ = nullptr;
};

}  // namespace mspglsl::spirv
