// A program from start to end, and everything that it prints.
#include <algorithm>
#include <chrono>

#include "cli/dialect.h"
#include "cli/flags/limits.h"
#include "cli/formats/diagnostic_output.h"
#include "cli/jobs/scheduler.h"
#include "cli/planner.h"
#include "cli/system/dependencies.h"
#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

/// "[120/2000]" on a terminal, once a run has lasted long enough to be waited for.
class Progress {
public:
    explicit Progress(std::size_t total) : total_(total), enabled_(total > 1 && is_terminal(Stream::Error)) {
        if (enabled_) next_update_ = Clock::now() + first_delay;
    }

    void advance() {
        ++done_;
        if (!enabled_ || Clock::now() < next_update_) return;
        next_update_ = Clock::now() + interval;
        shown_ = print(Stream::Error, "\r[" + std::to_string(done_) + '/' + std::to_string(total_) + ']');
    }

    void erase() {
        if (shown_) print(Stream::Error, "\r\x1B[K");
        shown_ = false;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds first_delay{500};
    static constexpr std::chrono::milliseconds interval{100};

    std::size_t total_;
    bool enabled_;
    std::size_t done_ = 0;
    bool shown_ = false;
    Clock::time_point next_update_;
};

class Program {
public:
    explicit Program(const Dialect& dialect) : dialect_(dialect) {}

    int run(std::span<const std::string> arguments) {
        try {
            parse_arguments(arguments, dialect_.flags, request_);
            serve(request_);
        } catch (const std::exception& failure) {
            fail(failure.what());
        }
        if (request_.json_diagnostics) print(Stream::Error, diagnostics_json(gathered_));
        return exit_status_;
    }

private:
    void serve(const Request& request) {
        if (request.action == Action::ShowHelp) {
            show({dialect_.help_exit_status, "Usage: " + std::string(dialect_.program) +
                                                 " [options] file...\n\nCompiles GLSL to SPIR-V.\n\n" +
                                                 describe_flags(dialect_.flags)});
        } else if (request.action == Action::ShowVersion) {
            show({.standard_output = std::string(dialect_.version_text) + '\n'});
        } else if (request.action == Action::ShowVersionNumber) {
            show({.standard_output = std::string(dialect_.version_number) + '\n'});
        } else if (request.action == Action::ShowLimits) {
            show({.standard_output = describe_default_limits()});
        } else {
            run_all(plan_jobs(dialect_, request));
        }
    }

    void run_all(std::span<const Job> jobs) {
        progress_ = Progress(request_.json_diagnostics ? 0 : jobs.size());
        const std::vector<std::vector<OutputFile>> files = run_jobs(
            jobs, request_.threads, [this](const Job& job, const Outcome& outcome) { conclude(job, outcome); });
        progress_.erase();
        for (const std::string& failure : write_files_of_jobs(files, request_.threads)) {
            if (!failure.empty()) fail(failure);
        }
        if (!request_.json_diagnostics) show({.standard_error = dialect_.summarize(tally_)});
    }

    void conclude(const Job& job, const Outcome& outcome) {
        for (const Diagnostic& each : outcome.diagnostics) {
            ++(each.severity == Severity::Error ? tally_.errors : tally_.warnings);
            if (request_.json_diagnostics) gathered_.push_back(each);
        }
        if (outcome.failure.empty() || !outcome.diagnostics.empty()) show(dialect_.report(job, outcome));
        show({.standard_output = outcome.standard_output});
        if (!outcome.failure.empty()) fail(outcome.failure);
        progress_.advance();
    }

    void show(const Report& report) {
        exit_status_ = std::max(exit_status_, report.exit_status);
        if (!report.standard_error.empty() || !report.standard_output.empty()) progress_.erase();
        print(Stream::Error, report.standard_error);
        if (!print(Stream::Output, report.standard_output)) fail(with_reason("cannot write to standard output"));
    }

    void fail(const std::string& message) {
        exit_status_ = std::max(exit_status_, 1);
        progress_.erase();
        if (request_.json_diagnostics) {
            gathered_.push_back({.message = message});
        } else {
            const Diagnostic diagnostic{.file = std::string(dialect_.program), .message = message};
            print(Stream::Error, diagnostics_text({&diagnostic, 1}, request_));
        }
    }

    const Dialect& dialect_;
    Request request_;
    /// For JSON, which is one document.
    std::vector<Diagnostic> gathered_;
    Progress progress_{0};
    Tally tally_;
    int exit_status_ = 0;
};

}  // namespace

void run_program(const Dialect& dialect, int argument_count, const char* const* arguments) {
    const int exit_status = Program(dialect).run(begin_process(argument_count, arguments));
    end_process(exit_status);
}

}  // namespace mspglsl::cli
