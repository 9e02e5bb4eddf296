#include "cli/system/shared_includes.h"

#include "cli/system/files.h"

namespace mspglsl::cli {

void SharedIncludes::serve(Options& options, const std::vector<std::string>& directories) {
    Search& search = searches_[directories];
    if (!search.includer)
        search.includer = file_system_includer(directories, [this](const std::string& path) { return read(path); });
    options.includer = [self = shared_from_this(), &search](const IncludeRequest& request) {
        return self->find(search, request);
    };
    options.include_cache = cache_;
}

std::optional<IncludedFile> SharedIncludes::find(Search& search, const IncludeRequest& request) {
    const std::scoped_lock lock(mutex_);
    const Question question(request.name, request.including_file, request.angled, request.beside_only);
    if (const auto known = search.answers.find(question); known != search.answers.end()) return known->second;
    std::optional<IncludedFile> file = search.includer(request);
    if (file) file->shared_text = texts_.at(file->name);
    return search.answers.emplace(question, std::move(file)).first->second;
}

// The search learns only whether the file is there. Its text goes to the compiler without a copy.
std::optional<std::string> SharedIncludes::read(const std::string& path) {
    const auto [entry, is_new] = texts_.try_emplace(path);
    if (std::optional<std::string> text = is_new ? try_read_source(path) : std::nullopt)
        entry->second = std::make_shared<const std::string>(std::move(*text));
    return entry->second != nullptr ? std::optional(std::string()) : std::nullopt;
}

}  // namespace mspglsl::cli
