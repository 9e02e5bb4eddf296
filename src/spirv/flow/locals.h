// The locals that need no memory. Each has a current value, and a log can undo what a construct did to them.
#pragma once

#include "spirv/module/constants.h"
#include "spirv/module/types.h"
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

    Locals(Arena& arena, Types& types, Constants& constants);

    // Locals are known by the number of their slot. This adds slots for one activation of a function, and gives the
    // first.
    uint32_t push_slots(uint32_t count);
    void pop_slots(uint32_t first) { slots_.truncate(first); }
    // Its value is undefined at first.
    // The slot holds all of the variable, or a leaf of it.
    void declare(uint32_t index, const ast::Variable& variable, const ast::Type* type, ast::Precision precision);
    void forget(uint32_t index) { slots_[index] = {}; }
    [[nodiscard]] bool has(uint32_t index) const { return slots_[index].variable != nullptr; }
    [[nodiscard]] const ast::Variable& variable(uint32_t index) const { return *slots_[index].variable; }

    [[nodiscard]] const ast::Type* type(uint32_t index) const { return slots_[index].type; }
    [[nodiscard]] Marks marks(uint32_t index) const { return marks_of(type(index), slots_[index].precision); }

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
    // Each construct gets the next number, its epoch, as it begins. A write logs the old value only if it is the first
    // to that local in the construct, and the local was declared outside of it. So the work at a branch depends only on
    // what the construct wrote, and not on how many locals there are.
    struct Slot {
        const ast::Variable* variable = nullptr;
        const ast::Type* type = nullptr;
        ast::Precision precision = ast::Precision::None;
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

    Types& types_;
    Constants& constants_;

    Vector<Slot> slots_;
    Vector<LogEntry> log_;
    Vector<Change> changes_;
    uint32_t epoch_ = 0;
    uint32_t epoch_count_ = 0;
    uint32_t listing_count_ = 0;
};

}  // namespace mspglsl::spirv
