// Holds our build of as many random programs as asked against glslc's, or against the C compiler's.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "harness/generator/goto_program.h"
#include "harness/generator/program.h"
#include "harness/report.h"
#include "harness/text.h"

namespace mspglsl::tests {
namespace {

constexpr const char* random_usage = R"(usage: random_programs COUNT [FIRST_SEED]   compare that many programs
       random_programs --print SEED         print one
       random_programs --file FILE SEED     compare an edited one, with the flags of that seed
After --goto, the first two forms take functions with jumps, and compare them with the C compiler's builds.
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

int compare_gotos(std::uint64_t count, std::uint64_t first_seed) {
    constexpr std::uint64_t per_c_file = 500;
    Report report;
    for (std::uint64_t done = 0; done < count; done += per_c_file)
        generator::compare_with_c(first_seed + done, std::min(per_c_file, count - done), report);
    return report.print();
}

int run_random_programs(std::vector<std::string> arguments) {
    const bool has_gotos = !arguments.empty() && arguments[0] == "--goto";
    if (has_gotos) arguments.erase(arguments.begin());
    if (arguments.size() == 2 && arguments[0] == "--print") {
        fmt::print("{}",
                   (has_gotos ? generator::random_goto_function : generator::random_program)(to_number(arguments[1])));
        return 0;
    }
    if (!has_gotos && arguments.size() == 3 && arguments[0] == "--file") {
        Report report;
        report.attempt(arguments[1],
                       [&] { generator::compare_with_peer(to_number(arguments[2]), read_file(arguments[1])); });
        return report.print();
    }
    if (!arguments.empty() && arguments.size() <= 2 && to_number(arguments[0]) > 0) {
        return (has_gotos ? compare_gotos : compare_many)(to_number(arguments[0]),
                                                          arguments.size() == 2 ? to_number(arguments[1]) : 1);
    }
    std::fputs(random_usage, stderr);
    return 2;
}

}  // namespace
}  // namespace mspglsl::tests

int main(int count, char** arguments) {
    return mspglsl::tests::run_random_programs({arguments + 1, arguments + count});
}
