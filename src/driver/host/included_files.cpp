#include "driver/host/included_files.h"

#include <algorithm>
#include <filesystem>

#include "driver/host/lexed_texts.h"
#include "driver/host/paths.h"
#include "support/base/limits.h"

namespace mspglsl::driver {
namespace {

static_assert(max_file_size == limits::source_size + 3, "a byte-order mark does not count");

std::string_view text_of(const IncludedFile& file) {
    return file.shared_text != nullptr ? *file.shared_text : file.text;
}

// For `#pragma once`, a file keeps the name that first reached it. The disk is asked only about equal texts, and no
// name is made absolute, so the output does not depend on the working folder.
bool is_under_another_path(const IncludedFile& file, const IncludedFile& known) {
    std::error_code ignored;
    return text_of(known) == text_of(file) && text_of(file).find("once") != std::string::npos &&
           std::filesystem::equivalent(path_of(known.name), path_of(file.name), ignored);
}

}  // namespace

std::optional<SourceFile> IncludedFiles::find(const parser::IncludeDirective& directive) {
    const IncludeRequest request{directive.requested, directive.including_file, directive.angled, false,
                                 directive.depth};
    const IncludedFile* file =
        options_.include_search == IncludeSearch::Glslang ? search_as_glslang(request) : answer(request);
    if (file == nullptr) return std::nullopt;
    return SourceFile{file->name, text_of(*file)};
}

const parser::LexedText* IncludedFiles::lexed(std::string_view text) {
    if (options_.include_cache == nullptr) return nullptr;
    std::shared_ptr<const parser::LexedText> found = LexedTexts::of(*options_.include_cache).find(text);
    return found != nullptr ? lexed_.emplace_back(std::move(found)).get() : nullptr;
}

const IncludedFile* IncludedFiles::search_as_glslang(IncludeRequest request) {
    std::string name(request.name);
    std::ranges::replace(name, '\\', '/');
    request.name = name;
    // A file that is not in the chain was opened by the last directive. One that is shows that those after it ended.
    chain_.erase(std::ranges::find(chain_, request.including_file), chain_.end());
    chain_.push_back(request.including_file);
    for (auto outer = chain_.rbegin(); outer != chain_.rend() && !request.angled; ++outer) {
        if (const IncludedFile* file = answer({name, *outer, false, true, request.depth})) return file;
    }
    request.angled = true;
    return answer(request);
}

const IncludedFile* IncludedFiles::answer(const IncludeRequest& request) {
    const Answer*& known =
        answers_.find(mix_hash(hash_name(request.name), hash_name(request.including_file)), [&](const Answer* other) {
            const IncludeRequest& asked = other->request;
            return asked.name == request.name && asked.including_file == request.including_file &&
                   asked.angled == request.angled;
        });
    if (known == nullptr) {
        IncludeRequest kept = request;
        kept.name = arena_.copy(request.name);
        kept.including_file = arena_.copy(request.including_file);
        known = arena_.make<Answer>(kept, ask(kept));
    }
    return known->file;
}

std::optional<IncludedFile> IncludedFiles::call_includer(const IncludeRequest& request) {
    if (!options_.includer) return std::nullopt;
    const FloatEnvironment::HostTurn turn(float_environment_);
    return options_.includer(request);
}

const IncludedFile* IncludedFiles::ask(const IncludeRequest& request) {
    std::optional<IncludedFile> file = call_includer(request);
    if (!file) return nullptr;
    const IncludedFile*& namesake =
        by_name_.find(hash_name(file->name), [&](const IncludedFile* known) { return known->name == file->name; });
    if (namesake != nullptr) return namesake;
    if (!file->is_path) return namesake = &files_.emplace_back(std::move(*file));
    const IncludedFile*& same = on_disk_.find(mix_hash(text_of(*file).size(), 0), [&](const IncludedFile* known) {
        return is_under_another_path(*file, *known);
    });
    if (same == nullptr) same = namesake = &files_.emplace_back(std::move(*file));
    return same;
}

std::vector<std::string> IncludedFiles::names() const {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const IncludedFile& file : files_) names.push_back(file.name);
    return names;
}

}  // namespace mspglsl::driver
