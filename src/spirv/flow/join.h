// Turns assignments to locals into phis where paths meet.
//
//     x = a;  if (c) x = b;  use(x);     becomes     use(OpPhi(b from the arm, a from the header))
//
// The join is made before the `if`, while x is a. Each path that branches to it records which locals it has changed:
// the arm {x: b}, the header nothing. The locals are then taken back to the start, for the next path. `merge` writes a
// phi for each local that any path changed, with its value at the start for the paths that did not.
#pragma once

#include "spirv/code/values.h"
#include "spirv/flow/locals.h"

namespace mspglsl::spirv {

// What the joins and constructs of a function work with.
struct FlowTools {
    Arena& arena;
    ModuleWriter& module;
    Types& types;
    Constants& constants;
    Code& code;
    Values& values;
    Locals& locals;

    // Room for one join at a time to work in.
    Vector<uint32_t> row_of{arena};  // by local: one more than its place in `changed`
    Vector<uint32_t> changed{arena};
    Vector<uint32_t> phi_operands{arena};
};

class Join {
public:
    // Every path to it starts from the present values of the locals.
    explicit Join(FlowTools& tools) : Join(tools, tools.module.new_label()) {}
    Join(FlowTools& tools, Label label);

    [[nodiscard]] Label label() const { return label_; }

    // Notes that the open block is about to branch here. `result` is what an expression gives on this path.
    void add_edge(Id result = no_id);
    // The same for a block that branched here before any local was written.
    void add_edge_from_start(Label block, Id result = no_id);
    // Ends the open block, if there is one, with a branch here.
    void branch(Id result = no_id);
    // Takes the locals back to the start, for another path.
    void restart() { tools_->locals.restart_construct(start_); }

    // Opens the block, and gives the result, which has this type. A path that stated none gives `default_result`.
    Id merge(const ast::Type* type = nullptr, Marks marks = {}, Id default_result = no_id);
    // Before `merge`: takes the branches out of a selection if it can, so that each phi becomes an OpSelect. `type` is
    // the result's.
    void try_flatten(Code::Point header, Id condition, Label true_block, const ast::Type* type);
    // Opens the block, and goes on as the join of a later one whose paths have the same start.
    void merge_and_retarget(Label next_label);
    [[nodiscard]] bool is_reached() const { return edge_count_ != 0; }

private:
    struct Edge {
        const Edge* previous;
        Label block;
        Id result;
        std::span<const Locals::Change> changes;
    };

    void link(Label block, Id result, std::span<const Locals::Change> changes);
    void merge_locals();
    Id merge_results(const ast::Type* type, Marks marks, Id default_result);
    Id phi(const ast::Type* type, std::span<uint32_t> operands, Marks marks);

    FlowTools* tools_;
    Locals::Checkpoint start_;
    Label label_;
    uint32_t edge_count_ = 0;
    Id condition_ = no_id;  // once it is flattened
    Label true_block_ = no_id;
    const Edge* last_edge_ = nullptr;
};

}  // namespace mspglsl::spirv
