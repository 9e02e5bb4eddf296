#include "cli/formats/diagnostic_output.h"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

constexpr int diagnostics_format_version = 1;

std::string_view environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool wants_color(const Request& request) {
    if (request.colored) return *request.colored;
    return is_terminal(Stream::Error) && environment_variable("NO_COLOR").empty() &&
           environment_variable("TERM") != "dumb";
}

nlohmann::ordered_json json_list_of(std::span<const Diagnostic> diagnostics) {
    constexpr std::array severity_words{"error", "warning", "note"};
    auto list = nlohmann::ordered_json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        nlohmann::ordered_json& json = list.emplace_back();
        json["severity"] = severity_words.at(static_cast<std::size_t>(diagnostic.severity));
        json["file"] = diagnostic.file;
        json["line"] = diagnostic.line;
        json["column"] = diagnostic.column;
        json["message"] = diagnostic.message;
        if (!diagnostic.warning_name.empty()) json["warning"] = diagnostic.warning_name;
        if (const Excerpt& excerpt = diagnostic.excerpt; !excerpt.text.empty())
            json["range"] = {{"begin", excerpt.range_begin}, {"end", excerpt.range_end}};
        if (diagnostic.severity != Severity::Note) json["notes"] = json_list_of(diagnostic.notes);
    }
    return list;
}

}  // namespace

std::string diagnostics_text(std::span<const Diagnostic> diagnostics, const Request& request) {
    const bool colored = !diagnostics.empty() && wants_color(request);
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += render(diagnostic, colored);
    return text;
}

std::string diagnostics_json(std::span<const Diagnostic> diagnostics) {
    const nlohmann::ordered_json json{{"format_version", diagnostics_format_version},
                                      {"diagnostics", json_list_of(diagnostics)}};
    return json.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace mspglsl::cli
