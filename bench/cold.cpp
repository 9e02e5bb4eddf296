#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include "measures.h"
#include "timing.h"

namespace mspglsl::bench {
namespace {

// The peer takes a tenth of a second for each, so a large folder is sampled evenly.
constexpr std::size_t most_shaders = 32;
constexpr int quick_repeats = 31;
constexpr int slow_repeats = 3;

std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char character : text) word += character == '\'' ? "'\\''" : std::string(1, character);
    return word + "'";
}

struct Samples {
    std::vector<double> milliseconds;
    std::vector<double> megabytes;

    void add(int repeats, const std::string& command) {
        std::FILE* const output =
            popen(fmt::format("{} {} {}", shell_word(STOPWATCH_PATH), repeats, command).c_str(), "r");
        double kilobytes = 0;
        const bool answered =
            output != nullptr && std::fscanf(output, "%lf %lf", &milliseconds.emplace_back(), &kilobytes) == 2;
        if (output != nullptr) pclose(output);
        if (!answered) throw std::runtime_error("this command failed: " + command);
        megabytes.push_back(kilobytes / 1024);
    }
};

std::string arguments_of(const Workload& workload, const Job& job, const std::string& output) {
    return fmt::format(" --target-env=vulkan1.{} {} -I {} {} -o {}", job.settings.vulkan_minor,
                       job.settings.automatic_numbering ? "-fauto-map-locations -fauto-bind-uniforms" : "",
                       shell_word(workload.folder), shell_word(job.path), shell_word(output));
}

}  // namespace

std::vector<Row> measure_cold(const Workload& workload) {
    const std::filesystem::path output = std::filesystem::temp_directory_path() / fmt::format("bench-{}.spv", getpid());
    const std::size_t count = std::min(workload.jobs.size(), most_shaders);
    Samples ours;
    Samples peer;
    Samples empty;
    for (std::size_t index = 0; index < count; ++index) {
        const std::string arguments =
            arguments_of(workload, workload.jobs[index * workload.jobs.size() / count], output);
        ours.add(quick_repeats, shell_word(MSPGLSLC_PATH) + arguments);
        peer.add(slow_repeats, "glslc" + arguments);
        empty.add(quick_repeats, shell_word(EMPTY_PATH));
    }
    std::filesystem::remove(output);
    return {{"Cold: a process for the median shader, ms", median(ours.milliseconds), median(peer.milliseconds)},
            {"      an empty static program, ms", median(empty.milliseconds)},
            {"Peak memory of that process, MB", median(ours.megabytes), median(peer.megabytes)}};
}

}  // namespace mspglsl::bench
