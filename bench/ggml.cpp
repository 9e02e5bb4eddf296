#include <fmt/format.h>
#include <sys/resource.h>

#include "measures.h"
#include "processes.h"

namespace mspglsl::bench {
namespace {

double seconds_of_children() {
    rusage used{};
    getrusage(RUSAGE_CHILDREN, &used);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    return seconds(used.ru_utime) + seconds(used.ru_stime);
}

}  // namespace

// As ggml's CMake does it, with each feature that the generator asks about turned on. Only the last peer has them all.
Rows measure_ggml(const Plan& plan) {
    if (plan.ggml.empty()) return {};
    const ScratchFolder scratch;
    const std::string in_scratch =
        fmt::format("shaders=$(realpath {}) && cd {} && ", shell_word(plan.ggml), scratch.word_for("."));
    output_of(in_scratch + R"(c++ -std=c++17 -O2 -pthread "$shaders/vulkan-shaders-gen.cpp" -o generator \
        $(grep -o 'GGML_VULKAN_\w*_SUPPORT' "$shaders/vulkan-shaders-gen.cpp" | sed 's/^/-D/'))");
    const auto seconds_with = [&](const std::string& compiler, std::string_view on_failure) {
        const double before = seconds_of_children();
        output_of(fmt::format(R"({} compiler=$(command -v {}) && rm -rf out && for file in "$shaders"/*.comp; do
            ./generator --glslc "$compiler" --source "$file" --output-dir out --target-hpp all.hpp --target-cpp one.cpp >&2 || {}
        done)",
                              in_scratch, shell_word(compiler), on_failure));
        return seconds_of_children() - before;
    };
    const double ours = seconds_with(MSPGLSLC_PATH, "exit");
    // The peer's optimizer may not know the newest capabilities. A variant that it gives up on only shortens its time.
    const double theirs = seconds_with(plan.peers.back().glslc(), "true");
    return {{"ggml's whole generation, processor time, s", ours, theirs}};
}

}  // namespace mspglsl::bench
