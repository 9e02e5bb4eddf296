// The locals that need no memory. Each has a current value, and a log can undo what a construct did to them.
#pragma once

#include "spirv/context.h"
#include "spirv/module/words.h"

namespace mspglsl::spirv {

class Locals {
public:
    // The state at the start of a construct.
    struct Checkpoint {
        uint32_t log_size;
        uint32_t epoch;
        uint32_t outer_epoch;
    };

    struct Change {
        uint32_t index;
        Id value;
    };

    explicit Locals(const Context& context);

    void begin_function(const ast::Function& function);
    // Its value is undefined at first.
    void declare(const ast::Variable& variable);
    [[nodiscard]] bool has(uint32_t index) const { return slots_[index].variable != nullptr; }
    [[nodiscard]] const ast::Variable& variable(uint32_t index) const { return *slots_[index].variable; }

    // no_id while it is undefined.
    [[nodiscard]] Id current(uint32_t index) const { return slots_[index].value; }
    Id read(uint32_t index) { return current(index) != no_id ? current(index) : undefined(index); }
    Id undefined(uint32_t index);
    void write(uint32_t index, Id value);

    Checkpoint begin_construct();
    // The present values of the locals that are older than the construct and were written in it.
    std::span<const Change> changes_since(Checkpoint start);
    // Back to the values at the start. What is written next belongs to the construct, or to what lies around it.
    void restart_construct(Checkpoint start);
    void end_construct(Checkpoint start);

private:
    // Epochs number the constructs as they begin. A local is logged at most once in each, and never in the one that
    // declares it, so the work at a branch depends only on what the construct wrote.
    struct Slot {
        const ast::Variable* variable = nullptr;
        Id value = no_id;
        uint32_t declared_in = 0;
        uint32_t logged_in = 0;
        uint32_t listed_in = 0;  // the last call of changes_since that met it
    };

    struct LogEntry {
        uint32_t index;
        Id value;
        uint32_t logged_in;
    };

    const Context& context_;
    Vector<Slot> slots_;  // by Variable::index
    Vector<LogEntry> log_;
    Vector<Change> changes_;
    uint32_t epoch_ = 0;
    uint32_t epoch_count_ = 0;
    uint32_t listing_count_ = 0;
};

}  // namespace mspglsl::spirv
