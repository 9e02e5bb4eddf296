#include "harness/cases/shader_case.h"

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>

#include "harness/base/text.h"

namespace mspglsl::tests {
namespace {

constexpr std::string_view case_marker = "// ---";

constexpr std::string_view settings[] = {"flags", "stage", "prelude", "needs", "launch", "samples"};
constexpr std::string_view expectations[] = {"run",   "specialize", "pixel",          "depth",
                                             "error", "warning",    "error-anywhere", "warning-anywhere",
                                             "check", "check-not",  "note",           "compare"};

constexpr std::string_view compute_prelude =
    "layout(std430, binding = 0) buffer Out { uint o[]; }; layout(std430, binding = 1) buffer In { uint i[]; };";
constexpr std::string_view fragment_prelude =
    "layout(location = 0) in vec4 a; layout(location = 1) flat in int i; layout(location = 2) flat in int n; "
    "layout(location = 3) flat in uint u; layout(location = 4) in vec2 uv; layout(location = 0) out vec4 o;";

struct Line {
    std::string text;
    std::uint32_t number = 0;

    [[nodiscard]] std::string_view code() const { return std::string_view(text).substr(0, text.find("//")); }
};

using Lines = std::span<const Line>;

bool is_one_of(std::string_view name, std::span<const std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::optional<Directive> parse_directive(std::string_view comment, std::uint32_t line) {
    const std::size_t colon = comment.find(':');
    const std::vector<std::string> words = split_words(comment.substr(0, colon));
    if (colon == std::string_view::npos || words.empty()) return std::nullopt;
    if (!is_one_of(words[0], settings) && !is_one_of(words[0], expectations)) return std::nullopt;

    Directive directive{words[0], {}, std::string(trim(comment.substr(colon + 1))), line};
    for (const std::string& word : std::span(words).subspan(1)) {
        if (word.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
        directive.arguments.push_back(static_cast<std::uint32_t>(std::stoul(word)));
    }
    return directive;
}

std::vector<Directive> parse_directives(Lines lines) {
    std::vector<Directive> directives;
    for (const Line& line : lines) {
        const std::vector<std::string> parts = split(line.text, "//");
        for (const std::string& comment : std::span(parts).subspan(1)) {
            if (auto directive = parse_directive(comment, line.number)) directives.push_back(*directive);
        }
    }
    return directives;
}

// A piece begins at each line that starts with `marker`. The first piece is what comes before those, and may be empty.
std::vector<Lines> cut_at(Lines lines, std::string_view marker) {
    std::vector<Lines> pieces;
    auto start = lines.begin();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!line->text.starts_with(marker)) continue;
        pieces.emplace_back(start, line);
        start = line;
    }
    pieces.emplace_back(start, lines.end());
    return pieces;
}

bool mentions(Lines lines, std::string_view code) {
    return std::any_of(lines.begin(), lines.end(), [&](const Line& line) { return contains(line.code(), code); });
}

bool has_code(Lines lines) {
    return std::any_of(lines.begin(), lines.end(), [](const Line& line) { return !trim(line.code()).empty(); });
}

std::string prelude_for(const std::string& stage, Lines lines) {
    if (stage == "frag") return std::string(fragment_prelude);
    if (stage != "comp") return "";
    return std::string(compute_prelude) + (mentions(lines, "local_size") ? "" : " layout(local_size_x = 1) in;");
}

// The body starts at the `@`, or at `first_own_line` if there is none.
void wrap_in_main(std::vector<Line>& lines, std::size_t first_own_line) {
    const auto own = lines.begin() + static_cast<std::ptrdiff_t>(first_own_line);
    const auto marked = std::find_if(own, lines.end(), [](const Line& line) { return contains(line.code(), "@"); });
    if (marked == lines.end()) {
        lines.insert(own, {"void main() {", own->number});
    } else {
        marked->text.replace(marked->text.find('@'), 1, "void main() {");
    }
    lines.push_back({"}", lines.back().number});
}

// In ESSL nothing may precede the #version line, not even the comments that hold directives.
void drop_comments_before_essl(std::vector<Line>& lines) {
    const auto first = std::find_if(lines.begin(), lines.end(), [](const Line& line) { return has_code({&line, 1}); });
    if (first != lines.end() && first->text.starts_with("#version") && trim(first->code()).ends_with(" es")) {
        lines.erase(lines.begin(), first);
    }
}

CaseStage assemble(const ShaderCase& owner, const std::string& stage, Lines shared, Lines own) {
    std::vector<Line> lines(shared.begin(), shared.end());
    lines.insert(lines.end(), own.begin(), own.end());
    if (owner.joined("prelude") != "none") {
        const bool has_main = mentions(lines, " main(") || mentions(lines, " main (");
        if (!has_main && (!mentions(own, "#version") || mentions(own, "@"))) wrap_in_main(lines, shared.size());
        if (!mentions(lines, "#version")) {
            const std::string prelude = prelude_for(stage.empty() ? suffix_of(owner.path) : stage, lines);
            lines.insert(lines.begin(), {{"#version 460", owner.line}, {prelude, owner.line}});
        }
        drop_comments_before_essl(lines);
    }

    CaseStage result{stage, {}, {}};
    for (const Line& line : lines) {
        result.text += (result.lines.empty() ? "" : "\n") + line.text;
        result.lines.push_back(line.number);
    }
    return result;
}

ShaderCase parse_case(const std::string& path, Lines shared, Lines own) {
    ShaderCase result{path, "", own.front().number, parse_directives(shared), {}};
    if (own.front().text.starts_with(case_marker)) result.name = trim(own.front().text.substr(case_marker.size()));
    for (const Directive& directive : parse_directives(own)) result.directives.push_back(directive);

    const std::vector<Lines> sections = cut_at(own, "// stage:");
    if (sections.size() == 1 || has_code(sections[0]))
        result.stages.push_back(assemble(result, "", shared, sections[0]));
    for (const Lines section : std::span(sections).subspan(1)) {
        result.stages.push_back(assemble(result, parse_directives(section).front().text, shared, section));
    }
    return result;
}

}  // namespace

bool ShaderCase::has(std::string_view directive) const {
    return std::any_of(directives.begin(), directives.end(),
                       [&](const Directive& one) { return one.name == directive; });
}

std::string ShaderCase::joined(std::string_view directive) const {
    std::string text;
    for (const Directive& one : directives) {
        if (one.name == directive) text += " " + one.text;
    }
    return std::string(trim(text));
}

std::string ShaderCase::title() const { return path + ":" + std::to_string(line) + (name.empty() ? "" : ": " + name); }

std::vector<ShaderCase> parse_cases(const std::string& path, std::string_view text) {
    std::vector<Line> lines;
    for (const std::string& line : split(text, "\n"))
        lines.push_back({line, static_cast<std::uint32_t>(lines.size() + 1)});

    const std::vector<Lines> pieces = cut_at(lines, case_marker);
    if (pieces.size() == 1) return {parse_case(path, {}, lines)};

    for (const Directive& directive : parse_directives(pieces[0])) {
        if (is_one_of(directive.name, expectations)) {
            throw std::runtime_error("all cases share the text above the first '// ---', so it can expect nothing");
        }
    }
    std::vector<ShaderCase> cases;
    for (const Lines piece : std::span(pieces).subspan(1)) cases.push_back(parse_case(path, pieces[0], piece));
    return cases;
}

}  // namespace mspglsl::tests
