// All that tells one program from the other: its flags, the names of its outputs, and the wording of its reports.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/flags/flags.h"
#include "cli/request/request.h"

namespace mspglsl::cli {

struct Report {
    int exit_status = 0;
    std::string standard_output;
    std::string standard_error;
};

struct Tally {
    std::size_t warnings = 0;
    std::size_t errors = 0;
};

struct Dialect {
    std::string_view program;
    std::string_view version_text;
    std::string_view version_number;
    int help_exit_status;
    std::span<const Flag> flags;
    /// Draws the consequences of all flags together, and throws Failure for those that contradict each other.
    void (*settle)(Request& request);
    Job (*plan)(const Request& request, const Input& input);
    /// Words the diagnostics of a job that ran.
    Report (*report)(const Job& job, const Outcome& outcome);
    /// The last words on standard error.
    std::string (*summarize)(const Tally& tally);
};

namespace glslc {
extern const Dialect dialect;
}

/// The whole program.
[[noreturn]] void run_program(const Dialect& dialect, int argument_count, const char* const* arguments);

}  // namespace mspglsl::cli
