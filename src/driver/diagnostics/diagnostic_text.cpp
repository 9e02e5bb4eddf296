// A diagnostic as text: a line for each place, or with the source lines too.
#include <algorithm>

#include "driver/diagnostics/glyphs.h"
#include "mspglsl/compiler.h"

namespace mspglsl {
namespace {

constexpr std::string_view bold_style = "\x1B[1m";
constexpr std::string_view underline_style = "\x1B[1;32m";
constexpr std::string_view plain_style = "\x1B[0m";
constexpr std::string_view cut_mark = "...";
constexpr size_t line_number_width = 5;

struct SeverityLook {
    std::string_view label;
    std::string_view style;
};

SeverityLook look_of(Severity severity) {
    switch (severity) {
    case Severity::Error: break;
    case Severity::Warning: return {"warning: ", "\x1B[1;35m"};
    case Severity::Note: return {"note: ", "\x1B[1;36m"};
    }
    return {"error: ", "\x1B[1;31m"};
}

// "file:line:column: "
std::string place_text(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    for (const std::uint32_t number : {diagnostic.line, diagnostic.column}) {
        if (number == 0) break;
        text += ':' + std::to_string(number);
    }
    return text + ": ";
}

bool has_same_place(const Diagnostic& left, const Diagnostic& right) {
    return left.file == right.file && left.line == right.line && left.column == right.column;
}

class Renderer {
public:
    explicit Renderer(bool colored) : colored_(colored) {}

    std::string render(const Diagnostic& diagnostic) {
        add_heading(diagnostic);
        add_excerpt(diagnostic);
        const Diagnostic* previous = &diagnostic;
        for (const Diagnostic& note : diagnostic.notes) {
            add_heading(note);
            if (!has_same_place(note, *previous)) add_excerpt(note);
            previous = &note;
        }
        return text_;
    }

private:
    void add(std::string_view style, std::string_view text) {
        if (colored_) text_ += style;
        text_ += text;
        if (colored_) text_ += plain_style;
    }

    void add_heading(const Diagnostic& diagnostic) {
        const SeverityLook look = look_of(diagnostic.severity);
        add(bold_style, driver::printable(place_text(diagnostic)));
        add(look.style, look.label);
        const std::string flag = diagnostic.warning_name.empty() ? "" : " [-W" + diagnostic.warning_name + ']';
        add(diagnostic.severity == Severity::Note ? plain_style : bold_style,
            driver::printable(diagnostic.message + flag));
        text_ += '\n';
    }

    void add_excerpt(const Diagnostic& diagnostic) {
        const Excerpt& excerpt = diagnostic.excerpt;
        if (excerpt.text.empty()) return;
        std::string shown(excerpt.first_column > 1 ? cut_mark : "");
        std::string marks(shown.size(), ' ');
        size_t column = excerpt.first_column;
        for (std::string_view rest = excerpt.text; !rest.empty();) {
            const driver::Glyph glyph = driver::first_glyph(rest, marks.size());
            const bool is_in_range = column >= excerpt.range_begin && column < excerpt.range_end;
            marks.append(glyph.width, is_in_range ? '~' : ' ');
            if (diagnostic.column >= column && diagnostic.column < column + glyph.bytes)
                marks[marks.size() - glyph.width] = '^';
            shown += glyph.shown;
            rest.remove_prefix(glyph.bytes);
            column += glyph.bytes;
        }
        if (diagnostic.column == column) marks += '^';
        marks.erase(marks.find_last_not_of(' ') + 1);
        if (excerpt.continues) shown += cut_mark;

        const std::string number = std::to_string(diagnostic.line);
        const size_t width = std::max(number.size(), line_number_width);
        text_ += std::string(width - number.size(), ' ') + number + " | " + shown + '\n';
        text_ += std::string(width, ' ') + " | ";
        add(underline_style, marks);
        text_ += '\n';
    }

    bool colored_;
    std::string text_;
};

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = place_text(diagnostic) + std::string(look_of(diagnostic.severity).label) + diagnostic.message;
    for (const Diagnostic& note : diagnostic.notes) text += '\n' + to_string(note);
    return text;
}

std::string render(const Diagnostic& diagnostic, bool colored) { return Renderer(colored).render(diagnostic); }

}  // namespace mspglsl
