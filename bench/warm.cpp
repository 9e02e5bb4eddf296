#include <fmt/format.h>

#include <stdexcept>

#include "generated.h"
#include "measures.h"
#include "timing.h"

namespace mspglsl::bench {
namespace {

// The times of the turn with the median ratio. Two separate medians may stem from spells of different speed.
std::pair<double, double> median_pair(const std::vector<double>& ours, const std::vector<double>& peer) {
    std::vector<std::pair<double, double>> pairs;
    for (std::size_t turn = 0; turn < ours.size(); ++turn) pairs.emplace_back(ours[turn], peer[turn]);
    std::ranges::sort(pairs, {}, [](const auto& pair) { return pair.second / pair.first; });
    return pairs.at(pairs.size() / 2);
}

Row time_workload(Workload workload, const std::vector<Peer>& peers) {
    const std::vector<Library> libraries = all_libraries(peers);
    const std::size_t found = workload.jobs.size();
    settle(workload, libraries);

    // The libraries take turns, so that a busy spell of the machine falls on all.
    constexpr int turns = 9;
    constexpr int passes = 3;
    std::vector<std::vector<double>> times(libraries.size());
    for (int turn = 0; turn < turns; ++turn) {
        for (std::size_t index = 0; index < libraries.size(); ++index) {
            times[index].push_back(median_milliseconds(passes, [&] {
                for (const Job& job : workload.jobs) {
                    if (!libraries[index](job, workload.includer)) throw std::runtime_error(job.path + " now fails");
                }
            }));
        }
    }
    const auto [ours, peer] =
        median_pair(times.front(), *std::ranges::min_element(times.begin() + 1, times.end(), {}, median));
    return {fmt::format("Warm, {} ({} of {}), ms", workload.name, workload.jobs.size(), found), ours, peer};
}

}  // namespace

Rows measure_warm(const Plan& plan) {
    Workload examples = load_folder(SHADERS_PATH);
    examples.name = "shaders/";
    const Workload generated{"generated control flow", {}, {{"generated.comp", control_flow_shader(), Stage::Compute}}};
    Rows rows{time_workload(examples, plan.peers), time_workload(generated, plan.peers)};
    for (const Workload& workload : plan.workloads) rows.push_back(time_workload(workload, plan.peers));
    return rows;
}

}  // namespace mspglsl::bench
