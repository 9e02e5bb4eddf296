#include "workload.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace mspglsl::bench {
namespace {

// The look-up counts towards every compiler's time, so it is kept short: few requests share a name.
Includer remembering(const Includer& includer) {
    struct Answer {
        std::string including_file;
        bool angled;
        std::optional<IncludedFile> file;
    };
    const auto by_name = std::make_shared<std::map<std::string, std::vector<Answer>, std::less<>>>();
    return [includer, by_name](const IncludeRequest& request) {
        auto named = by_name->find(request.name);
        if (named == by_name->end()) named = by_name->try_emplace(std::string(request.name)).first;
        std::vector<Answer>& answers = named->second;
        for (const Answer& answer : answers) {
            if (answer.angled == request.angled && answer.including_file == request.including_file) return answer.file;
        }
        std::optional<IncludedFile> file = includer(request);
        if (file) file->shared_text = std::make_shared<const std::string>(std::exchange(file->text, {}));
        answers.push_back({std::string(request.including_file), request.angled, std::move(file)});
        return answers.back().file;
    };
}

Workload empty_workload(const std::string& folder) { return {folder, remembering(file_system_includer({folder}))}; }

Macro macro_of(const std::string& definition) {
    const std::size_t equals = definition.find('=');
    if (equals == std::string::npos) return {definition};
    return {definition.substr(0, equals), definition.substr(equals + 1)};
}

}  // namespace

std::string read_text(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

Workload load_folder(const std::string& folder) {
    Workload workload = empty_workload(folder);
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().has_extension()) paths.insert(entry.path());
    }
    for (const std::filesystem::path& path : paths) {
        const std::optional<Stage> stage = stage_named(path.extension().string().substr(1));
        if (stage) workload.jobs.push_back({path.string(), read_text(path.string()), *stage});
    }
    return workload;
}

Workload load_list(const std::string& folder, const std::string& list) {
    Workload workload = empty_workload(folder);
    std::vector<Macro> common;
    std::istringstream lines(read_text(list));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        Job job{.stage = Stage::Compute, .macros = common};
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            if (word.starts_with("-D")) {
                job.macros.push_back(macro_of(word.substr(2)));
            } else {
                job.path = (std::filesystem::path(folder) / word).string();
            }
        }
        if (job.path.empty()) {
            common = job.macros;
        } else {
            job.text = read_text(job.path);
            workload.jobs.push_back(std::move(job));
        }
    }
    return workload;
}

Workload load_examples() {
    Workload examples = load_folder(SHADERS_PATH);
    examples.name = "shaders/";
    return examples;
}

}  // namespace mspglsl::bench
