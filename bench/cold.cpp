#include <fmt/format.h>

#include "measures.h"
#include "processes.h"
#include "timing.h"

namespace mspglsl::bench {
namespace {

constexpr int quick_repeats = 41;
constexpr int slow_repeats = 3;

// For each compiler, its figures.
using Samples = std::vector<std::vector<double>>;

}  // namespace

Rows measure_cold(const Plan& plan) {
    Workload workload = load_folder(SHADERS_PATH);
    settle(workload, all_libraries(plan.peers));
    const ScratchFolder scratch;
    std::vector<double> ours;
    std::vector<double> empty;
    Samples peers(plan.peers.size());
    Row memory{"Peak memory of a process, pbr.frag, MB"};
    for (const Job& job : workload.jobs) {
        const std::string arguments = fmt::format(" --target-env=vulkan1.{} {} -o {}", job.settings.vulkan_minor,
                                                  shell_word(job.path), scratch.word_for("out.spv"));
        const bool is_pbr = job.path == PBR_PATH;
        const Cost own = cost_of(shell_word(MSPGLSLC_PATH) + arguments, quick_repeats);
        ours.push_back(own.milliseconds);
        if (is_pbr) memory.ours = own.megabytes;
        empty.push_back(cost_of(shell_word(EMPTY_PATH), quick_repeats).milliseconds);
        for (std::size_t peer = 0; peer < peers.size(); ++peer) {
            const Cost cost = cost_of(shell_word(plan.peers[peer].glslc()) + arguments, slow_repeats);
            peers[peer].push_back(cost.milliseconds);
            if (is_pbr) memory.other = std::min(cost.megabytes, memory.other.value_or(cost.megabytes));
        }
    }
    return {{"A process for the median of shaders/, ms", median(ours), median(quickest(peers))},

            {"An empty static program, ms", median(empty)},
            memory};
}

Rows measure_first(const Plan& plan) {
    constexpr int turns = 31;
    const auto first_compile = [](const std::string& arguments) {
        return std::stod(output_of(shell_word(FIRST_COMPILE_PATH) + arguments));
    };
    std::vector<double> ours;
    Samples peers(plan.peers.size());
    for (int turn = 0; turn < turns; ++turn) {
        ours.push_back(first_compile(""));
        for (std::size_t peer = 0; peer < peers.size(); ++peer) {
            peers[peer].push_back(first_compile(" " + shell_word(plan.peers[peer].prefix)));
        }
    }
    const auto [own, peer] = median_pair(ours, quickest(peers));
    return {{"First compile in a process, pbr.frag, ms", own, peer}};
}

}  // namespace mspglsl::bench
