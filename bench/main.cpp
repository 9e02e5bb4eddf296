// mspglsl_bench FOLDER...: mspglsl beside glslc and libshaderc, a table for each folder.
#include <fmt/format.h>

#include <span>
#include <stdexcept>

#include "measures.h"

namespace mspglsl::bench {
namespace {

constexpr std::vector<Row> (*measures[])(const Workload&) = {measure_cold, measure_warm};

void print_table(const std::string& folder) {
    const Workload workload = load_workload(folder);
    fmt::print("{}: {} shaders; left out: {} that the peer refuses, {} that only mspglsl refuses\n", folder,
               workload.jobs.size(), workload.refused_by_peer, workload.refused_by_us);
    if (workload.jobs.empty()) throw std::runtime_error("nothing to measure; shaders need a suffix such as .frag");

    fmt::print("{:44}{:>10}{:>10}{:>8}\n", "", "mspglsl", "peer", "ratio");
    for (const auto measure : measures) {
        for (const Row& row : measure(workload)) {
            fmt::print("{:44}{:10.2f}", row.title, row.ours);
            if (row.peer) fmt::print("{:10.2f}{:8.1f}", *row.peer, *row.peer / row.ours);
            fmt::print("\n");
        }
    }
}

}  // namespace
}  // namespace mspglsl::bench

int main(int argc, char** argv) {
    try {
        if (argc < 2) throw std::runtime_error("name a folder of shaders");
        for (const char* folder : std::span(argv + 1, argv + argc)) mspglsl::bench::print_table(folder);
    } catch (const std::exception& error) {
        fmt::print(stderr, "mspglsl_bench: error: {}\n", error.what());
        return 1;
    }
}
