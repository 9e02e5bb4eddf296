// Runs jobs on several threads, with the effect of running them one after the other.
#pragma once

#include <functional>
#include <span>

#include "cli/request.h"

namespace mspglsl::cli {

using OutcomeHandler = std::function<void(const Job&, const Outcome&)>;

/// `handle` gets the outcomes one at a time, in the order of the jobs. 0 threads is one for each core.
void run_jobs(std::span<const Job> jobs, unsigned threads, const OutcomeHandler& handle);

}  // namespace mspglsl::cli
