#include "harness/base/report.h"

#include <fmt/core.h>

#include "harness/base/tools.h"

namespace mspglsl::tests {

int Report::print() const {
    for (const std::string& message : skips) fmt::print("skipped {}\n", message);
    for (const std::string& message : failures) fmt::print("FAILED {}\n", message);
    fmt::print("{} passed, {} failed, {} skipped\n", passed, failures.size(), skips.size());
    return failures.empty() && passed + skips.size() > 0 ? 0 : 1;
}

void Report::skip(const std::string& message) {
    const bool everything_is_supported = has_current_tools() && chosen_gpu() == nullptr;
    (everything_is_supported ? failures : skips).push_back(message);
}

}  // namespace mspglsl::tests
