// Stacks mutations on shaders, and looks for invalid modules and crashes. With no sanitizers and no peer to wait for,
// it gets through far more inputs than the other fuzzers.
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <map>
#include <utility>

#include "fuzz/mutation/mutator.h"
#include "fuzz/mutation/seeds.h"
#include "fuzz/mutation/shrink.h"
#include "harness/base/tools.h"

namespace mspglsl::tests::fuzz {
namespace {

constexpr const char* usage = R"(usage: tests/with-current-tools stacked_mutants FINDINGS SEED COUNT [FOLDER...]
Compiles COUNT mutants of our own shaders, or of those below the folders, and validates their modules. The same
arguments give the same mutants. The run fails on a crash, a hang or an invalid module, and a small input for each kind
of them is written to the folder FINDINGS.
)";

constexpr size_t mutants_in_chain = 200;
// So that long seeds, which are slow, get shorter chains.
constexpr size_t bytes_in_chain = 600000;
// Many seeds are tests of an error, and few of those are one mutation away from compiling.
constexpr size_t tries_at_refused_seed = 10;
constexpr size_t most_growth_in_bytes = 1500;
constexpr unsigned seconds_for_a_mutant = 60;
constexpr size_t shrinks_of_each_kind = 3;

// A child process does the work, and this outlives its crash.
struct Progress {
    size_t chains = 0;
    size_t mutants = 0;
    size_t compiled = 0;
    size_t validated = 0;
    size_t findings = 0;
    size_t size_of_current = 0;
    std::array<char, 1U << 20U> current;
};

// Returns the signal that ended the work, or 0.
template <typename Work>
int run_in_child(const Work& work) {
    if (fork() == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    wait(&status);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

// Empty if the compiler keeps its promises.
std::string fault_of(const Input& input) {
    alarm(seconds_for_a_mutant);
    try {
        compile_and_check(input);
        return "";
    } catch (const std::exception& fault) {
        return fault.what();
    }
}

class Search {
public:
    Search(std::string findings, uint64_t seed, size_t count, const std::vector<std::string>& folders)
        : findings_(std::move(findings)), seed_(seed), count_(count), seeds_(load_seeds(folders)) {}

    int run() {
        while (progress_.mutants < count_) {
            const int signal = run_in_child([&] {
                while (progress_.mutants < count_) follow_chain(progress_.chains++);
            });
            if (signal != 0) record_crash(signal);
        }
        fmt::print("{} mutants: {} compile, to {} distinct valid modules; {} findings\n", progress_.mutants,
                   progress_.compiled, progress_.validated, progress_.findings);
        return progress_.findings == 0 ? 0 : 1;
    }

private:
    // Each mutant is made from the last one that compiled, so that they drift far from the seed.
    void follow_chain(size_t chain) {
        Random random(std::hash<std::string>()(fmt::format("{} {}", seed_, chain)));
        Input base = some_seed(random);
        const size_t longest = to_bytes(base).size() + most_growth_in_bytes;
        size_t length = tries_at_refused_seed;
        for (size_t step = 0; step < length && progress_.mutants < count_; ++step) {
            Input mutant = mutant_of(base, random);
            if (!compiles(mutant)) continue;
            length = std::min(mutants_in_chain, bytes_in_chain / longest);
            if (progress_.size_of_current <= longest) base = std::move(mutant);
        }
    }

    const Input& some_seed(Random& random) const { return seeds_[random.word() % seeds_.size()]; }

    // Some changes compile only together, such as an extension and its use.
    Input mutant_of(Input input, Random& random) const {
        Part& part = input[random.word() % input.size()];
        if (random.chance(2)) cross_over(part, some_seed(random).front(), random);
        do {
            mutate(part, random);
        } while (random.chance(20));
        return input;
    }

    bool compiles(const Input& mutant) {
        ++progress_.mutants;
        progress_.size_of_current = to_bytes(mutant).copy(progress_.current.data(), progress_.current.size());
        alarm(seconds_for_a_mutant);
        try {
            const size_t validated_before = count_of_valid_modules();
            const bool success = compile_and_check(mutant).success;
            progress_.compiled += success ? 1 : 0;
            progress_.validated += count_of_valid_modules() - validated_before;
            return success;
        } catch (const std::exception& fault) {
            const std::string kind = kind_of_finding(fault.what());
            record(fault.what(), mutant, [&](const Input& input) { return kind_of_finding(fault_of(input)) == kind; });
            return false;
        }
    }

    void record_crash(int signal) {
        const Input input = parse_input({progress_.current.data(), progress_.size_of_current});
        if (signal == SIGALRM) return record("a hang", input, [](const Input&) { return false; });
        record(fmt::format("a crash with signal {}", signal), input,
               [&](const Input& smaller) { return run_in_child([&] { fault_of(smaller); }) == signal; });
    }

    void record(const std::string& finding, const Input& input, const InputTest& shows_it) {
        ++progress_.findings;
        const bool is_worth_shrinking = ++counts_of_kinds_[kind_of_finding(finding)] <= shrinks_of_each_kind;
        record_finding(findings_, finding, to_bytes(is_worth_shrinking ? shrink(input, shows_it) : input));
    }

    std::string findings_;
    uint64_t seed_;
    size_t count_;
    std::vector<Input> seeds_;
    std::map<std::string, size_t> counts_of_kinds_;
    Progress& progress_ =
        *new (mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Progress;
};

}  // namespace
}  // namespace mspglsl::tests::fuzz

int main(int count, char** arguments) {
    using namespace mspglsl::tests;
    if (count < 4 || !has_current_tools()) {
        std::fputs(fuzz::usage, stderr);
        return 2;
    }
    const std::vector<std::string> folders(arguments + 4, arguments + count);
    return fuzz::Search(arguments[1], std::stoull(arguments[2]), std::stoull(arguments[3]), folders).run();
}
