#include "driver/included_files.h"

#include <filesystem>

namespace mspglsl::driver {
namespace {

// For `#pragma once`, a file keeps the name that first reached it. The disk is asked only about equal texts, and no
// name is made absolute, so the output does not depend on the working folder.
bool is_under_another_path(const IncludedFile& file, const IncludedFile& known) {
    std::error_code ignored;
    return known.text == file.text && file.text.find("once") != std::string::npos &&
           std::filesystem::equivalent(known.name, file.name, ignored);
}

}  // namespace

std::optional<SourceFile> IncludedFiles::find(std::string_view requested, bool angled,
                                              std::string_view including_file) {
    const Answer*& answer =
        answers_.find(mix_hash(hash_name(requested), hash_name(including_file)), [&](const Answer* known) {
            const IncludeRequest& asked = known->request;
            return asked.name == requested && asked.including_file == including_file && asked.angled == angled;
        });
    if (answer == nullptr) {
        const IncludeRequest request{arena_.copy(requested), arena_.copy(including_file), angled};
        answer = arena_.make<Answer>(request, ask(request));
    }
    if (answer->file == nullptr) return std::nullopt;
    return SourceFile{answer->file->name, answer->file->text};
}

const IncludedFile* IncludedFiles::ask(const IncludeRequest& request) {
    std::optional<IncludedFile> file = includer_ ? includer_(request) : std::nullopt;
    if (!file) return nullptr;
    const IncludedFile*& namesake =
        by_name_.find(hash_name(file->name), [&](const IncludedFile* known) { return known->name == file->name; });
    if (namesake != nullptr) return namesake;
    if (!file->is_path) return namesake = &files_.emplace_back(std::move(*file));
    const IncludedFile*& same = on_disk_.find(mix_hash(file->text.size(), 0), [&](const IncludedFile* known) {
        return is_under_another_path(*file, *known);
    });
    if (same == nullptr) same = namesake = &files_.emplace_back(std::move(*file));
    return same;
}

std::vector<std::string> IncludedFiles::take_names() {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (IncludedFile& file : files_) names.push_back(std::move(file.name));
    return names;
}

}  // namespace mspglsl::driver
