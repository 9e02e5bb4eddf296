// Each measure gives rows of the table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "libraries.h"

namespace mspglsl::bench {

/// Its ratio is `other / ours`.
struct Row {
    std::string title;
    double ours = 0;
    std::optional<double> other;
};
using Rows = std::vector<Row>;

/// Where there are several peers, a row has the best of their figures.
struct Plan {
    std::vector<Peer> peers{Peer{}};
    /// Timed warm, beside shaders/ and generated code.
    std::vector<Workload> workloads;
    /// The folder of its shaders and their generator, if any.
    std::string ggml;
};

struct Repeats {
    int turns = 9;
    int passes = 3;
};

/// Drops the jobs that a library refuses, and times the rest.
Row time_workload(Workload& workload, const std::vector<Peer>& peers, Repeats repeats = {});

/// A process for each of shaders/, and the peak memory of one for the PBR example.
Rows measure_cold(const Plan& plan);
/// The first compile of a new process, through the library.
Rows measure_first(const Plan& plan);
/// In this process, on one thread.
Rows measure_warm(const Plan& plan);
/// The same with an IncludeCache, for the workloads that are lists of variants.
Rows measure_cached(const Plan& plan);
/// The language server's time for an edit.
Rows measure_editor(const Plan& plan);
/// All of ggml's shaders, through its own generator.
Rows measure_ggml(const Plan& plan);
/// Warm with -O, and the size of the code.
Rows measure_optimized(const Plan& plan);
/// 2,000 variants in one process, on two threads and on one.
Rows measure_batch(const Plan& plan);
/// Generated shaders of two sizes, one ten times the other.
Rows measure_growth(const Plan& plan);

}  // namespace mspglsl::bench
