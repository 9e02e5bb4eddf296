#include "driver/included_files.h"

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
    const auto [kept, is_new] = texts_.try_emplace(std::move(file->name), std::move(file->text));
    if (is_new) names_.push_back(kept->first);
    return SourceFile{kept->first, kept->second};
}

}  // namespace mspglsl::driver
