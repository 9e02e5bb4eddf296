#include "workload.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "compilers.h"

namespace mspglsl::bench {
namespace {

constexpr Settings plainest_first[] = {{0, false}, {1, false}, {2, false}, {3, false}, {0, true}, {3, true}};

std::string read_text(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

Includer remembering(const Includer& includer) {
    const auto answers = std::make_shared<std::map<std::string, std::optional<IncludedFile>>>();
    return [includer, answers](const IncludeRequest& request) {
        const std::string question =
            std::string(request.including_file) + (request.angled ? '<' : '"') + std::string(request.name);
        const auto [answer, is_new] = answers->try_emplace(question);
        if (is_new) answer->second = includer(request);
        return answer->second;
    };
}

bool find_settings(Peer& peer, Job& job) {
    for (const Settings& settings : plainest_first) {
        job.settings = settings;
        if (peer.compile(job)) return true;
    }
    return false;
}

}  // namespace

Workload load_workload(const std::string& folder) {
    Workload workload{folder, remembering(file_system_includer({folder}))};
    Ours ours(workload.includer);
    Peer peer(workload.includer);

    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().has_extension()) paths.insert(entry.path());
    }
    for (const std::filesystem::path& path : paths) {
        const std::optional<Stage> stage = stage_named(path.extension().string().substr(1));
        if (!stage) continue;
        Job job{path.string(), read_text(path), *stage};
        if (!find_settings(peer, job)) {
            ++workload.refused_by_peer;
        } else if (!ours.compile(job)) {
            ++workload.refused_by_us;
        } else {
            workload.jobs.push_back(std::move(job));
        }
    }
    return workload;
}

}  // namespace mspglsl::bench
