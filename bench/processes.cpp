#include "processes.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace mspglsl::bench {

std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char character : text) word += character == '\'' ? "'\\''" : std::string(1, character);
    return word + "'";
}

std::string output_of(const std::string& command) {
    std::FILE* const pipe = popen(command.c_str(), "r");
    std::string output;
    char chunk[BUFSIZ];
    while (const std::size_t size = pipe != nullptr ? std::fread(chunk, 1, sizeof chunk, pipe) : 0)
        output.append(chunk, size);
    if (pipe == nullptr || pclose(pipe) != 0) throw std::runtime_error("this command failed: " + command);
    return output;
}

Cost cost_of(const std::string& command, int repeats) {
    Cost cost;
    std::istringstream(output_of(fmt::format("{} {} {}", shell_word(STOPWATCH_PATH), repeats, command))) >>
        cost.milliseconds >> cost.megabytes;
    return cost;
}

ScratchFolder::ScratchFolder() : path_(std::filesystem::temp_directory_path() / fmt::format("bench-{}", getpid())) {
    std::filesystem::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view text) const {
    std::ofstream(path_ / name, std::ios::binary) << text;
    return word_for(name);
}

}  // namespace mspglsl::bench
