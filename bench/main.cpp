// Times mspglsl beside glslc and libshaderc. docs/performance.md has the method.
#include <fmt/format.h>

#include <span>
#include <stdexcept>
#include <utility>

#include "measures.h"

namespace mspglsl::bench {
namespace {

constexpr std::string_view usage = R"(Usage: ./dev bench [OPTION...] [[--list FILE] FOLDER]...

  FOLDER          Also time its shaders warm
  --list FILE     Take only the compute shaders that FILE lists from the next folder, with their macros
  --peer PREFIX   Also try the shaderc that is installed in PREFIX, and compare with the quicker
  --ggml FOLDER   Also run the generator of ggml's shaders, which is in FOLDER
  --only MEASURE  cold, first, warm, cached, editor, ggml, optimized, batch or growth)";

struct Measure {
    std::string_view name;
    Rows (*run)(const Plan&);
};

constexpr Measure measures[] = {
    {"cold", measure_cold},           {"first", measure_first},   {"warm", measure_warm},
    {"cached", measure_cached},       {"editor", measure_editor}, {"ggml", measure_ggml},
    {"optimized", measure_optimized}, {"batch", measure_batch},   {"growth", measure_growth}};

struct Request {
    Plan plan;
    std::span<const Measure> chosen = measures;
};

Request parse(std::span<char* const> arguments) {
    Request request;
    std::string list;
    for (auto next = arguments.begin(); next != arguments.end();) {
        const std::string word = *next++;
        if (!word.starts_with('-')) {
            request.plan.workloads.push_back(list.empty() ? load_folder(word)
                                                          : load_list(word, std::exchange(list, "")));
            continue;
        }
        const std::string value = next != arguments.end() ? *next++ : "";
        const Measure* const named = std::ranges::find(measures, value, &Measure::name);
        if (word == "--list" && !value.empty()) {
            list = value;
        } else if (word == "--ggml" && !value.empty()) {
            request.plan.ggml = value;
        } else if (word == "--peer" && !value.empty()) {
            request.plan.peers.push_back({value});
        } else if (word == "--only" && named != std::end(measures)) {
            request.chosen = {named, 1};
        } else {
            throw std::runtime_error(fmt::format("cannot make sense of '{}'\n{}", word, usage));
        }
    }
    return request;
}

void run(const Request& request) {
    fmt::print("{:>10}{:>10}{:>8}\n", "mspglsl", "beside", "ratio");
    for (const Measure& measure : request.chosen) {
        for (const Row& row : measure.run(request.plan)) {
            const std::string beside =
                row.other ? fmt::format("{:10.2f}{:8.1f}", *row.other, *row.other / row.ours) : "";
            fmt::print("{:10.2f}{:18}  {}\n", row.ours, beside, row.title);
        }
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace mspglsl::bench

int main(int argc, char** argv) {
    try {
        mspglsl::bench::run(mspglsl::bench::parse({argv + 1, argv + argc}));
    } catch (const std::exception& error) {
        fmt::print(stderr, "mspglsl_bench: error: {}\n", error.what());
        return 1;
    }
}
