// Hands a Report to Catch2.
#pragma once

#include "harness/catch.h"
#include "harness/report.h"

namespace mspglsl::tests {

inline void require_success(const Report& report) {
    for (const std::string& skip : report.skips) WARN("skipped " << skip);
    for (const std::string& failure : report.failures) FAIL_CHECK(failure);
    REQUIRE(report.passed > 0);
}

}  // namespace mspglsl::tests
