// How each shader is built, by the editor's settings and the project's batch file.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/request/request.h"

namespace mspglsl::lsp {

struct Settings {
    /// Those of mspglslc, for every shader.
    std::vector<std::string> flags;
    std::string batch_file = "mspglsl.batch";
};

struct BuildFlags {
    std::optional<Stage> stage;
    Options options;
    std::vector<std::string> include_directories;
    bool is_part = false;
    /// Nothing says which API the shader is for.
    bool lacks_target = false;
};

struct Build {
    BuildFlags common{.lacks_target = true};
    /// By path, from the first line that names each.
    std::map<std::string, BuildFlags> listed;
    std::vector<std::string> problems;
};

/// Relative paths start at the working folder.
Build read_build(const Settings& settings);

}  // namespace mspglsl::lsp
