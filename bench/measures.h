// Each measure takes a workload and gives rows of the table. Less is better in every row.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workload.h"

namespace mspglsl::bench {

struct Row {
    std::string title;
    double ours = 0;
    std::optional<double> peer;
};

/// A process for each shader, beside the glslc on the PATH.
std::vector<Row> measure_cold(const Workload& workload);

/// In this process, on one thread, beside libshaderc.
std::vector<Row> measure_warm(const Workload& workload);

}  // namespace mspglsl::bench
