#include "driver/included_files.h"

#include <filesystem>

namespace mspglsl::driver {

std::optional<SourceFile> IncludedFiles::find(std::string_view requested, bool angled,
                                              std::string_view including_file) {
    const auto [answer, is_new] = answers_.try_emplace(Question(requested, angled, including_file));
    if (is_new && includer_) answer->second = ask({requested, including_file, angled});
    return answer->second;
}

std::optional<SourceFile> IncludedFiles::ask(const IncludeRequest& request) {
    std::optional<IncludedFile> file = includer_(request);
    if (!file) return std::nullopt;
    if (const std::optional<SourceFile> same = find_under_another_path(*file)) return same;
    const auto [kept, is_new] = texts_.try_emplace(std::move(file->name), std::move(file->text));
    if (is_new) names_.push_back(kept->first);
    const SourceFile found{kept->first, kept->second};
    if (is_new && file->is_path) on_disk_.emplace(found.text.size(), found);
    return found;
}

// For `#pragma once`, the file keeps the name that first reached it. The disk is asked only about equal texts, and no
// name is made absolute, so the output does not depend on the working folder.
std::optional<SourceFile> IncludedFiles::find_under_another_path(const IncludedFile& file) const {
    if (!file.is_path) return std::nullopt;
    for (auto [entry, end] = on_disk_.equal_range(file.text.size()); entry != end; ++entry) {
        const SourceFile& known = entry->second;
        if (known.name == file.name) return known;
        std::error_code ignored;
        if (known.text == file.text && file.text.find("once") != std::string::npos &&
            std::filesystem::equivalent(known.name, file.name, ignored)) {
            return known;
        }
    }
    return std::nullopt;
}

}  // namespace mspglsl::driver
