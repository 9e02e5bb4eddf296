// Mutates shaders, and lists where mspglsl and glslc's library disagree on whether the mutant compiles.
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <regex>
#include <utility>

#include "fuzz/mutation/mutator.h"
#include "fuzz/mutation/seeds.h"
#include "harness/base/text.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests::fuzz {
namespace {

constexpr const char* usage = R"(usage: mutants FINDINGS SEED ROUNDS [FOLDER...]
Each round mutates each of our own shaders, or each shader below the folders, once.
The smallest mutant for each kind of disagreement is written to the folder FINDINGS. The run fails on a crash, an
invalid module, or a refusal of what glslc compiles that tests/fuzz/differences.txt does not explain.
)";

constexpr unsigned seconds_for_a_mutant = 30;

// The peer crashes on some mutants, so a child process does the work. This outlives it.
struct Progress {
    size_t next = 0;
    size_t accepted = 0;
    size_t known = 0;
    size_t tolerated = 0;
    size_t findings = 0;
    size_t peer_crashes = 0;
    bool in_peer = false;
};

bool is_valid(const Result& result, const Shader& shader) {
    try {
        validate(result.spirv, shader.options.environment);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

// The line of source follows, by which a pattern can tell a true refusal from a false one.
std::string first_error(const Result& result) {
    const Diagnostic& error = *std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
    const std::string& message = error.message;
    const size_t label = message.find("error: ");
    const size_t start = label == std::string::npos ? 0 : label + std::string_view("error: ").size();
    return message.substr(start, message.find('\n', start) - start) + "\n" + error.excerpt.text;
}

// The peer's module counts only if it is valid.
std::string disagreement(const Part& mutant, Progress& progress) {
    Result ours;
    try {
        ours = compile_and_check({mutant});
    } catch (const std::exception& fault) {
        return std::string("fault: ") + fault.what();
    }
    progress.accepted += ours.success ? 1 : 0;
    Shader shader = mutant.shader();
    // The peer would guess no stage, and in some stages it cannot read its own built-ins for the oldest versions.
    if (!shader.stage || contains(shader.text, "#version 1") || contains(shader.text, "#version 330")) return "";
    // The peer's library drops the functions that nothing calls, and with them their faults.
    if (shader.options.linkage != Linkage::Program) return "";
    shader.options.debug_info = DebugInfo::None;
    progress.in_peer = true;
    const Result theirs = compile_with_peer(shader);
    const bool only_theirs = !ours.success && theirs.success && is_valid(theirs, shader);
    progress.in_peer = false;
    if (only_theirs) return "we refuse: " + first_error(ours);
    return ours.success && !theirs.success ? "glslc refuses: " + first_error(theirs) : "";
}

class Comparison {
public:
    Comparison(std::string findings, uint64_t seed, const std::vector<std::string>& folders)
        : findings_(std::move(findings)), seed_(seed) {
        for (const Input& input : load_seeds(folders)) {
            if (input.size() == 1) seeds_.push_back(input.front());
        }
        for (const std::string& line : split(read_file(MSPGLSL_SOURCE_DIR "/tests/fuzz/differences.txt"), "\n")) {
            if (!line.empty() && line[0] != '#') known_.emplace_back(line);
        }
    }

    [[nodiscard]] size_t seed_count() const { return seeds_.size(); }

    // It depends on no other shader, so that a new test changes no other mutant.
    [[nodiscard]] Part mutant(size_t number) const {
        Part part = seeds_[number % seeds_.size()];
        Random random(std::hash<std::string>()(fmt::format("{} {} {}", seed_, number / seeds_.size(), part.text)));
        do {
            mutate(part, random);
        } while (random.chance(20));
        return part;
    }

    void compare(size_t number, Progress& progress) const {
        const std::string found = disagreement(mutant(number), progress);
        if (found.empty()) return;
        const auto matches = [&](const std::regex& pattern) { return std::regex_search(found, pattern); };
        // Where the shader itself is judged differently, that is the intent of its test.
        Progress ignored;
        const auto is_inherited = [&] { return !disagreement(seeds_[number % seeds_.size()], ignored).empty(); };
        if (!found.starts_with("fault") && (std::ranges::any_of(known_, matches) || is_inherited())) {
            ++progress.known;
        } else {
            record(found, number, progress);
        }
    }

    void record(const std::string& finding, size_t number, Progress& progress) const {
        ++(finding.starts_with("glslc refuses") ? progress.tolerated : progress.findings);
        record_finding(findings_, finding, to_bytes({mutant(number)}));
    }

private:
    std::string findings_;
    uint64_t seed_;
    std::vector<Part> seeds_;
    std::vector<std::regex> known_;
};

int run(const std::vector<std::string>& arguments) {
    const Comparison comparison(arguments[0], std::stoull(arguments[1]), {arguments.begin() + 3, arguments.end()});
    const size_t count = std::stoull(arguments[2]) * comparison.seed_count();
    Progress& progress =
        *new (mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Progress;
    while (progress.next < count) {
        if (fork() == 0) {
            // The peer's crashes need no report, and it prints its other troubles to standard output.
            std::signal(SIGSEGV, SIG_DFL);
            close(STDOUT_FILENO);
            open("/dev/null", O_WRONLY);
            for (; progress.next < count; ++progress.next) {
                alarm(seconds_for_a_mutant);
                comparison.compare(progress.next, progress);
            }
            _exit(0);
        }
        wait(nullptr);
        if (progress.next == count) break;
        if (std::exchange(progress.in_peer, false)) {
            ++progress.peer_crashes;
        } else {
            comparison.record("fault: a crash or a hang", progress.next, progress);
        }
        ++progress.next;
    }
    fmt::print("{} mutants: {} compile, {} crash glslc, {} differ as intended, glslc refuses {} others; {} findings\n",
               count, progress.accepted, progress.peer_crashes, progress.known, progress.tolerated, progress.findings);
    return progress.findings == 0 ? 0 : 1;
}

}  // namespace
}  // namespace mspglsl::tests::fuzz

int main(int count, char** arguments) {
    if (count >= 4) return mspglsl::tests::fuzz::run({arguments + 1, arguments + count});
    std::fputs(mspglsl::tests::fuzz::usage, stderr);
    return 2;
}
