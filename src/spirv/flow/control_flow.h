// SPIR-V's structured constructs. Each is an object that lives while its blocks are emitted.
#pragma once

#include <optional>

#include "spirv/flow/join.h"

namespace mspglsl::spirv {

class Loop;

// What the open constructs have in common.
class ControlFlow : public FlowTools {
public:
    struct Targets {
        Join* of_break = nullptr;
        Join* of_continue = nullptr;
        bool takes_bare_jumps = false;
    };

    explicit ControlFlow(FlowTools tools) : FlowTools(std::move(tools)) {}

    // `jump` is Break or Continue.
    void jump(ast::JumpKind jump) { target_of(jump).branch(); }
    // Whether a jump can be one side of a conditional branch, with no construct around it.
    [[nodiscard]] bool can_jump_conditionally() const { return targets_.takes_bare_jumps; }
    void jump_if(Id condition, ast::JumpKind jump);

    // With optimization, a negated condition gives way to its operand. Returns whether it did.
    bool strip_negation(Id& condition) const;

    // For a call that never returns, such as EmitMeshTasksEXT.
    void end_invocation(spv::Op opcode, Words operands);

    // For the constructs. Entering one ends the header of a loop whose condition is being evaluated.
    void enter();
    void leave() { --depth_; }
    Targets set_targets(Targets targets) { return std::exchange(targets_, targets); }
    [[nodiscard]] Targets targets() const { return targets_; }
    void set_open_header(Loop* loop) { open_header_ = loop; }
    void enter_continue() { ++continue_depth_; }
    void leave_continue() { --continue_depth_; }
    void enter_switch() { ++switch_depth_; }
    void leave_switch() { --switch_depth_; }
    [[nodiscard]] bool is_in_switch() const { return switch_depth_ != 0; }

private:
    [[nodiscard]] Join& target_of(ast::JumpKind jump) const {
        return jump == ast::JumpKind::Break ? *targets_.of_break : *targets_.of_continue;
    }

    Targets targets_;
    Loop* open_header_ = nullptr;
    uint32_t depth_ = 0;
    uint32_t continue_depth_ = 0;
    uint32_t switch_depth_ = 0;
};

class Selection {
public:
    // The sides that have code. The other goes straight to the merge.
    enum class Arms : uint8_t { Both, IfTrue, IfFalse };

    // `result_without_arm` is the result on a side that has no code.
    Selection(ControlFlow& flow, Id condition, Arms arms, Id result_without_arm = no_id,
              uint32_t control = spv::SelectionControlMaskNone);

    // The true side comes first.
    void begin_arm();
    void end_arm(Id result = no_id);
    // The code stays closed if no side reaches the merge.
    Id merge(const ast::Type* type = nullptr, Marks marks = {}, Id default_result = no_id);

private:
    ControlFlow* flow_;
    Join join_;
    std::array<Label, 2> labels_{};
    Id flat_condition_ = no_id;  // if it may be flattened
    Label true_block_ = no_id;
    Code::Point header_{};
    uint32_t next_arm_ = 0;
    uint32_t outer_region_ = 0;
};

// In order: the constructor, any `carry`, the condition, `begin_body`, the body, `begin_continue`, the step, `end`.
class Loop {
public:
    // `written` are the slots of the locals that change from one iteration to the next.
    Loop(ControlFlow& flow, Words written, const ast::Hints* hints);
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop() = default;

    // A value that changes with each iteration, and what it is in the next.
    Id carry(const ast::Type* type, Id initial, Marks marks = {});
    void pass_on(Id carried, Id next);

    // The condition is evaluated in the header for as long as it needs no blocks of its own.
    void end_header();
    // A condition of no_id is always true.
    void begin_body(Id condition);
    // The code stays closed if no iteration ends.
    void begin_continue();
    void end(Id condition = no_id);

private:
    void declare_merge();
    Id next_value(uint32_t slot, Id phi);
    [[nodiscard]] bool is_always_true(Id condition) const;
    void leave_unless(Id condition);
    void branch_or_leave(Id condition, Label target);

    ControlFlow& flow_;
    const ast::Hints* hints_;
    Label entry_ = no_id;
    Label header_;
    Label continue_label_;
    bool is_header_open_ = true;
    uint32_t outer_region_ = 0;
    uint32_t header_region_ = 0;
    std::span<Locals::Change> phis_;
    ControlFlow::Targets outer_targets_;
    std::optional<Join> break_;
    std::optional<Join> continue_;
};

// In order: the constructor, `branch`, then `begin_case` before each run of statements, and `end`.
class Switch {
public:
    explicit Switch(ControlFlow& flow);
    Switch(const Switch&) = delete;
    Switch& operator=(const Switch&) = delete;
    ~Switch() = default;

    void branch(Id selector, const ast::Switch& node);
    void begin_case();
    void end();

private:
    ControlFlow& flow_;
    Label header_ = no_id;
    std::span<Label> labels_;  // of the cases yet to begin, and then no_id
    std::optional<uint32_t> outer_region_;
    ControlFlow::Targets outer_targets_;
    Join break_;
    std::optional<Join> case_;
};

// Whether this statement of a switch is the first of some adjacent labels, which share a block.
bool starts_case(const ast::Switch& node, size_t index);

}  // namespace mspglsl::spirv
