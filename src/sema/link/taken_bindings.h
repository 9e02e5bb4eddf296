// The bindings that are given out, in any number of separate spaces, such as descriptor sets.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>

namespace mspglsl::sema {

class TakenBindings {
public:
    void take(uint64_t space, uint64_t first, uint64_t count) {
        uint64_t end = first + count;
        for (auto run = runs_.lower_bound({space, first}); starts_below(run, space, end + 1); run = runs_.erase(run)) {
            first = std::min(first, run->second);
            end = std::max(end, run->first.second);
        }
        runs_[{space, end}] = first;
    }

    // The start of the first gap of `count` bindings, from `from` on.
    uint64_t first_free(uint64_t space, uint64_t from, uint64_t count) {
        // A search goes on from where the last one like it ended, so that many resources take linear time.
        uint64_t& next = searches_.try_emplace({space, from, count}, from).first->second;
        for (auto run = runs_.upper_bound({space, next}); starts_below(run, space, next + count); ++run)
            next = run->first.second;
        return next;
    }

private:
    // From the space and the end of a run to its first binding. No two runs touch.
    using Runs = std::map<std::pair<uint64_t, uint64_t>, uint64_t>;

    [[nodiscard]] bool starts_below(Runs::iterator run, uint64_t space, uint64_t limit) const {
        return run != runs_.end() && run->first.first == space && run->second < limit;
    }

    Runs runs_;
    std::map<std::tuple<uint64_t, uint64_t, uint64_t>, uint64_t> searches_;
};

}  // namespace mspglsl::sema
