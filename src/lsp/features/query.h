// What a request is about, and the protocol's words for places.
#pragma once

#include <map>
#include <string>

#include "lsp/project/project.h"
#include "lsp/protocol/transport.h"

namespace mspglsl::lsp {

Span span_of(const Lines& lines, const Json& range);

/// Turns places in the files of one analysis into ranges.
class Ranges {
public:
    Ranges(const Project& project, Analysis& analysis, Encoding encoding)
        : project_(project), analysis_(analysis), encoding_(encoding) {}

    const Lines& lines_of(std::string_view file);
    Json range(const Site& site);
    Json location(const Site& site) { return {{"uri", project_.uri_of(site.file)}, {"range", range(site)}}; }

private:
    const Project& project_;
    Analysis& analysis_;
    Encoding encoding_;
    std::map<std::string_view, Lines> lines_;
};

/// A request about an open document.
struct Query {
    Project& project;
    Encoding encoding;
    const Json& parameters;
    const std::string& path;
    const std::string& text;

    [[nodiscard]] std::size_t offset() const;
    [[nodiscard]] Json range(Span span) const;
    [[nodiscard]] Analysis& analyze(bool keeps_tokens = false) const {
        return project.analyze(project.shader_of(path), keeps_tokens);
    }
    /// The name at the position, also in a statement that does not parse. The mention is null if there is none.
    [[nodiscard]] std::pair<Analysis*, const Mention*> find_mention(bool keeps_tokens = false) const;
};

/// Each gives the result of the request of its name.
Json hover(const Query& query);
Json definition(const Query& query);
Json references(const Query& query);
Json prepare_rename(const Query& query);
Json rename(const Query& query);
Json document_symbols(const Query& query);
Json document_links(const Query& query);
Json completion(const Query& query);
Json signature_help(const Query& query);
Json semantic_tokens(const Query& query);
Json code_actions(const Query& query);

Json semantic_token_legend();
/// Those of the analysis that belong in this file.
Json diagnostics_in(const std::string& path, Analysis& analysis, Ranges& ranges);

}  // namespace mspglsl::lsp
