#include "cli/planner.h"

#include <algorithm>

#include "cli/system/files.h"
#include "cli/system/shared_includes.h"

namespace mspglsl::cli {
namespace {

/// `includes` is null for a job that has nothing to share.
std::vector<Job> plan_inputs(const Dialect& dialect, Request request, SharedIncludes* includes) {
    if (request.inputs.empty()) throw Failure("no input files");
    for (Input& input : request.inputs) {
        if (!request.stdin_name.empty()) input.name_of_stream = request.stdin_name;
    }
    dialect.settle(request);
    if (includes != nullptr) {
        includes->serve(request.options, request.include_directories);
    } else {
        request.options.includer = file_system_includer(request.include_directories, try_read_source);
    }
    const auto shared = std::make_shared<const Request>(std::move(request));
    std::vector<Job> jobs;
    for (const Input& input : std::span(shared->inputs).first(shared->links_inputs ? 1 : shared->inputs.size())) {
        jobs.emplace_back(dialect.plan(*shared, input)).request = shared;
    }
    return jobs;
}

std::vector<Job> plan_line(const Dialect& dialect, Request request, std::string_view line, SharedIncludes& includes) {
    request.batch_file.clear();
    const bool json_diagnostics = request.json_diagnostics;
    parse_arguments(split_arguments(line), dialect.flags, request);
    if (!request.batch_file.empty() || only_informs(request.action)) {
        throw Failure("--batch, --help and --version cannot be used inside a batch");
    }
    if (request.json_diagnostics != json_diagnostics) {
        throw Failure("-fdiagnostics-format holds for a whole batch, so it belongs on the command line");
    }
    return plan_inputs(dialect, std::move(request), &includes);
}

std::vector<Job> plan_batch(const Dialect& dialect, const Request& request) {
    if (!request.inputs.empty()) throw Failure("with --batch, the inputs belong in the batch file");
    const std::string text = read_text(request.batch_file);
    const auto includes = std::make_shared<SharedIncludes>();
    std::vector<Job> jobs;
    for (std::size_t start = 0, line_number = 1; start < text.size(); ++line_number) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = std::string_view(text).substr(start, end - start);
        start = end + (std::string_view(text).substr(end).starts_with("\r\n") ? 2 : 1);
        const std::size_t first = line.find_first_not_of(" \t");
        if (first == std::string_view::npos || line[first] == '#') continue;
        try {
            for (Job& job : plan_line(dialect, request, line, *includes)) jobs.push_back(std::move(job));
        } catch (const Failure& failure) {
            jobs.push_back({.refusal = request.batch_file + ':' + std::to_string(line_number) + ": " + failure.what()});
        }
    }
    return jobs;
}

}  // namespace

std::vector<Job> plan_jobs(const Dialect& dialect, const Request& request) {
    if (!request.batch_file.empty()) return plan_batch(dialect, request);
    const auto includes = request.inputs.size() > 1 ? std::make_shared<SharedIncludes>() : nullptr;
    return plan_inputs(dialect, request, includes.get());
}

}  // namespace mspglsl::cli
