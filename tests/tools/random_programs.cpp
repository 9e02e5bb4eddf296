// Holds our build of as many random programs as asked against glslc's.
#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

#include "harness/generator/program.h"
#include "harness/report.h"
#include "harness/text.h"

namespace mspglsl::tests {
namespace {

constexpr const char* random_usage = R"(usage: random_programs COUNT [FIRST_SEED]   compare that many programs
       random_programs --print SEED         print one
       random_programs --file FILE SEED     compare an edited one, with the flags of that seed
)";

std::uint64_t to_number(const std::string& text) { return std::strtoull(text.c_str(), nullptr, 10); }

// The first failure is printed at once and with its source, as a long run may be interrupted.
int compare_many(std::uint64_t count, std::uint64_t first_seed) {
    Report report;
    for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
        const std::string program = generator::random_program(seed);
        const bool had_failures = !report.failures.empty();
        report.attempt(fmt::format("seed {}", seed), [&] { generator::compare_with_peer(seed, program); });
        if (!had_failures && !report.failures.empty())
            fmt::print(stderr, "{}// {}\n", program, report.failures.front());
    }
    return report.print();
}

int run_random_programs(const std::vector<std::string>& arguments) {
    if (arguments.size() == 2 && arguments[0] == "--print") {
        fmt::print("{}", generator::random_program(to_number(arguments[1])));
        return 0;
    }
    if (arguments.size() == 3 && arguments[0] == "--file") {
        Report report;
        report.attempt(arguments[1],
                       [&] { generator::compare_with_peer(to_number(arguments[2]), read_file(arguments[1])); });
        return report.print();
    }
    if (!arguments.empty() && arguments.size() <= 2 && to_number(arguments[0]) > 0) {
        return compare_many(to_number(arguments[0]), arguments.size() == 2 ? to_number(arguments[1]) : 1);
    }
    std::fputs(random_usage, stderr);
    return 2;
}

}  // namespace
}  // namespace mspglsl::tests

int main(int count, char** arguments) {
    return mspglsl::tests::run_random_programs({arguments + 1, arguments + count});
}
