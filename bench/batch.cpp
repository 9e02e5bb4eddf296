#include <fmt/format.h>

#include "measures.h"
#include "processes.h"
#include "timing.h"

namespace mspglsl::bench {

Rows measure_batch(const Plan& /*plan*/) {
    constexpr int variants = 2000;
    constexpr int turns = 9;
    const ScratchFolder scratch;
    std::string jobs;
    for (int variant = 0; variant < variants; ++variant) {
        jobs += fmt::format("{} -DVARIANT={} -o {}\n", shell_word(PBR_PATH), variant,
                            scratch.word_for(fmt::format("{}.spv", variant)));
    }
    const std::string command = fmt::format("{} --batch {} -j", shell_word(MSPGLSLC_PATH), scratch.write("jobs", jobs));
    std::vector<double> one;
    std::vector<double> two;
    for (int turn = 0; turn < turns; ++turn) {
        one.push_back(cost_of(command + "1", 1).milliseconds);
        two.push_back(cost_of(command + "2", 1).milliseconds);
    }
    const auto [on_two, on_one] = median_pair(two, one);
    return {{"A batch of 2,000, -j2 beside -j1, ms", on_two, on_one}};
}

}  // namespace mspglsl::bench
