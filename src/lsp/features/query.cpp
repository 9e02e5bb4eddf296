#include "lsp/features/query.h"

#include "lsp/text/cursor.h"

namespace mspglsl::lsp {
namespace {

TextPosition position_in(const Json& position) {
    return {position.at("line").get<std::size_t>(), position.at("character").get<std::size_t>()};
}

Json range_in(const Lines& lines, Span span) {
    const auto position = [&](std::size_t offset) {
        const TextPosition found = lines.position_of(offset);
        return Json{{"line", found.line}, {"character", found.character}};
    };
    return {{"start", position(span.begin)}, {"end", position(span.end)}};
}

}  // namespace

Span span_of(const Lines& lines, const Json& range) {
    const std::size_t begin = lines.offset_of(position_in(range.at("start")));
    return {begin, std::max(begin, lines.offset_of(position_in(range.at("end"))))};
}

const Lines& Ranges::lines_of(std::string_view file) {
    const auto known = lines_.find(file);
    return known != lines_.end() ? known->second
                                 : lines_.try_emplace(file, analysis_.text_of(file), encoding_).first->second;
}

Json Ranges::range(const Site& site) { return range_in(lines_of(site.file), site.span); }

std::size_t Query::offset() const { return Lines(text, encoding).offset_of(position_in(parameters.at("position"))); }

Json Query::range(Span span) const { return range_in(Lines(text, encoding), span); }

std::pair<Analysis*, const Mention*> Query::find_mention(bool keeps_tokens) const {
    const Span word = word_at(text, offset());
    Analysis& whole = analyze(keeps_tokens);
    const Mention* mention = whole.mention_at(path, word.begin);
    if (mention != nullptr || whole.result.success || !is_name(word.in(text))) return {&whole, mention};
    const CursorContext context = context_at(text, word.begin);
    if (context.place != CursorContext::Place::Code) return {&whole, nullptr};
    Analysis& part = project.analyze_with(path, context.before + std::string(word.in(text)) + context.after);
    return {&part, part.mention_at(path, context.before.size())};
}

}  // namespace mspglsl::lsp
