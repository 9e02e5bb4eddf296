#include "harness/fixtures/require.h"
#include "harness/generator/program.h"

namespace mspglsl::tests {

TEST_CASE("random programs compute what glslc's builds of them do", "[random]") {
    constexpr std::uint64_t count = 200;
    Report report;
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        INFO("seed " << seed);
        report.attempt("`./dev random 1 " + std::to_string(seed) + "`",
                       [&] { generator::compare_with_peer(seed, generator::random_program(seed)); });
    }
    require_success(report);
}

}  // namespace mspglsl::tests
