#include "cli/formats/suggestions.h"

#include <set>

namespace mspglsl::cli {
namespace {

/// The text in quotes that follows `lead` and starts with `start`.
std::optional<std::string> quoted_after(const std::string& message, const std::string& lead, const std::string& start) {
    const std::size_t found = message.rfind(lead + '\'' + start);
    if (found == std::string::npos) return std::nullopt;
    const std::size_t first = found + lead.size() + 1;
    return message.substr(first, message.find('\'', first) - first);
}

}  // namespace

std::optional<std::string> suggested_line(const Diagnostic& diagnostic) {
    const std::optional<std::string> extension = quoted_after(diagnostic.message, " ", "#extension GL_");
    return extension ? extension : quoted_after(diagnostic.message, "add ", "precision ");
}

std::optional<std::string> suggested_spelling(const Diagnostic& diagnostic) {
    return quoted_after(diagnostic.message, "did you mean ", "");
}

std::optional<std::string> suggested_conversion(const Diagnostic& diagnostic) {
    const std::optional<std::string> call =
        diagnostic.message.ends_with("to convert it") ? quoted_after(diagnostic.message, "write ", "") : std::nullopt;
    return call ? std::optional(call->substr(0, call->find('('))) : std::nullopt;
}

Result with_omissions_supplied(const std::function<Result(const Options&)>& compile, Options options) {
    std::set<std::string> supplied;
    std::vector<Diagnostic> forgiven;
    for (;;) {
        Result result = compile(options);
        const std::size_t supplied_before = supplied.size();
        for (const Diagnostic& diagnostic : result.diagnostics) {
            const std::optional<std::string> line = suggested_line(diagnostic);
            if (diagnostic.severity != Severity::Error || !line || !supplied.insert(*line).second) continue;
            options.preamble.insert(line->starts_with('#') ? 0 : options.preamble.size(), *line + '\n');
            if (options.warnings != Warnings::Ignore) forgiven.emplace_back(diagnostic).severity = Severity::Warning;
        }
        if (supplied.size() != supplied_before) continue;
        result.diagnostics.insert(result.diagnostics.begin(), forgiven.begin(), forgiven.end());
        return result;
    }
}

}  // namespace mspglsl::cli
