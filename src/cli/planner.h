// Turns a request into jobs: one for each input, of the command line or of each line of a batch file.
#pragma once

#include <vector>

#include "cli/dialect.h"

namespace mspglsl::cli {

/// Throws Failure for a bad command line. A bad line of a batch becomes a job with a refusal.
std::vector<Job> plan_jobs(const Dialect& dialect, const Request& request);

}  // namespace mspglsl::cli
