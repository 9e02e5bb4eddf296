#include "spirv/flow/locals.h"

namespace mspglsl::spirv {

Locals::Locals(Arena& arena, Types& types, Constants& constants)
    : types_(types), constants_(constants), slots_(arena), log_(arena), changes_(arena) {}

uint32_t Locals::push_slots(uint32_t count) {
    std::uninitialized_value_construct_n(slots_.extend(count), count);
    return slots_.size() - count;
}

void Locals::declare(uint32_t index, const ast::Variable& variable, const ast::Type* type, ast::Precision precision) {
    slots_[index] = {
        .variable = &variable, .type = type, .precision = precision, .declared_in = epoch_, .logged_in = epoch_};
}

Id Locals::undefined(uint32_t index) { return constants_.undefined(types_.of(type(index))); }

void Locals::write(uint32_t index, Id value) {
    Slot& slot = slots_[index];
    if (slot.logged_in != epoch_) log_.push_back({index, slot.value, std::exchange(slot.logged_in, epoch_)});
    slot.value = value;
}

Locals::Checkpoint Locals::begin_construct() {
    const uint32_t outer = std::exchange(epoch_, ++epoch_count_);
    return {log_.size(), epoch_, outer};
}

std::span<const Locals::Change> Locals::changes_since(Checkpoint start) {
    ++listing_count_;
    for (const LogEntry& entry : log_.from(start.log_size)) {
        Slot& slot = slots_[entry.index];
        if (slot.declared_in < start.epoch && std::exchange(slot.listed_in, listing_count_) != listing_count_) {
            changes_.push_back({entry.index, slot.value});
        }
    }
    return changes_.take_from(0);
}

void Locals::restart_construct(Checkpoint start) {
    while (log_.size() > start.log_size) {
        const LogEntry entry = log_.pop_back();
        slots_[entry.index].value = entry.value;
        slots_[entry.index].logged_in = entry.logged_in;
    }
    epoch_ = start.epoch;
}

void Locals::end_construct(Checkpoint start) {
    restart_construct(start);
    epoch_ = start.outer_epoch;
}

}  // namespace mspglsl::spirv
