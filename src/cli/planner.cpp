#include "cli/planner.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

/// Reads each file once, however many jobs and threads ask for it.
class FileCache {
public:
    std::optional<std::string> read(const std::string& path) { return entry(path); }

private:
    const std::optional<std::string>& entry(const std::string& path) {
        const std::scoped_lock lock(mutex_);
        const auto found = files_.find(path);
        return found != files_.end() ? found->second : files_.emplace(path, try_read_source(path)).first->second;
    }

    std::mutex mutex_;
    std::map<std::string, std::optional<std::string>> files_;
};

FileReader caching_reader() {
    return [cache = std::make_shared<FileCache>()](const std::string& path) { return cache->read(path); };
}

std::vector<Job> plan_inputs(const Dialect& dialect, Request request, const FileReader& reader) {
    if (request.inputs.empty()) throw Failure("no input files");
    for (Input& input : request.inputs) {
        if (!request.stdin_name.empty()) input.name_of_stream = request.stdin_name;
    }
    dialect.settle(request);
    request.options.includer = file_system_includer(request.include_directories, reader);
    const auto shared = std::make_shared<const Request>(std::move(request));
    std::vector<Job> jobs;
    for (const Input& input : std::span(shared->inputs).first(shared->links_inputs ? 1 : shared->inputs.size())) {
        jobs.emplace_back(dialect.plan(*shared, input)).request = shared;
    }
    return jobs;
}

std::vector<Job> plan_line(const Dialect& dialect, Request request, std::string_view line, const FileReader& reader) {
    request.batch_file.clear();
    const bool json_diagnostics = request.json_diagnostics;
    parse_arguments(split_arguments(line), dialect.flags, request);
    if (!request.batch_file.empty() || only_informs(request.action)) {
        throw Failure("--batch, --help and --version cannot be used inside a batch");
    }
    if (request.json_diagnostics != json_diagnostics) {
        throw Failure("-fdiagnostics-format holds for a whole batch, so it belongs on the command line");
    }
    return plan_inputs(dialect, std::move(request), reader);
}

std::vector<Job> plan_batch(const Dialect& dialect, const Request& request) {
    if (!request.inputs.empty()) throw Failure("with --batch, the inputs belong in the batch file");
    const std::string text = read_text(request.batch_file);
    const FileReader reader = caching_reader();
    std::vector<Job> jobs;
    for (std::size_t start = 0, line_number = 1; start < text.size(); ++line_number) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        const std::string_view line = std::string_view(text).substr(start, end - start);
        start = end + (std::string_view(text).substr(end).starts_with("\r\n") ? 2 : 1);
        const std::size_t first = line.find_first_not_of(" \t");
        if (first == std::string_view::npos || line[first] == '#') continue;
        try {
            for (Job& job : plan_line(dialect, request, line, reader)) jobs.push_back(std::move(job));
        } catch (const Failure& failure) {
            jobs.push_back({.refusal = request.batch_file + ':' + std::to_string(line_number) + ": " + failure.what()});
        }
    }
    return jobs;
}

}  // namespace

std::vector<Job> plan_jobs(const Dialect& dialect, const Request& request) {
    if (!request.batch_file.empty()) return plan_batch(dialect, request);
    return plan_inputs(dialect, request, request.inputs.size() > 1 ? caching_reader() : try_read_source);
}

}  // namespace mspglsl::cli
