#include "parser/grammar/syntax_errors.h"

#include <algorithm>

#include "builtins/matching/habits.h"
#include "builtins/matching/vocabulary.h"
#include "parser/lexer/short_names.h"
#include "support/text/closest_spelling.h"

namespace mspglsl::parser {
namespace {

constexpr size_t longest_lead = 64;
// Each failure unwinds, so even those that go unreported must come to an end.
constexpr size_t most_repeated_misuses = 1000;

struct LookAlike {
    std::string_view character;
    std::string_view ascii;
};

// What word processors, web pages and input methods put in place of ASCII.
constexpr LookAlike look_alikes[] = {
    {"\u201C", "\""}, {"\u201D", "\""}, {"\u2212", "-"}, {"\u2013", "-"},  {"\u2014", "-"},
    {"\u00D7", "*"},  {"\u00A0", " "},  {"\u3000", " "}, {"\uFF1B", ";"},  {"\u037E", ";"},
    {"\uFF0C", ","},  {"\uFF08", "("},  {"\uFF09", ")"}, {"\u2264", "<="}, {"\u2265", ">="},
};

constexpr std::string_view hlsl_semantics[] = {"SV_", "POSITION", "TEXCOORD", "COLOR", "NORMAL", "register"};

bool ends_statement(const Token& token) {
    return token.kind == TokenKind::Semicolon || token.kind == TokenKind::LeftBrace ||
           token.kind == TokenKind::RightBrace;
}

// Whether the token before it could be the name of a variable, but not a qualifier.
bool is_word_or_end(TokenKind kind) {
    return kind == TokenKind::Identifier || kind == TokenKind::Number || kind == TokenKind::End;
}

bool may_follow_name(const Token& token) { return is_punctuator(token.kind) && token.kind != TokenKind::LeftBrace; }

}  // namespace

void SyntaxErrors::report(const Token& found, std::string_view expected, bool at_file_scope) {
    // Every open brace fails at the end of the file; once is enough.
    if (std::exchange(last_failure_, &found) == &found) return;
    if (found.kind == TokenKind::End) {
        workspace_.diagnostics.error(found.location, "expected {} at the end of the file", expected);
        return note_unclosed_brace(found);
    }
    const Lead lead = lead_of(found);
    if (repeats_misuse(lead, found)) return;
    const bool is_explained = blame_character(found) || blame_macro(found, expected) || blame_habit(lead, found) ||
                              (at_file_scope && expected != "'{'" && blame_stray_brace(lead, found)) ||
                              blame_misspelling(lead, found) || blame_keyword(found, expected);
    if (!is_explained) report_unexpected(lead, found, expected);
    if (at_file_scope) lose_unopened_body(found, expected);
}

// The body of a function or block that lacks its '{' ends at the stray '}'.
void SyntaxErrors::lose_unopened_body(const Token& found, std::string_view expected) {
    const Token* stray = braces().next_stray(found);
    if (stray == nullptr) return;
    if (expected == "'{'" || std::ranges::find(&found, stray, TokenKind::LeftBrace, &Token::kind) == stray)
        last_lost_ = stray;
}

void SyntaxErrors::report_unexpected(Lead lead, const Token& found, std::string_view expected) {
    const bool is_in_for = expected == "';'" && !lead.empty() && words_.keyword(lead.front()) == Keyword::For &&
                           open_bracket_at(found, tokens_.front()) == lead.data() + 1;
    workspace_.diagnostics.error(found.location, "expected {}, but found {}'{}'{}", expected,
                                 words_.keyword(found) != Keyword::None ? "the keyword " : "", text(found),
                                 is_in_for ? "; the head of a 'for' has three parts, with ';' between them" : "");
    if (expected != "')'" && expected != "']'") return;
    if (const Token* open = open_bracket_at(found, tokens_.front()))
        workspace_.diagnostics.note(open->location, "this '{}' is still open", text(*open));
}

bool SyntaxErrors::report_nested_function(const Token& start) {
    if (!braces().has_unclosed()) {
        workspace_.diagnostics.error(start.location, "a function cannot be defined inside another");
        return false;
    }
    workspace_.diagnostics.error(start.location, "expected '}}' before this function");
    note_unclosed_brace(start);
    return true;
}

void SyntaxErrors::note_unclosed_brace(const Token& end) {
    if (const Token* open = braces().likely_unclosed(end, workspace_.sources))
        workspace_.diagnostics.note(open->location, "this '{{' seems to lack its '}}'");
}

bool SyntaxErrors::blame_character(const Token& found) {
    if (found.kind != TokenKind::Stray || static_cast<uint8_t>(text(found).front()) < 0x80) return false;
    const auto* look_alike = std::ranges::find(look_alikes, text(found), &LookAlike::character);
    workspace_.diagnostics.error(found.location, "only ASCII characters may stand outside comments{}",
                                 look_alike != std::end(look_alikes) ? did_you_mean(look_alike->ascii) : "");
    return true;
}

// #define SIZE 4;
bool SyntaxErrors::blame_macro(const Token& found, std::string_view expected) {
    const bool fails_after =
        expected == "an expression" && found.kind != TokenKind::Semicolon && &found != tokens_.data();
    const Token& semicolon = fails_after ? (&found)[-1] : found;
    if (semicolon.kind != TokenKind::Semicolon || !comes_from_macro(semicolon) || comes_from_macro((&semicolon)[1]))
        return false;
    workspace_.diagnostics.error(semicolon.location, "this macro ends in a ';', which does not belong here");
    const Token* end = &semicolon + 1;
    while (end->kind != TokenKind::End && (!ends_statement(*end) || comes_from_macro(*end))) ++end;
    last_lost_ = end - 1;
    return true;
}

bool SyntaxErrors::repeats_misuse(Lead lead, const Token& found) {
    const auto is_misused = [&](const Token& token) {
        return std::ranges::find(misused_, token.name) != misused_.end() && may_follow_name((&token)[1]);
    };
    const bool is_repeat = is_misused(found) || (!lead.empty() && is_misused(lead.back()));
    return is_repeat && ++repeated_misuses_ <= most_repeated_misuses;
}

bool SyntaxErrors::blame_keyword(const Token& found, std::string_view expected) {
    const Keyword kind = words_.keyword(found);
    const bool is_meant_as_name = kind != Keyword::None && expected == "a name" && may_follow_name((&found)[1]) &&
                                  (&found)[1].kind != TokenKind::LeftParen;
    if (!is_meant_as_name && kind != Keyword::Reserved) return false;
    if (is_meant_as_name) misused_.push_back(found.name);
    workspace_.diagnostics.error(found.location, "'{}' is a {}{}", text(found),
                                 kind == Keyword::Reserved ? "reserved word" : "keyword",
                                 is_meant_as_name ? "; choose another name" : builtins::advice_for_habit(text(found)));
    return true;
}

// A misspelt keyword passes for a type or a function, so the grammar fails a little after it.
bool SyntaxErrors::blame_misspelling(Lead lead, const Token& found) {
    const Token* word = lead.data();
    for (; word < &found && words_.keyword(*word) != Keyword::None; ++word) {
        if (word[1].kind == TokenKind::LeftParen) word = closing_parenthesis(word[1]);
        if (word == nullptr) return false;
    }
    if (word >= &found || word->kind != TokenKind::Identifier || words_.is_builtin_type(*word)) return false;
    const bool fails_soon_after = &found - word <= 2 && is_word_or_end(word[1].kind);
    const bool opens_body = found.kind == TokenKind::LeftBrace && word[1].kind == TokenKind::LeftParen &&
                            &found - 1 == closing_parenthesis(word[1]);
    const bool is_qualifier =
        &found == word + 1 && (found.kind == TokenKind::LeftParen || found.kind == TokenKind::LeftBrace);
    if (!fails_soon_after && !opens_body && !is_qualifier) return false;

    ClosestSpelling closest(text(*word));
    builtins::offer_keywords(closest, dialect_);
    std::string advice = builtins::advice_for_habit(text(*word));
    if (advice.empty()) advice = closest.question();
    if (advice.empty()) return false;
    workspace_.diagnostics.error(word->location, "GLSL has no word '{}'{}", word->name, advice);
    return true;
}

bool SyntaxErrors::blame_habit(Lead lead, const Token& found) {
    Diagnostics& diagnostics = workspace_.diagnostics;
    const auto is_semantic = [&](std::string_view prefix) { return text((&found)[1]).starts_with(prefix); };
    if (found.kind == TokenKind::Colon && std::ranges::any_of(hlsl_semantics, is_semantic)) {
        diagnostics.error((&found)[1].location,
                          "'{}' is HLSL; GLSL declares inputs, outputs and resources at file scope, with 'layout(...)'",
                          text((&found)[1]));
        return true;
    }
    if (lead.size() < 3) return false;
    const Lead last = lead.last(3);
    const Token& word = last[1];
    if (last[0].kind == TokenKind::LeftParen && words_.is_builtin_type(word) && last[2].kind == TokenKind::RightParen &&
        is_word_or_end(found.kind)) {
        diagnostics.error({word.location, last[0].location, last[2].location}, "GLSL has no casts; write '{}(...)'",
                          word.name);
        return true;
    }
    if (last[0].kind == TokenKind::Dot && word.kind == TokenKind::Identifier && last[2].kind == TokenKind::LeftParen) {
        diagnostics.error(word.location, "the only method in GLSL is 'length()'{}",
                          text(word).starts_with("Sample") ? "; sample a texture with 'texture(t, uv)'" : "");
        return true;
    }
    return false;
}

// The rest of a function that a '}' has ended too soon.
bool SyntaxErrors::blame_stray_brace(Lead lead, const Token& found) {
    const bool is_statement = lead.size() <= 1 && (lead.empty() || words_.keyword(lead.front()) == Keyword::None);
    const Token* stray = is_statement ? braces().next_stray(found) : nullptr;
    if (stray == nullptr) return false;
    if (stray == lead.data()) {
        workspace_.diagnostics.error(stray->location, "this '}}' closes nothing; is a '{{' missing above it?");
    } else {
        workspace_.diagnostics.error(lead.data()->location,
                                     "this statement is outside any function; is a '{{' missing above it?");
        workspace_.diagnostics.note(stray->location, "this '}}' is left over");
    }
    last_lost_ = stray;
    return true;
}

SyntaxErrors::Lead SyntaxErrors::lead_of(const Token& found) const {
    const Token* first = &found;
    while (first != tokens_.data() && !ends_statement(first[-1]) && &found - first < ptrdiff_t{longest_lead}) --first;
    return {first, &found};
}

bool SyntaxErrors::comes_from_macro(const Token& token) const {
    const std::vector<Origin> origins = workspace_.sources.origins(token.location);
    return !origins.empty() && !origins.front().macro.empty();
}

const Braces& SyntaxErrors::braces() {
    if (braces_ == nullptr) braces_ = workspace_.arena.make<Braces>(workspace_.arena, tokens_);
    return *braces_;
}

}  // namespace mspglsl::parser
