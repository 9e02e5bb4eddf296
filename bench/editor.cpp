#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "measures.h"
#include "processes.h"
#include "timing.h"

namespace mspglsl::bench {
namespace {

using Json = nlohmann::json;

std::string framed(const Json& message) {
    return fmt::format("Content-Length: {}\r\n\r\n{}", message.dump().size(), message.dump());
}

// The server answers each edit before it reads the next, so it needs no client that waits.
std::string conversation(const Job& job, const std::string& folder, int edits) {
    Json flags{fmt::format("--target-env=vulkan1.{}", job.settings.vulkan_minor), "-I" + folder};
    for (const Macro& macro : job.macros) flags.push_back(fmt::format("-D{}={}", macro.name, *macro.value));
    if (job.stage == Stage::Compute) flags.push_back("-fshader-stage=compute");
    const Json document{{"uri", "file://" + std::filesystem::absolute(job.path).string()}};
    Json opened = document;
    opened["text"] = job.text;
    std::string text =
        framed({{"id", 1}, {"method", "initialize"}, {"params", {{"initializationOptions", {{"flags", flags}}}}}}) +
        framed({{"method", "textDocument/didOpen"}, {"params", {{"textDocument", opened}}}});
    const Json start{{"line", 0}, {"character", 0}};
    const Json change{{"range", {{"start", start}, {"end", start}}}, {"text", " "}};
    for (int edit = 0; edit < edits; ++edit)
        text += framed({{"method", "textDocument/didChange"},
                        {"params", {{"textDocument", document}, {"contentChanges", Json::array({change})}}}});
    return text + framed({{"id", 2}, {"method", "shutdown"}});
}

Row time_edits(const Workload& workload, const Job& job) {
    constexpr int edits = 200;
    constexpr int turns = 9;
    const ScratchFolder scratch;
    const auto server_time = [&](int count) {
        const std::string command = fmt::format("{} <{} >/dev/null", shell_word(SERVER_PATH),
                                                scratch.write("in", conversation(job, workload.name, count)));
        return median_milliseconds(1, [&] { output_of(command); });
    };
    const Library library = our_library();
    std::vector<double> warm;
    std::vector<double> edit;
    for (int turn = 0; turn < turns; ++turn) {
        warm.push_back(median_milliseconds(edits, [&] { library(job, workload); }));
        edit.push_back((server_time(edits) - server_time(0)) / edits);
    }
    const auto [of_compile, of_edit] = median_pair(warm, edit);
    return {fmt::format("A warm compile of {} beside an edit's diagnostics, ms",
                        std::filesystem::path(job.path).filename().string()),
            of_compile, of_edit};
}

}  // namespace

Rows measure_editor(const Plan& plan) {
    Workload examples = load_examples();
    settle(examples, {our_library()});
    Rows rows{time_edits(examples, *std::ranges::find(examples.jobs, PBR_PATH, &Job::path))};
    for (Workload workload : plan.workloads) {
        settle(workload, {our_library()});
        rows.push_back(time_edits(workload, largest_job(workload)));
    }
    return rows;
}

}  // namespace mspglsl::bench
