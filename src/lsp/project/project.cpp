#include "lsp/project/project.h"

#include <algorithm>

#include "cli/system/files.h"
#include "lsp/text/pieces.h"
#include "lsp/text/uri.h"

namespace mspglsl::lsp {
namespace {

std::ptrdiff_t count_errors(const Analysis& analysis) {
    return std::ranges::count(analysis.result.diagnostics, Severity::Error, &Diagnostic::severity);
}

}  // namespace

void Project::set_build(Build build) {
    build_ = std::move(build);
    known_.clear();
}

std::optional<std::string> Project::read(const std::string& path) const {
    const auto open = documents.find(normal_path(path));
    if (open == documents.end()) {
        // Reading a device or a pipe could take for ever.
        const std::optional<cli::FileStatus> status = cli::status_of(path);
        return status && status->is_regular ? cli::try_read_source(path) : std::nullopt;
    }
    // The compiler would drop a byte-order mark, which here has its place in the editor's text.
    std::string text = open->second.text;
    const std::size_t mark = text.size() - parser::without_byte_order_mark(text).size();
    return text.replace(0, mark, mark, ' ');
}

const BuildFlags& Project::flags_of(const std::string& shader) const {
    const auto listed = build_.listed.find(shader);
    return listed != build_.listed.end() ? listed->second : build_.common;
}

Analysis& Project::run(const std::string& shader, bool keeps_tokens, const FileReader& reader) {
    const BuildFlags& flags = flags_of(shader);
    std::string text = reader(shader).value_or("");
    Target target{shader, flags.stage, flags.options, flags.is_part};
    target.options.includer = file_system_includer(flags.include_directories, reader);
    target.options.include_cache = cache_;
    if (flags.lacks_target) target.options.environment = known_[shader].guess;
    // Without a `main` of its own it may be a header, or take its `main` from one.
    if (!has_word(read(shader).value_or(""), "main")) target.options.linkage = Linkage::Library;
    analysis_.reset();
    return analysis_.emplace(arena_, std::move(target), std::move(text), keeps_tokens);
}

Analysis& Project::analyze(const std::string& shader, bool keeps_tokens) {
    Known& known = known_[shader];
    known.misses.clear();
    const FileReader reader = [this, &known](const std::string& path) {
        std::optional<std::string> text = read(path);
        if (!text) known.misses.insert(path);
        return text;
    };
    const auto attempt = [&] { return count_errors(run(shader, keeps_tokens, reader)); };
    if (const std::ptrdiff_t errors = attempt(); errors != 0 && flags_of(shader).lacks_target) {
        const Environment first = known.guess;
        known.guess = first == Environment::PlainGlsl ? Environment::Vulkan1_4 : Environment::PlainGlsl;
        if (attempt() >= errors) {
            known.guess = first;
            attempt();
        }
    }
    const std::vector<std::string>& files = analysis_->result.included_files;
    known.includes.emplace(files.begin(), files.end());
    return *analysis_;
}

Analysis& Project::analyze_with(const std::string& path, const std::string& text) {
    const std::string shader = shader_of(path);
    return run(shader, false, [this, path, text](const std::string& name) { return name == path ? text : read(name); });
}

bool Project::includes(const std::string& shader, const std::string& path) {
    if (!known_[shader].includes) analyze(shader);
    return known_[shader].includes->contains(path);
}

std::vector<std::string> Project::shaders_with(const std::string& path) {
    std::vector<std::string> shaders;
    const auto is_shader = [&](const std::string& other) {
        return build_.listed.contains(other) || std::ranges::none_of(documents, [&](const auto& open) {
                   return open.first != other && includes(open.first, other);
               });
    };
    for (const auto& [other, document] : documents) {
        if (other != path && includes(other, path) && is_shader(other)) shaders.push_back(other);
    }
    for (const auto& [other, flags] : build_.listed) {
        if (other != path && !documents.contains(other) && includes(other, path)) shaders.push_back(other);
    }
    if (shaders.empty() || build_.listed.contains(path)) shaders.insert(shaders.begin(), path);
    return shaders;
}

std::string Project::shader_of(const std::string& path) {
    // What has a version and a `main` is no header, which spares reading all listed shaders.
    const auto open = documents.find(path);
    const bool is_whole =
        open != documents.end() && has_word(open->second.text, "version") && has_word(open->second.text, "main");
    if (is_whole || build_.listed.contains(path)) return path;
    const std::vector<std::string> shaders = shaders_with(path);
    // Such a shader may need the others' text to make sense of it.
    const auto whole = std::ranges::find_if(
        shaders, [&](const std::string& shader) { return has_word(read(shader).value_or(""), "version"); });
    return whole != shaders.end() ? *whole : shaders.front();
}

std::vector<std::string> Project::affected_by(const std::string& path) {
    std::set<std::string> related = known_[path].includes.value_or(std::set<std::string>());
    related.insert(path);
    for (auto& [shader, known] : known_) {
        if (known.misses.contains(path)) analyze(shader);
        if (!known.includes || !known.includes->contains(path)) continue;
        related.insert(shader);
        related.insert(known.includes->begin(), known.includes->end());
    }
    std::vector<std::string> open;
    std::ranges::copy_if(related, std::back_inserter(open),
                         [&](const std::string& each) { return documents.contains(each); });
    return open;
}

std::string Project::uri_of(std::string_view path) const {
    const auto open = documents.find(std::string(path));
    return open != documents.end() ? open->second.uri : uri_of_path(path);
}

}  // namespace mspglsl::lsp
