#include "driver/diagnostics/diagnostic_list.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "driver/diagnostics/excerpts.h"
#include "support/base/limits.h"

namespace mspglsl::driver {
namespace {

class DiagnosticMaker {
public:
    explicit DiagnosticMaker(Workspace& workspace)
        : sources_(workspace.sources), excerpts_(workspace.arena, workspace.sources) {}

    Diagnostic make(Severity severity, const SourceRange& range, std::string message, std::string_view whole_file) {
        const Position position = sources_.position(range.location);
        const std::string_view file = range.location == Location::None ? whole_file : position.file;
        return {.severity = severity,
                .file = std::string(file),
                .line = position.line,
                .column = position.column,
                .message = std::move(message),
                .excerpt = excerpts_.of(range)};
    }

    void add_origins(Diagnostic& diagnostic, Location location) {
        for (const Origin& origin : sources_.origins(location)) {
            std::string message = origin.macro.empty()
                                      ? "included from here"
                                      : "in the expansion of macro '" + std::string(origin.macro) + "'";
            diagnostic.notes.push_back(make(Severity::Note, origin.location, std::move(message), {}));
        }
    }

private:
    Sources& sources_;
    Excerpts excerpts_;
};

// The parser reads a whole function before sema does, and some checks wait for the end of the shader.
void sort_by_line(std::vector<Diagnostic>& diagnostics) {
    for (auto first = diagnostics.begin(); first != diagnostics.end();) {
        const auto last = std::find_if(first + 1, diagnostics.end(), [&](const Diagnostic& other) {
            return other.file != first->file || other.line == 0 || first->line == 0;
        });
        std::stable_sort(first, last,
                         [](const Diagnostic& left, const Diagnostic& right) { return left.line < right.line; });
        first = last;
    }
}

}  // namespace

std::vector<Diagnostic> list_diagnostics(Workspace& workspace, std::span<const Source> sources,
                                         std::span<const size_t> first_entries, Warnings warnings) {
    using Level = Diagnostics::Level;
    const std::vector<Diagnostics::Entry>& entries = workspace.diagnostics.entries();
    DiagnosticMaker maker(workspace);
    std::vector<Diagnostic> listed;
    // Text that is read for several stages says the same for each.
    std::set<std::tuple<std::string, uint32_t, uint32_t, std::string_view>> seen;
    bool ignoring = false;
    for (size_t index = 0; index < entries.size(); ++index) {
        const Diagnostics::Entry& entry = entries[index];
        if (entry.level != Level::Note) ignoring = entry.level == Level::Warning && warnings == Warnings::Ignore;
        if (ignoring) continue;

        const auto sources_begun = std::ranges::upper_bound(first_entries, index) - first_entries.begin();
        const std::string_view file = sources[std::max<ptrdiff_t>(sources_begun, 1) - 1].name;
        if (entry.level == Level::Note && !listed.empty()) {
            listed.back().notes.push_back(maker.make(Severity::Note, entry.range, entry.message, file));
            continue;
        }
        const bool is_warning = entry.level == Level::Warning && warnings == Warnings::Report;
        Diagnostic diagnostic =
            maker.make(is_warning ? Severity::Warning : Severity::Error, entry.range, entry.message, file);
        ignoring = !seen.emplace(diagnostic.file, diagnostic.line, diagnostic.column, entry.message).second;
        if (ignoring) continue;
        diagnostic.warning_name = entry.warning_name;
        diagnostic.is_link_error = entry.is_link_error;
        maker.add_origins(diagnostic, entry.range.location);
        listed.push_back(std::move(diagnostic));
    }
    // The message that says "too many" stays last.
    if (listed.size() <= limits::errors) sort_by_line(listed);
    return listed;
}

}  // namespace mspglsl::driver
