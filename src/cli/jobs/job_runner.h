// Takes one job from its inputs to the contents of its outputs.
#pragma once

#include "cli/request/request.h"

namespace mspglsl::cli {

/// Neither prints nor writes anything.
Outcome run_job(const Job& job, Compiler& compiler);

}  // namespace mspglsl::cli
