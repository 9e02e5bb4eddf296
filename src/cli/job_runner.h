// Runs one job: reads its input, compiles it and writes its files. Prints nothing, so that jobs can run side by side.
#pragma once

#include "cli/request.h"

namespace mspglsl::cli {

Outcome run_job(const Job& job, Compiler& compiler);

}  // namespace mspglsl::cli
