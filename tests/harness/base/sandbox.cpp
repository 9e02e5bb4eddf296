#include "harness/base/sandbox.h"

#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <stdexcept>

#include "harness/base/text.h"

namespace mspglsl::tests {

Sandbox::Sandbox(std::string programs)
    : programs_(std::move(programs)), root_(std::filesystem::temp_directory_path() / "mspglsl test XXXXXX") {
    if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("cannot create " + root_);
    std::filesystem::create_directory(path(""));
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

std::string Sandbox::path(const std::string& name) const { return root_ + "/work/" + name; }

void Sandbox::write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    if (!(std::ofstream(path(name), std::ios::binary) << text)) throw std::runtime_error("cannot write " + name);
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

std::string Sandbox::files() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path(""))) {
        if (!entry.is_directory()) names.insert(entry.path().string().substr(path("").size()));
    }
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : " ") + name;
    return list;
}

Finished Sandbox::attempt(const std::string& script) const {
    write("../script", (programs_.empty() ? "" : "PATH='" + programs_ + "':$PATH\n") + script);
    const std::string command = "cd '" + path("") + "' && exec sh -e ../script >../output 2>../errors </dev/null";
    std::FILE* const shell = popen(command.c_str(), "r");
    if (shell == nullptr) throw std::runtime_error("cannot start a shell");
    const int status = pclose(shell);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../output"), read("../errors")};
}

std::string Sandbox::run(const std::string& script) const {
    const Finished finished = attempt(script);
    if (finished.status == 0) return finished.output;
    throw std::runtime_error(script + "\nfailed with status " + std::to_string(finished.status) + ":\n" +
                             finished.output + finished.errors);
}

}  // namespace mspglsl::tests
