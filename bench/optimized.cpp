#include <fmt/format.h>

#include <cstring>
#include <spirv/unified1/spirv.hpp>

#include "measures.h"
#include "processes.h"

namespace mspglsl::bench {
namespace {

// Those within functions, but for the two that begin and end each.
double instructions_in(const Words& module) {
    double count = 0;
    bool is_in_function = false;
    for (std::size_t at = 5; at < module.size(); at += module[at] >> spv::WordCountShift) {
        const std::uint32_t opcode = module[at] & spv::OpCodeMask;
        is_in_function = is_in_function || opcode == spv::OpFunction;
        if (is_in_function && opcode != spv::OpFunction && opcode != spv::OpFunctionEnd) ++count;
    }
    return count;
}

Words optimized_again(const Words& module, const Peer& peer) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("in.spv", {reinterpret_cast<const char*>(module.data()), module.size() * sizeof(module[0])});
    const std::string tool = peer.prefix.empty() ? "spirv-opt" : shell_word(peer.prefix + "/bin/spirv-opt");
    const std::string bytes = output_of(fmt::format("{0} -O --skip-validation {1} -o - || cat {1}", tool, file));
    Words words(bytes.size() / sizeof(module[0]));
    std::memcpy(words.data(), bytes.data(), words.size() * sizeof(module[0]));
    return words;
}

void add_rows(Rows& rows, Workload workload, const std::vector<Peer>& peers) {
    for (Job& job : workload.jobs) job.optimizes = true;
    rows.push_back(time_workload(workload, peers, {.turns = 3, .passes = 1}));
    rows.back().title.replace(0, std::strlen("Warm"), "Warm with -O");

    // The last peer is the current one.
    const Library ours = our_library();
    const Library theirs = library_of(peers.back());
    double our_size = 0;
    double their_size = 0;
    double least_size = 0;
    for (const Job& job : workload.jobs) {
        const Words module = ours(job, workload);
        our_size += instructions_in(module);
        their_size += instructions_in(theirs(job, workload));
        least_size += std::min(instructions_in(module), instructions_in(optimized_again(module, peers.back())));
    }
    rows.push_back({"  instructions in functions, over the peer's", our_size / their_size, {}});
    rows.push_back({"  of those, what spirv-opt -O still removes, %", 100 * (1 - least_size / our_size), {}});
}

}  // namespace

Rows measure_optimized(const Plan& plan) {
    Rows rows;
    add_rows(rows, load_examples(), plan.peers);
    for (const Workload& workload : plan.workloads) add_rows(rows, workload, plan.peers);
    return rows;
}

}  // namespace mspglsl::bench
