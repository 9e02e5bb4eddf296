// The open files, the shaders that include them, and the analysis of each.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "lsp/analysis/analysis.h"
#include "lsp/project/build_flags.h"

namespace mspglsl::lsp {

struct Document {
    std::string uri;
    std::string text;
};

class Project {
public:
    /// By path. They take the place of the files on the disk.
    std::map<std::string, Document> documents;

    void set_build(Build build);
    /// After the file has changed or closed. Gives the open files whose messages may differ now.
    std::vector<std::string> affected_by(const std::string& path);
    void forget(const std::string& path) { known_.erase(path); }

    /// The shader that a file is checked within: one that includes it, or else itself.
    std::string shader_of(const std::string& path);
    /// The file itself if it is checked alone, and each open or listed shader that includes it.
    std::vector<std::string> shaders_with(const std::string& path);

    /// The result lasts until the next call of either.
    Analysis& analyze(const std::string& shader, bool keeps_tokens = false);
    /// As if the file had another text, and nothing followed it.
    Analysis& analyze_with(const std::string& path, const std::string& text);

    [[nodiscard]] std::string uri_of(std::string_view path) const;

private:
    struct Known {
        /// Empty until it has been read.
        std::optional<std::set<std::string>> includes;
        /// Where it looked for a header in vain.
        std::set<std::string> misses;
        /// For a shader without a target: the one under which it last had the fewest errors.
        Environment guess = Environment::Vulkan1_4;
    };

    [[nodiscard]] std::optional<std::string> read(const std::string& path) const;
    [[nodiscard]] const BuildFlags& flags_of(const std::string& shader) const;
    Analysis& run(const std::string& shader, bool keeps_tokens, const FileReader& reader);
    bool includes(const std::string& shader, const std::string& path);

    Build build_ = read_build({.batch_file = ""});
    std::map<std::string, Known> known_;
    static constexpr std::size_t cache_bytes = std::size_t{8} << 20;
    std::shared_ptr<IncludeCache> cache_ = std::make_shared<IncludeCache>(cache_bytes);
    Arena arena_;
    std::optional<Analysis> analysis_;
};

}  // namespace mspglsl::lsp
