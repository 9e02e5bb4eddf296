// Finds how many turns a loop will take, by running its condition and its step on the constants that its counters hold.
#pragma once

#include <optional>

#include "spirv/plan/plan.h"
#include "spirv/storage/variables.h"

namespace mspglsl::spirv {

class ExpressionEmitter;

class Unrolling {
public:
    Unrolling(Plan* plan, Constants& constants, Locals& locals, Variables& variables, ExpressionEmitter& expressions)
        : plan_(plan), constants_(constants), locals_(locals), variables_(variables), expressions_(expressions) {}

    // Empty if the loop is to stay one. Otherwise its turns are taken from the budget.
    std::optional<uint32_t> turns_of(const LoopPlan& loop);

private:
    std::optional<uint32_t> count_turns(const LoopPlan& loop, uint32_t most);

    Plan* plan_;
    Constants& constants_;
    Locals& locals_;
    Variables& variables_;
    ExpressionEmitter& expressions_;
    uint64_t spare_size_ = unrolling_budget;
};

}  // namespace mspglsl::spirv
