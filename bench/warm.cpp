#include <stdexcept>

#include "compilers.h"
#include "measures.h"
#include "timing.h"

namespace mspglsl::bench {
namespace {

template <class Library>
double time_all_jobs(const Workload& workload) {
    constexpr int passes = 3;
    Library library(workload.includer);
    return median_milliseconds(passes, [&] {
        for (const Job& job : workload.jobs) {
            if (!library.compile(job)) throw std::runtime_error(job.path + " no longer compiles");
        }
    });
}

}  // namespace

std::vector<Row> measure_warm(const Workload& workload) {
    // The two take turns, so that a busy spell of the machine falls on both.
    constexpr int turns = 5;
    std::vector<double> ours;
    std::vector<double> peer;
    for (int turn = 0; turn < turns; ++turn) {
        ours.push_back(time_all_jobs<Ours>(workload));
        peer.push_back(time_all_jobs<Peer>(workload));
    }
    return {{"Warm: all shaders in one process, ms", median(ours), median(peer)}};
}

}  // namespace mspglsl::bench
