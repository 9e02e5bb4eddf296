#include "harness/fixtures/require.h"
#include "harness/generator/program.h"

namespace mspglsl::tests {

TEST_CASE("random programs compute what glslc's builds of them do", "[random]") {
    constexpr std::uint64_t count = 200;
    Report report;
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        INFO("seed " << seed);
        report.attempt("`./dev random 1 " + std::to_string(seed) + "`",
                       [&] { generator::compare({}, seed, generator::random_program(seed)); });
    }
    require_success(report);
}

TEST_CASE("random programs compute the same with -O and -Os", "[random]") {
    Report report;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        for (const auto generate :
             {generator::random_program, generator::random_partial_writes, generator::random_references})
            report.attempt("seed " + std::to_string(seed),
                           [&] { generator::compare({.optimizes = true}, seed, generate(seed)); });
    }
    require_success(report);
}

}  // namespace mspglsl::tests
