#include "parser/glslang/masked_text.h"

#include <charconv>

#include "parser/preprocessor/directive_text.h"

namespace mspglsl::parser {
namespace {

constexpr std::string_view placeholder_prefix = "mspglsl_masked_";
// A masked directive is a pragma, which glslang passes on.
constexpr std::string_view carrier = "#pragma ";

}  // namespace

// Copies a text, replacing some of its ranges, in order.
class MaskedText::Editor {
public:
    Editor(std::string_view text, Location first) : rest_(text), next_(first) {}

    void replace(Location begin, Location end, std::string_view replacement) {
        edited_ += take_up_to(begin);
        edited_ += replacement;
        // The lines of the range remain, as continuations.
        for (const char letter : take_up_to(end)) {
            if (letter == '\n') edited_ += " \\\n";
        }
    }

    std::string finish() { return std::move(edited_ += rest_); }

private:
    std::string_view take_up_to(Location end) {
        const std::string_view taken = rest_.substr(0, static_cast<uint32_t>(end) - static_cast<uint32_t>(next_));
        rest_.remove_prefix(taken.size());
        next_ = end;
        return taken;
    }

    std::string_view rest_;
    Location next_;
    std::string edited_;
};

std::string MaskedText::mask(SourceFile file, Location included_from) {
    const std::string_view text = with_final_newline(file.text, workspace_.arena);
    const Location first = workspace_.sources.add_reading(file, included_from);
    Lexer lexer(workspace_, text, first);
    Editor editor(text, first);
    for (bool is_first = true; lexer.seek_token(); is_first = false) {
        if (lexer.peek() == '#') {
            mask_directive(lexer, editor, is_first && included_from == Location::None);
        } else {
            mask_tokens(lexer, editor, {});
        }
    }
    return editor.finish();
}

void MaskedText::mask_directive(Lexer& line, Editor& editor, bool may_be_version) {
    const Lexer start = line;
    line.next();
    const std::string_view name = spelling_of(line.next(), workspace_.names);
    if (name == "pragma") study_pragma(line);
    // This one extension changes what the preprocessor allows.
    const bool is_masked = name == "pragma" || (name == "extension" && !line.accept("GL_EXT_spirv_intrinsics"));
    if (is_masked) {
        line.skip_line();
        editor.replace(start.location(), line.location(),
                       std::string(carrier) + placeholder_for(Lexer(start).spell_line()));
    } else if (name == "version" && may_be_version) {
        line.skip_line();
        editor.replace(start.location(), line.location(), {});
    } else if (name == "include" || name == "error" || name == "extension") {
        line.skip_line();
    } else {
        mask_tokens(line, editor, name);
    }
}

void MaskedText::mask_tokens(Lexer& line, Editor& editor, std::string_view directive) {
    const bool reaches_output = directive.empty() || directive == "define";
    for (Token token = line.next(); token.kind != TokenKind::End; token = line.next()) {
        const std::string_view text = workspace_.names.text(token.name);
        if (token.kind == TokenKind::String && directive == "line") {
            editor.replace(token.location, line.location(), '"' + mask_file_name(unquote_file_name(text)) + '"');
        } else if (reaches_output && (token.kind == TokenKind::String || text == "__FILE__")) {
            editor.replace(token.location, line.location(), ' ' + placeholder_for(text) + ' ');
        } else if (text.starts_with("GL_") && !std::exchange(is_listed_.grown_to(index_of(token.name)), true)) {
            reserved_names_.push_back(token.name);
        }
    }
}

void MaskedText::study_pragma(Lexer line) {
    if (line.accept("shader_stage")) {
        line.accept(TokenKind::LeftParen);
        if (!stated_stage_) stated_stage_ = find_stage(spelling_of(line.next(), workspace_.names));
    } else if (line.accept("MSP")) {
        has_sections_ = has_sections_ || line.accept("stage");
    } else if (line.accept("stage")) {
        has_sections_ = has_sections_ || find_stage(spelling_of(line.next(), workspace_.names));
    }
}

std::string MaskedText::mask_file_name(std::string_view name) {
    const std::string literal = quote_file_name(name);
    return placeholder_for(literal.substr(1, literal.size() - 2));
}

std::optional<std::string> MaskedText::unmask_file_name(std::string_view masked) const {
    const std::optional<std::string_view> piece = take_placeholder(masked);
    return piece ? std::optional(unquote_file_name('"' + std::string(*piece) + '"')) : std::nullopt;
}

std::string MaskedText::unmask(std::string_view text) const {
    std::string restored;
    for (size_t start = 0; (start = text.find(placeholder_prefix)) != std::string_view::npos;) {
        restored += text.substr(0, start);
        text.remove_prefix(start);
        const std::optional<std::string_view> piece = take_placeholder(text);
        if (!piece) {
            restored += text.front();
            text.remove_prefix(1);
            continue;
        }
        if (restored.ends_with(carrier)) restored.resize(restored.size() - carrier.size());
        restored += *piece;
    }
    return restored += text;
}

// Equal pieces get one placeholder, so that a macro may still be defined twice alike.
std::string MaskedText::placeholder_for(std::string_view piece) {
    const Name name = workspace_.names.intern(workspace_.arena.copy(piece));
    return std::string(placeholder_prefix) + std::to_string(index_of(name));
}

std::optional<std::string_view> MaskedText::take_placeholder(std::string_view& text) const {
    if (!text.starts_with(placeholder_prefix)) return std::nullopt;
    uint32_t index = 0;
    const auto [end, problem] =
        std::from_chars(text.data() + placeholder_prefix.size(), text.data() + text.size(), index);
    if (problem != std::errc() || index >= workspace_.names.size()) return std::nullopt;
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    return workspace_.names.text(static_cast<Name>(index));
}

}  // namespace mspglsl::parser
