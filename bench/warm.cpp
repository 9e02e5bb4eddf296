#include <fmt/format.h>

#include <stdexcept>

#include "generated.h"
#include "measures.h"
#include "timing.h"

namespace mspglsl::bench {

Row time_workload(Workload& workload, const std::vector<Peer>& peers, Repeats repeats) {
    const std::vector<Library> libraries = all_libraries(peers);
    const std::size_t found = workload.jobs.size();
    settle(workload, libraries);

    // The libraries take turns, so that a busy spell of the machine falls on all.
    std::vector<std::vector<double>> times(libraries.size());
    for (int turn = 0; turn < repeats.turns; ++turn) {
        for (std::size_t index = 0; index < libraries.size(); ++index) {
            times[index].push_back(median_milliseconds(repeats.passes, [&] {
                for (Job& job : workload.jobs) {
                    if (workload.edits_each_time)
                        job.text += "const int edit" + std::to_string(job.text.size()) + " = 1;\n";
                    if (libraries[index](job, workload).empty()) throw std::runtime_error(job.path + " now fails");
                }
            }));
        }
    }
    const auto [ours, peer] = median_pair(times.front(), quickest(std::span(times).subspan(1)));
    return {fmt::format("Warm, {} ({} of {}), ms", workload.name, workload.jobs.size(), found), ours, peer};
}

Rows measure_warm(const Plan& plan) {
    Workload examples = load_examples();
    Workload generated{"generated control flow", {}, {{"generated.comp", control_flow_shader(), Stage::Compute}}};
    Rows rows{time_workload(examples, plan.peers), time_workload(generated, plan.peers)};
    for (Workload workload : plan.workloads) rows.push_back(time_workload(workload, plan.peers));
    return rows;
}

}  // namespace mspglsl::bench
