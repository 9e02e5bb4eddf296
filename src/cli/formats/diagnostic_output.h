// How diagnostics reach standard error: as text, perhaps in colour, or as JSON.
#pragma once

#include <span>
#include <string>

#include "cli/request/request.h"

namespace mspglsl::cli {

/// Looks at the terminal and the environment only if there is something to show.
std::string diagnostics_text(std::span<const Diagnostic> diagnostics, const Request& request);

/// One line, which docs/diagnostics.md describes.
std::string diagnostics_json(std::span<const Diagnostic> diagnostics);

}  // namespace mspglsl::cli
