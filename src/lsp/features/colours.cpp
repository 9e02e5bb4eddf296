// Semantic tokens: what each word of a file is, and which branches are left out.
#include <algorithm>

#include "lsp/analysis/builtin_help.h"
#include "lsp/features/query.h"
#include "lsp/text/pieces.h"

namespace mspglsl::lsp {
namespace {

// The numbers are places in the legend.
enum class Colour : std::uint8_t {
    Keyword,
    Type,
    Struct,
    Function,
    Variable,
    Parameter,
    Property,
    Macro,
    Number,
    String,
    Comment
};
constexpr const char* colour_names[] = {"keyword",  "type",  "struct", "function", "variable", "parameter",
                                        "property", "macro", "number", "string",   "comment"};
constexpr const char* modifier_names[] = {"declaration", "readonly", "defaultLibrary", "inactive"};
constexpr unsigned declaration_bit = 1;
constexpr unsigned readonly_bit = 2;
constexpr unsigned builtin_bit = 4;
constexpr unsigned inactive_bit = 8;

struct Paint {
    Colour colour;
    unsigned modifiers = 0;
};

Paint paint_of(const Mention& mention) {
    const unsigned modifiers =
        (mention.declares ? declaration_bit : 0) | (mention.name.starts_with("gl_") ? builtin_bit : 0);
    if (const auto* variable = std::get_if<const ast::Variable*>(&mention.entity)) {
        const bool is_fixed =
            (*variable)->qualifiers.has(ast::Qualifier::Const) || (*variable)->storage == ast::Storage::Uniform;
        return {(*variable)->storage == ast::Storage::Parameter ? Colour::Parameter : Colour::Variable,
                modifiers | (is_fixed ? readonly_bit : 0)};
    }
    if (std::holds_alternative<MemberOf>(mention.entity)) return {Colour::Property, modifiers};
    if (std::holds_alternative<const ast::Function*>(mention.entity)) return {Colour::Function, modifiers};
    if (std::holds_alternative<const ast::Type*>(mention.entity)) return {Colour::Struct, modifiers};
    return std::holds_alternative<const parser::Macro*>(mention.entity)
               ? Paint{Colour::Macro, modifiers}
               : Paint{Colour::Variable, modifiers | readonly_bit};
}

std::optional<Paint> paint_of(const Piece& piece, const Piece* previous, const ast::Dialect& dialect) {
    switch (piece.kind) {
    case Piece::Kind::Number: return Paint{Colour::Number};
    case Piece::Kind::String: return Paint{Colour::String};
    case Piece::Kind::Comment: return Paint{Colour::Comment};
    case Piece::Kind::Mark: return piece.is("#") ? std::optional(Paint{Colour::Keyword}) : std::nullopt;
    case Piece::Kind::Word: break;
    }
    if (previous != nullptr && previous->is("#")) return Paint{Colour::Keyword};
    if (previous != nullptr && previous->is(".")) return Paint{Colour::Property};
    const std::optional<WordKind> kind = kind_of_word(dialect, piece.text);
    if (!kind || kind == WordKind::Keyword) return kind ? std::optional(Paint{Colour::Keyword}) : std::nullopt;
    return Paint{kind == WordKind::Type       ? Colour::Type
                 : kind == WordKind::Function ? Colour::Function
                                              : Colour::Variable,
                 builtin_bit};
}

/// The protocol's form: five numbers for each token, with its place relative to the one before. None spans lines.
class TokenWriter {
public:
    explicit TokenWriter(const Lines& lines) : lines_(lines) {}

    void add(Span span, Paint paint) {
        for (std::size_t line = lines_.position_of(span.begin).line; lines_.line(line).begin < span.end; ++line) {
            const TextPosition start = lines_.position_of(std::max(span.begin, lines_.line(line).begin));
            const TextPosition end = lines_.position_of(std::min(span.end, lines_.line(line).end));
            if (start.character >= end.character) continue;
            numbers.insert(numbers.end(),
                           {start.line - last_.line, start.character - (start.line == last_.line ? last_.character : 0),
                            end.character - start.character, static_cast<std::size_t>(paint.colour), paint.modifiers});
            last_ = start;
        }
    }

    std::vector<std::size_t> numbers;

private:
    const Lines& lines_;
    TextPosition last_;
};

/// The whole lines between each pair of directives, by their start. A header that is read twice has those of its first
/// reading.
std::map<std::size_t, Span> inactive_spans(const Query& query, Analysis& analysis,
                                           const std::map<std::size_t, Paint>& named) {
    std::map<std::size_t, Span> spans;
    for (const auto& [first, end] : analysis.skipped) {
        const Spot from = analysis.workspace().sources.where_spelt(first);
        if (from.file.name != query.path) continue;
        const Span span{std::min(query.text.find_first_of("\r\n", from.offset), query.text.size()),
                        analysis.workspace().sources.where_spelt(end).offset};
        const auto inside = named.lower_bound(span.begin);
        if (span.begin < span.end && (inside == named.end() || inside->first >= span.end))
            spans.try_emplace(span.begin, span);
    }
    return spans;
}

}  // namespace

Json semantic_token_legend() { return {{"tokenTypes", colour_names}, {"tokenModifiers", modifier_names}}; }

Json semantic_tokens(const Query& query) {
    Analysis& analysis = query.analyze();
    std::map<std::size_t, Paint> named;
    for (const Mention& mention : analysis.mentions) {
        const std::optional<Site> site = analysis.site_of(mention);
        if (site && site->file == query.path) named.try_emplace(site->span.begin, paint_of(mention));
    }
    const std::map<std::size_t, Span> inactive = inactive_spans(query, analysis, named);
    const Lines lines(query.text, query.encoding);
    TokenWriter writer(lines);
    std::size_t done = 0;
    auto next_inactive = inactive.begin();
    const Piece* previous = nullptr;
    for (const Piece& piece : cut_into_pieces(query.text)) {
        for (; next_inactive != inactive.end() && next_inactive->first <= piece.span.begin; ++next_inactive) {
            writer.add({std::max(done, next_inactive->first), next_inactive->second.end},
                       {Colour::Comment, inactive_bit});
            done = std::max(done, next_inactive->second.end);
        }
        const auto known = named.find(piece.span.begin);
        const std::optional<Paint> paint =
            known != named.end() ? known->second : paint_of(piece, previous, analysis.dialect);
        if (paint && piece.span.begin >= done) writer.add(piece.span, *paint);
        done = std::max(done, piece.span.end);
        previous = &piece;
    }
    return {{"data", writer.numbers}};
}

}  // namespace mspglsl::lsp
