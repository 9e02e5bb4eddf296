// Turns what the phases reported into the diagnostics of a Result.
#pragma once

#include <span>

#include "mspglsl/compiler.h"
#include "support/workspace.h"

namespace mspglsl::driver {

// `first_entries` says for each source begun how many entries came before it: one without a location is about its
// source's whole file.
std::vector<Diagnostic> list_diagnostics(Workspace& workspace, std::span<const Source> sources,
                                         std::span<const size_t> first_entries, Warnings warnings);

}  // namespace mspglsl::driver
