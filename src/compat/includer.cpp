#include "compat/includer.h"

#include <algorithm>

namespace mspglsl::compat {

std::optional<IncludedFile> CallbackIncluder::find(const IncludeRequest& request) {
    std::optional<IncludedFile> file;
    if (!request.angled) file = ask(request, IncludeType::Relative);
    if (!file) file = ask(request, IncludeType::Standard);
    if (file) {
        failure_.clear();
        make_name_unique(*file);
    } else {
        failure_ = "'#include' : " + failure_ + " for header name: " + std::string(request.name);
    }
    return file;
}

std::optional<IncludedFile> CallbackIncluder::ask(const IncludeRequest& request, IncludeType type) {
    failure_ = "#error unexpected include directive";
    if (callbacks_.resolve == nullptr || callbacks_.release == nullptr) return std::nullopt;
    IncludeResult* result = callbacks_.resolve(callbacks_.user_data, std::string(request.name).c_str(), type,
                                               given_name(std::string(request.including_file)).c_str(), request.depth);
    if (result == nullptr) return std::nullopt;
    IncludedFile file{{result->name, result->name_size}, {result->content, result->content_size}};
    callbacks_.release(callbacks_.user_data, result);
    if (!file.name.empty()) return file;
    failure_ = std::move(file.text);
    return std::nullopt;
}

// To our compiler, files of one name are one file. A callback may give each the name that it was asked for.
void CallbackIncluder::make_name_unique(IncludedFile& file) {
    std::vector<std::shared_ptr<const std::string>>& texts = texts_by_name_[file.name];
    const auto is_same = [&](const std::shared_ptr<const std::string>& text) { return *text == file.text; };
    const auto number = static_cast<std::size_t>(std::ranges::find_if(texts, is_same) - texts.begin());
    if (number == texts.size()) texts.push_back(std::make_shared<const std::string>(std::move(file.text)));
    file.shared_text = texts[number];
    if (number != 0)
        file.name = given_names_.emplace(file.name + " (" + std::to_string(number + 1) + ')', file.name).first->first;
}

std::string CallbackIncluder::given_name(const std::string& name) const {
    const auto found = given_names_.find(name);
    return found != given_names_.end() ? found->second : name;
}

}  // namespace mspglsl::compat
