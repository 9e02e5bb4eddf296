#include <fmt/format.h>

#include "generated.h"
#include "measures.h"
#include "processes.h"
#include "timing.h"

namespace mspglsl::bench {

Rows measure_growth(const Plan& /*plan*/) {
    constexpr int turns = 9;
    const ScratchFolder scratch;
    const auto command_for = [&](const std::string& name, const std::string& text) {
        return fmt::format("{} {} -o /dev/null", shell_word(MSPGLSLC_PATH), scratch.write(name, text));
    };
    // What any compile costs is taken off, since it would flatter the ratio.
    const std::string least = command_for("least.comp", shader_of(shapes().front(), 1));
    Rows rows;
    for (const Shape& shape : shapes()) {
        const std::string commands[] = {command_for("small.comp", shader_of(shape, shape.small_size)),
                                        command_for("large.comp", shader_of(shape, shape.small_size * 10))};
        std::vector<double> times[2];
        std::vector<double> memory[2];
        for (int turn = 0; turn < turns; ++turn) {
            const Cost fixed = cost_of(least, 3);
            for (const int size : {0, 1}) {
                const Cost cost = cost_of(commands[size], size == 0 ? 3 : 1);
                times[size].push_back(cost.milliseconds - fixed.milliseconds);
                memory[size].push_back(cost.megabytes - fixed.megabytes);
            }
        }
        rows.push_back({fmt::format("Ten times the {}, ms", shape.name), median(times[0]), median(times[1])});
        rows.push_back({fmt::format("Ten times the {}, MB", shape.name), median(memory[0]), median(memory[1])});
    }
    return rows;
}

}  // namespace mspglsl::bench
