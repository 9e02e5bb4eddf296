#include "measures.h"

namespace mspglsl::bench {

// The first two readings fill the cache, and are not timed.
Rows measure_cached(const Plan& plan) {
    Rows rows;
    for (Workload workload : plan.workloads) {
        if (workload.jobs.empty() || workload.jobs.front().macros.empty()) continue;
        workload.cache = std::make_shared<IncludeCache>();
        rows.push_back(time_workload(workload, plan.peers));
        rows.back().title.replace(0, rows.back().title.find(','), "With the cache");

        workload.jobs = {largest_job(workload)};
        workload.edits_each_time = true;
        rows.push_back(time_workload(workload, plan.peers, {.turns = 31}));
        rows.back().title = "  its largest again, after an edit of the main file, ms";
    }
    return rows;
}

}  // namespace mspglsl::bench
