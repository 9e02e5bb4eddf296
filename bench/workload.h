// The shaders of a folder that both compilers accept, each with the plainest settings that the peer needs.
#pragma once

#include <string>
#include <vector>

#include "mspglsl/compiler.h"

namespace mspglsl::bench {

struct Settings {
    int vulkan_minor = 0;
    /// Of locations and bindings.
    bool automatic_numbering = false;
};

struct Job {
    std::string path;
    std::string text;
    Stage stage = Stage::Fragment;
    Settings settings;
};

struct Workload {
    std::string folder;
    /// Serves both libraries from memory, so that the warm figures leave the disk out.
    Includer includer;
    std::vector<Job> jobs;
    std::size_t refused_by_peer = 0;
    std::size_t refused_by_us = 0;
};

Workload load_workload(const std::string& folder);

}  // namespace mspglsl::bench
