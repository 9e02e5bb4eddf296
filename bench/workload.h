// A set of compiles, held in memory.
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
    std::vector<Macro> macros;
    Settings settings;
    bool optimizes = false;
};

struct Workload {
    std::string name;
    /// Serves every library from memory, so that the warm figures leave the disk out. Its texts are shared ones.
    Includer includer;
    std::vector<Job> jobs;
    /// With one, our includer also shares its texts, as the manual advises.
    std::shared_ptr<IncludeCache> cache;
    /// Each compile sees one more line.
    bool edits_each_time = false;
};

std::string read_text(const std::string& path);

/// Each file below the folder whose suffix names a stage.
Workload load_folder(const std::string& folder);

/// Those of shaders/.
Workload load_examples();

/// The compute shaders of the folder that a list names. A line of the list has a file and its `-D` flags. A line
/// without a file has flags for all lines below it.
Workload load_list(const std::string& folder, const std::string& list);

}  // namespace mspglsl::bench
