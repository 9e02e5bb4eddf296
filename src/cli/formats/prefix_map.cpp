#include "cli/formats/prefix_map.h"

namespace mspglsl::cli {

std::string PrefixMap::disguise(const std::string& path) {
    std::string name = path;
    for (const PrefixRule& rule : rules_) {
        if (path.starts_with(rule.old_prefix)) name = rule.new_prefix + path.substr(rule.old_prefix.size());
    }
    const std::string& owner = real_names_.emplace(name, path).first->second;
    if (owner != path) throw Failure("-ffile-prefix-map gives '" + owner + "' and '" + path + "' the same name");
    return name;
}

Includer PrefixMap::disguising(const Includer& includer) {
    return [this, &includer](const IncludeRequest& request) {
        const std::string including_file = real_name(std::string(request.including_file));
        std::optional<IncludedFile> file =
            includer({request.name, including_file, request.angled, request.beside_only, request.depth});
        if (file) file->name = disguise(file->name);
        return file;
    };
}

void PrefixMap::restore_names(Result& result) const {
    for (std::string& name : result.included_files) name = real_name(name);
    for (Diagnostic& diagnostic : result.diagnostics) {
        diagnostic.file = real_name(diagnostic.file);
        for (Diagnostic& note : diagnostic.notes) note.file = real_name(note.file);
    }
}

std::string PrefixMap::real_name(const std::string& name) const {
    const auto found = real_names_.find(name);
    return found == real_names_.end() ? name : found->second;
}

}  // namespace mspglsl::cli
