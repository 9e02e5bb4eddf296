// Messages, and the fixes that they suggest.
#include <algorithm>

#include "cli/formats/suggestions.h"
#include "lsp/features/query.h"
#include "lsp/text/pieces.h"

namespace mspglsl::lsp {
namespace {

constexpr int error_severity = 1;
constexpr int warning_severity = 2;
constexpr int unnecessary_tag = 1;

/// A message about a whole file stands on its first line.
Span span_of(const Diagnostic& diagnostic, Ranges& ranges) {
    const Span line = ranges.lines_of(diagnostic.file).line(std::max(diagnostic.line, 1U) - 1);
    if (diagnostic.excerpt.range_begin == 0) return line;
    const auto at = [&](std::size_t column) { return std::min(line.begin + column - 1, line.end); };
    return {at(diagnostic.excerpt.range_begin),
            at(std::max(diagnostic.excerpt.range_end, diagnostic.excerpt.range_begin))};
}

Json related(const Diagnostic& note, Ranges& ranges) {
    return {{"location", ranges.location({note.file, span_of(note, ranges)})}, {"message", note.message}};
}

/// Where a file shows the message: at its place, or at the `#include` that leads there.
const Diagnostic* place_in(const std::string& path, const Diagnostic& diagnostic) {
    // Macros and preambles from flags have no file.
    if (diagnostic.file == path || diagnostic.file.starts_with('<')) return &diagnostic;
    const auto leads_there = [&](const Diagnostic& note) {
        return note.file == path && note.message == "included from here";
    };
    const auto note = std::ranges::find_if(diagnostic.notes, leads_there);
    return note != diagnostic.notes.end() && diagnostic.severity == Severity::Error ? &*note : nullptr;
}

/// After the last `#version` or `#extension` line, since both must come before any code.
std::size_t end_of_preamble(std::string_view text) {
    std::size_t end = 0;
    for (const Piece& piece : cut_into_pieces(text)) {
        if (!piece.is_in_directive && piece.kind != Piece::Kind::Comment) break;
        if (piece.is("if") || piece.is("ifdef") || piece.is("ifndef") || piece.is("include")) break;
        if (piece.is("version") || piece.is("extension"))
            end = std::min(text.find_first_of("\r\n", piece.span.end), text.size());
    }
    return end;
}

struct Fix {
    std::string title;
    Span span;
    std::string text;
};

std::optional<Fix> fix_for(const Diagnostic& diagnostic, Span span, std::string_view text) {
    const std::string marked(span.in(text));
    if (const std::optional<std::string> line = cli::suggested_line(diagnostic)) {
        const std::size_t at = end_of_preamble(text);
        const std::string line_break = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
        return Fix{"Add '" + *line + "'", {at, at}, at == 0 ? *line + line_break : line_break + *line};
    }
    if (const std::optional<std::string> spelling = cli::suggested_spelling(diagnostic)) {
        const std::size_t equals = marked.find('=');
        if (*spelling == "==" && equals != std::string::npos) span = {span.begin + equals, span.begin + equals + 1};
        if (marked.starts_with('.')) ++span.begin;
        return Fix{"Change to '" + *spelling + "'", span, spelling->starts_with('#') ? spelling->substr(1) : *spelling};
    }
    if (const std::optional<std::string> constructor = cli::suggested_conversion(diagnostic))
        return Fix{"Convert with '" + *constructor + "(...)'", span, *constructor + '(' + marked + ')'};
    if (diagnostic.message.starts_with("expected ';' after")) return Fix{"Add ';'", {span.end, span.end}, ";"};
    return std::nullopt;
}

}  // namespace

Json diagnostics_in(const std::string& path, Analysis& analysis, Ranges& ranges) {
    Json list = Json::array();
    for (const Diagnostic& diagnostic : analysis.result.diagnostics) {
        const Diagnostic* place = place_in(path, diagnostic);
        if (place == nullptr) continue;
        const bool is_elsewhere = diagnostic.file != path;
        Json& item = list.emplace_back(
            Json{{"range", ranges.range({path, place->file == path ? span_of(*place, ranges) : Span()})},
                 {"severity", diagnostic.severity == Severity::Error ? error_severity : warning_severity},
                 {"source", "mspglsl"},
                 {"message", is_elsewhere ? "in " + diagnostic.file + ": " + diagnostic.message : diagnostic.message}});
        if (!diagnostic.warning_name.empty()) item["code"] = diagnostic.warning_name;
        if (diagnostic.warning_name == "unused-variable" || diagnostic.warning_name == "unreachable-code")
            item["tags"] = {unnecessary_tag};
        if (place != &diagnostic) item["relatedInformation"].push_back(related(diagnostic, ranges));
        for (const Diagnostic& note : diagnostic.notes) {
            if (&note != place && !note.file.starts_with('<'))
                item["relatedInformation"].push_back(related(note, ranges));
        }
    }
    return list;
}

Json code_actions(const Query& query) {
    const Span asked = span_of(Lines(query.text, query.encoding), query.parameters.at("range"));
    Analysis& analysis = query.analyze();
    Ranges ranges(query.project, analysis, query.encoding);
    Json actions = Json::array();
    for (const Diagnostic& diagnostic : analysis.result.diagnostics) {
        if (diagnostic.file != query.path) continue;
        const Span span = span_of(diagnostic, ranges);
        const std::optional<Fix> fix =
            asked.begin <= span.end && span.begin <= asked.end ? fix_for(diagnostic, span, query.text) : std::nullopt;
        if (!fix) continue;
        Json edit;
        edit["changes"][query.project.uri_of(query.path)].push_back(
            {{"range", query.range(fix->span)}, {"newText", fix->text}});
        actions.push_back({{"title", fix->title}, {"kind", "quickfix"}, {"isPreferred", true}, {"edit", edit}});
    }
    return actions;
}

}  // namespace mspglsl::lsp
