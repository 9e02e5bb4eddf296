#include <fmt/format.h>

#include "generated.h"
#include "measures.h"
#include "processes.h"
#include "timing.h"

namespace mspglsl::bench {
namespace {

Cost mean_cost_of(const std::string& command, int repeats) {
    Cost mean;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const Cost cost = cost_of(command, 1);
        mean.milliseconds += cost.milliseconds / repeats;
        mean.megabytes += cost.megabytes / repeats;
    }
    return mean;
}

void add_growth(Rows& rows, std::string_view flags) {
    constexpr int turns = 15;
    constexpr int factor = 10;
    const ScratchFolder scratch;
    const auto command_for = [&](const std::string& name, const std::string& text) {
        return fmt::format("{}{} {} -o /dev/null", shell_word(MSPGLSLC_PATH), flags, scratch.write(name, text));
    };
    // What any compile costs is taken off, since it would flatter the ratio.
    const std::string least = command_for("least.comp", shader_of(shapes().front(), 1));
    for (const Shape& shape : shapes()) {
        const std::string small = command_for("small.comp", shader_of(shape, shape.small_size));
        const std::string large = command_for("large.comp", shader_of(shape, shape.small_size * factor));
        std::vector<double> times[2];
        std::vector<double> memory[2];
        for (int turn = 0; turn < turns; ++turn) {
            const Cost fixed = cost_of(least, 3);
            // Both sizes run for about as long, so that both meet as many of the machine's hiccups.
            const Cost costs[] = {mean_cost_of(small, factor), cost_of(large, 1)};
            for (const int size : {0, 1}) {
                times[size].push_back(costs[size].milliseconds - fixed.milliseconds);
                memory[size].push_back(costs[size].megabytes - fixed.megabytes);
            }
        }
        const auto [small_time, large_time] = median_pair(times[0], times[1]);
        rows.push_back({fmt::format("Ten times the {}{}, ms", shape.name, flags), small_time, large_time});
        rows.push_back(
            {fmt::format("Ten times the {}{}, MB", shape.name, flags), median(memory[0]), median(memory[1])});
    }
}

}  // namespace

Rows measure_growth(const Plan& /*plan*/) {
    Rows rows;
    for (const char* flags : {"", " -O"}) add_growth(rows, flags);
    return rows;
}

}  // namespace mspglsl::bench
