// A temporary folder in which a test writes files and runs shell commands, with the programs on the PATH.
#pragma once

#include <string>
#include <string_view>

namespace mspglsl::tests {

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

class Sandbox {
public:
    /// The folder's path holds a space. `programs` is put first on the PATH.
    explicit Sandbox(std::string programs = "");
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::string path(const std::string& name) const;

    /// Creates the folders on the way.
    void write(const std::string& name, std::string_view text) const;
    [[nodiscard]] std::string read(const std::string& name) const;

    /// The names of all files but folders, sorted, with a space between them.
    [[nodiscard]] std::string files() const;

    [[nodiscard]] Finished attempt(const std::string& script) const;

    /// Returns the standard output. Throws unless every command of the script succeeds.
    std::string run(const std::string& script) const;

private:
    std::string programs_;
    std::string root_;
};

}  // namespace mspglsl::tests
