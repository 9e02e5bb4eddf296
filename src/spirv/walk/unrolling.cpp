#include "spirv/walk/unrolling.h"

#include <algorithm>

#include "spirv/walk/expressions.h"

namespace mspglsl::spirv {

std::optional<uint32_t> Unrolling::turns_of(const LoopPlan& loop) {
    const auto is_value = [&](const ast::Variable* counter) { return variables_.is_value(*counter); };
    if (loop.body == nullptr || !std::ranges::all_of(loop.counters, is_value)) return std::nullopt;
    // The counters are put back afterwards. Any instructions that did not fold are unused, and so are swept.
    const Locals::Checkpoint start = locals_.begin_construct();
    const std::optional<uint32_t> turns = count_turns(loop, plan_->most_turns(loop, spare_size_));
    locals_.end_construct(start);
    if (turns > 1U) spare_size_ -= std::min(spare_size_, *turns * loop.size);
    return turns;
}

std::optional<uint32_t> Unrolling::count_turns(const LoopPlan& loop, uint32_t most) {
    for (uint32_t turns = 0; turns <= most; ++turns) {
        if (turns != 0 || loop.loop->tests_first) {
            const std::optional<uint32_t> goes_on = constants_.word_of(expressions_.value(*loop.loop->condition));
            if (goes_on != 1U) return goes_on ? std::optional(turns) : std::nullopt;
        }
        if (loop.count != nullptr) expressions_.discard(*loop.count);
    }
    // Counting in vain costs too.
    if (most > 1) spare_size_ -= std::min<uint64_t>(spare_size_, most);
    return std::nullopt;
}

}  // namespace mspglsl::spirv
