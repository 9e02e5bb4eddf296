// Runs and times other programs.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mspglsl::bench {

std::string shell_word(std::string_view text);

/// What the shell command prints. It must succeed.
std::string output_of(const std::string& command);

struct Cost {
    double milliseconds = 0;  ///< The median wall time.
    double megabytes = 0;     ///< The peak of resident memory.
};

/// `command` is a program and its arguments, as shell words.
Cost cost_of(const std::string& command, int repeats);

/// A new folder below $TMPDIR, which goes with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// These return the file's path as a shell word.
    [[nodiscard]] std::string word_for(const std::string& name) const { return shell_word((path_ / name).string()); }
    [[nodiscard]] std::string write(const std::string& name, std::string_view text) const;

private:
    std::filesystem::path path_;
};

}  // namespace mspglsl::bench
