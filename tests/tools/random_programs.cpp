// Holds our build of as many random programs as asked against glslc's, or against the C compiler's.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "harness/base/report.h"
#include "harness/base/text.h"
#include "harness/generator/goto_program.h"
#include "harness/generator/program.h"

namespace mspglsl::tests {
namespace {

constexpr const char* random_usage = R"(usage: random_programs [OPTIONS] COUNT [FIRST_SEED]   compare that many programs
       random_programs [OPTIONS] --print SEED         print one
       random_programs [OPTIONS] --file FILE SEED     compare an edited one, with the flags of that seed
  --goto      functions with jumps, which are compared with the C compiler's builds; not with --file
  --partial   programs that write to parts of nested aggregates
  --pointers  programs that reach a buffer through references that alias
  -O          compare with our builds with -O and -Os, rather than with glslc's
  --opt       or with our build after the current spirv-opt -O
  --cross     or after a round trip through SPIRV-Cross
)";

std::uint64_t to_number(const std::string& text) { return std::strtoull(text.c_str(), nullptr, 10); }

struct Trial {
    std::string (*generate)(std::uint64_t seed) = generator::random_program;
    generator::Method method;

    void compare(std::uint64_t seed, const std::string& program) const { generator::compare(method, seed, program); }
};

// The first failure is printed at once and with its source, as a long run may be interrupted.
int compare_many(const Trial& trial, std::uint64_t count, std::uint64_t first_seed) {
    Report report;
    for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
        const std::string program = trial.generate(seed);
        const bool had_failures = !report.failures.empty();
        report.attempt(fmt::format("seed {}", seed), [&] { trial.compare(seed, program); });
        if (!had_failures && !report.failures.empty())
            fmt::print(stderr, "{}// {}\n", program, report.failures.front());
    }
    return report.print();
}

int compare_gotos(generator::Method method, std::uint64_t count, std::uint64_t first_seed) {
    constexpr std::uint64_t per_c_file = 500;
    Report report;
    for (std::uint64_t done = 0; done < count; done += per_c_file)
        generator::compare_with_c(method, first_seed + done, std::min(per_c_file, count - done), report);
    return report.print();
}

int run_random_programs(std::vector<std::string> arguments) {
    const auto take = [&](const char* option) { return std::erase(arguments, option) != 0; };
    Trial trial;
    const bool has_gotos = take("--goto");
    if (has_gotos) trial.generate = generator::random_goto_function;
    if (take("--partial")) trial.generate = generator::random_partial_writes;
    if (take("--pointers")) trial.generate = generator::random_references;
    if (take("--opt")) trial.method.reader = generator::Reader::Optimizer;
    trial.method.optimizes = take("-O");
    if (take("--cross")) trial.method.reader = generator::Reader::Cross;

    if (arguments.size() == 2 && arguments[0] == "--print") {
        fmt::print("{}", trial.generate(to_number(arguments[1])));
        return 0;
    }
    if (!has_gotos && arguments.size() == 3 && arguments[0] == "--file") {
        Report report;
        report.attempt(arguments[1], [&] { trial.compare(to_number(arguments[2]), read_file(arguments[1])); });
        return report.print();
    }
    if (!arguments.empty() && arguments.size() <= 2 && to_number(arguments[0]) > 0) {
        const std::uint64_t count = to_number(arguments[0]);
        const std::uint64_t first_seed = arguments.size() == 2 ? to_number(arguments[1]) : 1;
        return has_gotos ? compare_gotos(trial.method, count, first_seed) : compare_many(trial, count, first_seed);
    }
    std::fputs(random_usage, stderr);
    return 2;
}

}  // namespace
}  // namespace mspglsl::tests

int main(int count, char** arguments) {
    return mspglsl::tests::run_random_programs({arguments + 1, arguments + count});
}
