// Writes a job's files, so that nothing is lost but their earlier contents.
#pragma once

#include <span>

#include "cli/request/request.h"

namespace mspglsl::cli {

/// A regular file, also behind symbolic links, is replaced whole or not at all. Devices and pipes are written to.
/// Throws Failure, and does so before the first write if a file would replace an input of the run or another of these.
void write_outputs(std::span<const OutputFile> files);

/// Whether the order of the writes may matter: two go to one file, or one goes to a stream.
bool share_a_destination(std::span<const std::vector<OutputFile>> files_of_jobs);

}  // namespace mspglsl::cli
