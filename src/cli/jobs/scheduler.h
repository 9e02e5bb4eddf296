// Runs jobs on several threads, with the effect of running them one after the other.
#pragma once

#include <functional>
#include <span>

#include "cli/request/request.h"

namespace mspglsl::cli {

using OutcomeHandler = std::function<void(const Job&, const Outcome&)>;

/// `handle` gets the outcomes one at a time, in the order of the jobs. 0 threads is one for each core.
/// Returns each job's files unwritten, since any later job may yet turn out to include one of them.
std::vector<std::vector<OutputFile>> run_jobs(std::span<const Job> jobs, unsigned threads,
                                              const OutcomeHandler& handle);

/// Returns for each job the text of its Failure, or an empty one. Where two jobs write one file, the later wins.
std::vector<std::string> write_files_of_jobs(std::span<const std::vector<OutputFile>> files, unsigned threads);

}  // namespace mspglsl::cli
