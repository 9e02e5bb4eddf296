// What the name under the pointer is.
#include <algorithm>
#include <cctype>

#include "lsp/analysis/builtin_help.h"
#include "lsp/features/query.h"
#include "lsp/text/pieces.h"

namespace mspglsl::lsp {
namespace {

constexpr std::size_t most_overloads_shown = 24;
constexpr std::size_t longest_expansion = 1000;

/// The fence is longer than any run of backticks in the code.
std::string code_block(const std::string& code) {
    std::string fence = "```";
    while (code.find(fence) != std::string::npos) fence += fence;
    return fence + "glsl\n" + code + '\n' + fence + "\n\n";
}

std::string paragraph(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>&#|~!+-=$").find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter;
    }
    return text.empty() ? "" : escaped + "\n\n";
}

std::string without_comment_marks(std::string_view comment) {
    if (comment.starts_with("/*") && comment.ends_with("*/")) comment.remove_suffix(2);
    std::string text;
    const Lines lines(comment, Encoding::Utf8);
    for (std::size_t number = 0; lines.line(number).begin < comment.size(); ++number) {
        const std::string_view line = lines.line(number).in(comment);
        text += std::string(line.substr(std::min(line.find_first_not_of("/* \t"), line.size()))) + '\n';
    }
    return text;
}

/// The comments on the lines right above a declaration's, or else the one at the end of that line.
std::string comment_at(std::string_view text, std::size_t offset) {
    const Lines lines(text, Encoding::Utf8);
    const std::size_t own_line = lines.position_of(offset).line;
    const std::vector<Piece> pieces = cut_into_pieces(text);
    const auto first_line = [&](const Piece& piece) { return lines.position_of(piece.span.begin).line; };
    const auto last_line = [&](const Piece& piece) { return lines.position_of(piece.span.end).line; };
    auto piece = std::ranges::partition_point(pieces, [&](const Piece& each) { return last_line(each) < own_line; });
    const auto line_end =
        std::ranges::partition_point(pieces, [&](const Piece& each) { return first_line(each) <= own_line; });
    std::string comment;
    for (std::size_t line = own_line; piece != pieces.begin(); line = first_line(*piece)) {
        --piece;
        const bool ends_code = piece != pieces.begin() && last_line(piece[-1]) == first_line(*piece);
        if (piece->kind != Piece::Kind::Comment || last_line(*piece) + 1 != line || ends_code) break;
        comment.insert(0, without_comment_marks(piece->text));
    }
    if (comment.empty() && line_end != pieces.begin() && line_end[-1].kind == Piece::Kind::Comment)
        comment = without_comment_marks(line_end[-1].text);
    return comment.substr(0, comment.find_last_not_of("\n ") + 1);
}

/// Past the arguments, if the macro takes any.
std::size_t end_of_use(std::string_view text, Span name, const parser::Macro& macro) {
    if (macro.kind != parser::Macro::Kind::Function) return name.end;
    int depth = 0;
    for (const Piece& piece : cut_into_pieces(text.substr(name.end))) {
        depth += piece.is("(") ? 1 : piece.is(")") ? -1 : 0;
        if (depth <= 0 && piece.kind != Piece::Kind::Comment) return name.end + piece.span.end;
    }
    return name.end;
}

std::string expansion_at(const Query& query, Analysis& analysis, Span name, const parser::Macro& macro) {
    const std::size_t end = end_of_use(query.text, name, macro);
    std::string text;
    for (const parser::Token& token : analysis.tokens) {
        const Spot spot = analysis.workspace().sources.where_used(token.location);
        if (spot.offset < name.begin || spot.offset >= end || spot.file.name != query.path ||
            token.kind == parser::TokenKind::End)
            continue;
        if (text.size() > longest_expansion) return text + " ...";
        if (has_flag(token, parser::token_flag::after_space) && !text.empty()) text += ' ';
        text += spelling_of(token, analysis.workspace().names);
    }
    return text;
}

std::string describe_mention(const Query& query, Analysis& analysis, const Mention& mention, Span word) {
    std::string text =
        code_block(declaration_text(analysis, mention)) + paragraph(placement_text(analysis, mention.entity));
    if (const auto* macro = std::get_if<const parser::Macro*>(&mention.entity)) {
        const std::string expansion = expansion_at(query, analysis, word, **macro);
        if (!expansion.empty()) text += paragraph("Expands to:") + code_block(expansion);
    }
    const std::optional<Site> declaration = analysis.declaration_of(mention);
    return text + paragraph(declaration ? comment_at(analysis.text_of(declaration->file), declaration->span.begin)
                                        : needs_of(analysis.dialect, mention.name));
}

std::string describe_builtin(Analysis& analysis, std::string_view name) {
    const std::vector<CallForm> forms = builtin_forms(analysis, name);
    const std::string needs = needs_of(analysis.dialect, name);
    if (forms.empty()) return needs.empty() ? "" : code_block(std::string(name)) + paragraph(needs);
    std::string code;
    for (const CallForm& form : std::span(forms).first(std::min(forms.size(), most_overloads_shown)))
        code += (code.empty() ? "" : "\n") + form.text() +
                (form.needs == needs || form.needs.empty() ? "" : "  // " + form.needs);
    if (forms.size() > most_overloads_shown)
        code += "\n// and " + std::to_string(forms.size() - most_overloads_shown) + " more";
    return code_block(code) + paragraph(needs);
}

}  // namespace

Json hover(const Query& query) {
    const Span word = word_at(query.text, query.offset());
    if (!is_name(word.in(query.text))) return nullptr;
    const auto [analysis, mention] = query.find_mention(true);
    const std::string text = mention != nullptr ? describe_mention(query, *analysis, *mention, word)
                                                : describe_builtin(*analysis, word.in(query.text));
    if (text.empty()) return nullptr;
    return {{"contents", {{"kind", "markdown"}, {"value", text}}}, {"range", query.range(word)}};
}

}  // namespace mspglsl::lsp
