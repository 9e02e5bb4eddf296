#include "parser/macros/macro_expander.h"

#include <algorithm>
#include <string>

#include "parser/lexer/token_run.h"
#include "support/base/compiler_extras.h"
#include "support/base/limits.h"

namespace mspglsl::parser {
namespace {

constexpr auto no_operator = static_cast<Name>(UINT32_MAX);

// An operand of `#` or `##` is taken as it was written.
bool is_taken_as_written(std::span<const Token> body, size_t index) {
    return has_flag(body[index], token_flag::quoted | token_flag::pastes_next) ||
           (index > 0 && has_flag(body[index - 1], token_flag::pastes_next));
}

}  // namespace

MacroExpander::MacroExpander(Workspace& workspace, MacroTable& macros)
    : workspace_(workspace),
      macros_(macros),
      defined_(workspace.names.intern("defined")),
      contexts_(workspace.arena),
      replacements_(workspace.arena),
      arguments_(workspace.arena),
      argument_tokens_(workspace.arena),
      expanded_arguments_(workspace.arena),
      run_(workspace.arena),
      line_(workspace.arena),
      expanded_line_(workspace.arena) {}

void MacroExpander::expand_from(uint32_t start, Vector<Token>& tokens, RemainingText& text) {
    const std::span<Macro* const> macros = macros_.by_name();
    Token* first = tokens.begin() + start;
    for (Token* const end = tokens.end();; ++first) {
        if (first == end) return;
        Macro* macro = macros[index_of(first->name)];
        if (macro == nullptr) continue;
        outermost_ = first->location;
        if (!replace_in_place(*macro, *first, no_operator)) break;
    }
    run_.clear();
    run_.reserve(longest_token_run);
    run_.append({first, tokens.end()});
    tokens.truncate(static_cast<size_t>(first - tokens.begin()));
    rescan(run_.all(), {contexts_.size(), &text, tokens, no_operator});
}

// A macro that stands for one type or number spares the tokens after it their move.
MSPGLSL_INLINED inline bool MacroExpander::replace_in_place(Macro& macro, Token& name, Name defined) {
    if (macro.kind != Macro::Kind::Object || macro.expanding) return false;
    const std::span<const Token> body = macros_.body(macro);
    if (body.size() != 1 || body.front().name == defined || macros_.find(body.front().name) != nullptr) return false;
    macros_.note_use(name);
    charge(2);
    name = {body.front().kind, static_cast<uint8_t>(name.flags & token_flag::after_space),
            workspace_.sources.add_expansion(macro.text, name.location), body.front().name};
    return true;
}

std::span<const Token> MacroExpander::expand_line(Lexer& line) {
    outermost_ = line.location();
    line_.clear();
    for (line.read(*line_.extend(1)); line_.back().kind != TokenKind::End; line.read(*line_.extend(1))) {
        if (line_.size() > limits::tokens) {
            workspace_.diagnostics.fatal(line_.back().location, "this directive has more than {} tokens",
                                         limits::tokens);
        }
    }
    expanded_line_.clear();
    rescan(line_.all().first(line_.size() - 1), {contexts_.size(), nullptr, expanded_line_, defined_});
    expanded_line_.push_back(line_.back());
    return expanded_line_.all();
}

void MacroExpander::rescan(std::span<const Token> tokens, const Scan& scan) {
    contexts_.push_back({tokens.data(), tokens.data() + tokens.size(), nullptr, replacements_.size()});
    while (has_pending(scan)) {
        Context& context = contexts_.back();
        copy_plain_tokens(context, scan);
        if (context.next == context.end) continue;
        const Token name = *context.next++;
        process(name, scan);
    }
}

// Up to `defined`, or a macro that cannot be replaced in place.
inline void MacroExpander::copy_plain_tokens(Context& context, const Scan& scan) {
    const std::span<Macro* const> macros = macros_.by_name();
    scan.output.reserve(scan.output.size() + static_cast<size_t>(context.end - context.next));
    const Token* const end = context.end;
    const Name defined = scan.defined;
    const Token* token = context.next;
    for (Token* copy = scan.output.end(); token != end && token->name != defined; ++copy, ++token) {
        new (copy) Token(*token);
        Macro* macro = macros[index_of(token->name)];
        if (macro == nullptr) continue;
        if (scan.text != nullptr && context.macro == nullptr) outermost_ = token->location;
        if (has_flag(*token, token_flag::never_expands) || !replace_in_place(*macro, *copy, defined)) break;
    }
    scan.output.extend(static_cast<size_t>(token - std::exchange(context.next, token)));
}

// A context is left only when a token after it is wanted, so its macro stays disabled while its last token is examined.
inline bool MacroExpander::has_pending(const Scan& scan) {
    for (; contexts_.size() > scan.floor; contexts_.pop_back()) {
        const Context& context = contexts_.back();
        if (context.next != context.end) return true;
        if (context.macro != nullptr) context.macro->expanding = false;
        replacements_.truncate(context.storage_start);
    }
    return false;
}

// The next token, not expanded.
MSPGLSL_INLINED inline Token MacroExpander::take(const Scan& scan) {
    if (!has_pending(scan)) return scan.text != nullptr ? scan.text->next_token() : Token{};
    Token token = *contexts_.back().next++;
    if (token.kind == TokenKind::Identifier) {
        const Macro* macro = macros_.find(token.name);
        if (macro != nullptr && macro->expanding) token.flags |= token_flag::never_expands;
    }
    return token;
}

void MacroExpander::pass_operand_of_defined(const Scan& scan) {
    if (is_call(scan)) scan.output.push_back(take(scan));
    if (has_pending(scan)) macros_.note_use(scan.output.push_back(take(scan)));
}

void MacroExpander::process(const Token& name, const Scan& scan) {
    Macro* macro = has_flag(name, token_flag::never_expands) ? nullptr : macros_.find(name.name);
    macros_.note_use(name);
    if (macro == nullptr) {
        scan.output.push_back(name);
        if (name.name == scan.defined) pass_operand_of_defined(scan);
    } else if (macro->expanding) {
        scan.output.push_back(name).flags |= token_flag::never_expands;
    } else if (macro->kind == Macro::Kind::Object) {
        if (!replace_plainly(*macro, name, scan)) replace(*macro, name, {});
    } else if (macro->is_predefined()) {
        scan.output.push_back(value_of(*macro, name));
    } else if (is_call(scan)) {
        call(*macro, name, scan);
    } else {
        scan.output.push_back(name);
    }
}

bool MacroExpander::is_call(const Scan& scan) {
    if (has_pending(scan)) return contexts_.back().next->kind == TokenKind::LeftParen;
    return scan.text != nullptr && scan.text->is_left_paren_next();
}

void MacroExpander::call(Macro& macro, const Token& name, const Scan& scan) {
    const uint32_t first = arguments_.size();
    const uint32_t tokens_start = argument_tokens_.size();
    const uint32_t expanded_start = expanded_arguments_.size();
    collect_arguments(macro, name, scan);
    if (match_arguments(macro, name, first)) {
        const std::span<const Token> body = macros_.body(macro);
        for (size_t index = 0; index < body.size(); ++index) {
            if (has_flag(body[index], token_flag::parameter) && !is_taken_as_written(body, index)) {
                expand_argument(first + index_of(body[index].name), name, scan.defined);
            }
        }
        replace(macro, name, arguments_.from(first));
    }
    arguments_.truncate(first);
    argument_tokens_.truncate(tokens_start);
    expanded_arguments_.truncate(expanded_start);
}

void MacroExpander::collect_arguments(const Macro& macro, const Token& name, const Scan& scan) {
    take(scan);
    const size_t variadic_index = macro.variadic ? arguments_.size() + macro.parameters.size() - 1 : SIZE_MAX;
    uint32_t start = argument_tokens_.size();
    for (uint32_t open_parens = 1; open_parens != 0;) {
        const Token token = take(scan);
        charge(1);
        if (token.kind == TokenKind::End) {
            workspace_.diagnostics.fatal(name.location, "the call of macro '{}' has no closing ')'", name.name);
        }
        if (token.kind == TokenKind::LeftParen) ++open_parens;
        if (token.kind == TokenKind::RightParen) --open_parens;
        const bool separates =
            token.kind == TokenKind::Comma && open_parens == 1 && arguments_.size() != variadic_index;
        if (separates || open_parens == 0) {
            // An argument takes the room of several tokens.
            charge(2);
            arguments_.push_back({start, argument_tokens_.size() - start, false, {}});
            start = argument_tokens_.size();
        } else {
            argument_tokens_.push_back(token);
        }
    }
}

bool MacroExpander::match_arguments(const Macro& macro, const Token& name, uint32_t first) {
    const size_t wanted = macro.parameters.size();
    const size_t given = arguments_.size() - first;
    const bool is_empty = given == 1 && arguments_.back().size == 0;
    if (given == wanted || (wanted == 0 && is_empty)) return true;
    if (macro.variadic && given + 1 == wanted) {
        arguments_.push_back({});
        return true;
    }
    const size_t needed = macro.variadic ? wanted - 1 : wanted;
    workspace_.diagnostics.error(name.location, "macro '{}' takes {}{} argument{}, not {}", name.name,
                                 macro.variadic ? "at least " : "", needed, needed == 1 ? "" : "s",
                                 is_empty ? 0 : given);
    workspace_.diagnostics.note(macro.location, "'{}' is defined here", name.name);
    return false;
}

std::span<const Token> MacroExpander::written(const Argument& argument) const {
    return argument_tokens_.all().subspan(argument.start, argument.size);
}

void MacroExpander::expand_argument(uint32_t index, const Token& name, Name defined) {
    if (arguments_[index].is_expanded) return;
    std::span<const Token> tokens = written(arguments_[index]);
    const bool has_macros = std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
        return token.kind == TokenKind::Identifier && macros_.find(token.name) != nullptr;
    });
    if (has_macros) {
        if (++depth_ == limits::macro_nesting) {
            workspace_.diagnostics.fatal(name.location, "macro calls are nested more than {} deep",
                                         limits::macro_nesting);
        }
        const uint32_t start = expanded_arguments_.size();
        rescan(tokens, {contexts_.size(), nullptr, expanded_arguments_, defined});
        tokens = expanded_arguments_.from(start);
        --depth_;
    }
    arguments_[index].expanded = tokens;
    arguments_[index].is_expanded = true;
}

// Most macros stand for a type or a number. Such a body needs no rescan, and goes straight to the output.
inline bool MacroExpander::replace_plainly(Macro& macro, const Token& name, const Scan& scan) {
    const std::span<const Token> body = macros_.body(macro);
    for (const Token& part : body) {
        const bool is_word = part.kind == TokenKind::Identifier;
        if (has_flag(part, token_flag::pastes_next)) return false;
        if (is_word && (part.name == scan.defined || macros_.find(part.name) != nullptr)) return false;
    }
    if (body.empty()) return true;
    charge(body.size() + 1);
    const Location first = workspace_.sources.add_expansion(macro.text, name.location);
    Token* const copy = scan.output.extend(body.size());
    for (size_t index = 0; index < body.size(); ++index) {
        copy[index] = {body[index].kind, body[index].flags, first + index, body[index].name};
    }
    copy->flags = name.flags & token_flag::after_space;
    return true;
}

// Puts the arguments into the body, and makes that the next to be rescanned.
void MacroExpander::replace(Macro& macro, const Token& name, std::span<const Argument> arguments) {
    const std::span<const Token> body = macros_.body(macro);
    if (body.empty()) return;
    charge(body.size() + 1);
    const Location first = workspace_.sources.add_expansion(macro.text, name.location);
    const uint32_t start = replacements_.size();
    bool pastes = false;  // a `##` precedes, with a token on its left
    for (size_t index = 0; index < body.size(); ++index) {
        const Token& part = body[index];
        const auto spacing = static_cast<uint8_t>((index == 0 ? name : part).flags & token_flag::after_space);
        if (!pastes && !has_flag(part, token_flag::parameter | token_flag::pastes_next)) {
            *replacements_.extend(1) = {part.kind, spacing, first + index, part.name};
            continue;
        }
        Token own{part.kind, spacing, first + index, part.name};
        std::span<const Token> operand(&own, 1);
        if (has_flag(part, token_flag::quoted)) {
            own = quote(written(arguments[index_of(part.name)]), own.location);
        } else if (has_flag(part, token_flag::parameter)) {
            const Argument& argument = arguments[index_of(part.name)];
            operand = is_taken_as_written(body, index) ? written(argument) : argument.expanded;
            charge(operand.size());
            // As in GNU C, `, ## __VA_ARGS__` pastes nothing, and drops the comma if nothing follows it.
            if (pastes && macro.variadic && &argument == &arguments.back() &&
                body[index - 1].kind == TokenKind::Comma) {
                if (operand.empty()) replacements_.pop_back();
                pastes = false;
            }
        }
        append_operand(operand, spacing, pastes);
        pastes = has_flag(part, token_flag::pastes_next) && (pastes || !operand.empty());
    }
    macro.expanding = true;
    contexts_.push_back({replacements_.begin() + start, replacements_.end(), &macro, start});
}

void MacroExpander::append_operand(std::span<const Token> operand, uint8_t spacing, bool pastes) {
    if (operand.empty()) return;
    if (pastes) {
        paste(replacements_.back(), operand.front());
    } else {
        Token& token = replacements_.push_back(operand.front());
        token.flags = (token.flags & ~token_flag::after_space) | spacing;
    }
    if (operand.size() > 1) replacements_.append(operand.subspan(1));
}

void MacroExpander::paste(Token& left, const Token& right) {
    const std::string_view head = spelling_of(left, workspace_.names);
    const std::string_view tail = spelling_of(right, workspace_.names);
    const size_t size = head.size() + tail.size();
    charge(size);
    char* text = workspace_.arena.allocate<char>(size + 2);
    std::fill_n(std::copy(tail.begin(), tail.end(), std::copy(head.begin(), head.end(), text)), 2, '\n');

    const bool opens_comment = head == "/" && (tail.starts_with('/') || tail.starts_with('*'));
    Lexer lexer(workspace_, {text, size + 2}, left.location);
    const Token pasted = opens_comment ? Token{} : lexer.next();
    if (spelling_of(pasted, workspace_.names).size() != size) {
        workspace_.diagnostics.error(left.location, "pasting '{}' and '{}' does not give one token", head, tail);
        return;
    }
    left = {pasted.kind, static_cast<uint8_t>(left.flags & token_flag::after_space), left.location, pasted.name};
}

Token MacroExpander::quote(std::span<const Token> tokens, Location location) {
    std::string text = "\"";
    for (const Token& token : tokens) {
        if (has_flag(token, token_flag::after_space) && &token != tokens.data()) text += ' ';
        const std::string_view spelling = spelling_of(token, workspace_.names);
        charge(spelling.size());
        for (const char letter : spelling) {
            if (letter == '"' || letter == '\\') text += '\\';
            text += letter;
        }
    }
    text += "\"\n";
    return Lexer(workspace_, workspace_.arena.copy(std::string_view(text)), location).next();
}

Token MacroExpander::value_of(const Macro& predefined, Token name) {
    uint32_t value = predefined.value;
    if (predefined.kind != Macro::Kind::Constant) {
        const Position position = workspace_.sources.position(name.location);
        value = predefined.kind == Macro::Kind::Line ? position.line : position.source_number;
    }
    name.kind = TokenKind::Number;
    name.name = workspace_.names.intern(workspace_.arena.copy(std::string_view(std::to_string(value))));
    return name;
}

inline void MacroExpander::charge(size_t amount) {
    work_ += amount;
    if (work_ > limits::macro_expansion) [[unlikely]] {
        workspace_.diagnostics.fatal(outermost_, "macros expand to more than {} tokens", limits::macro_expansion);
    }
}

}  // namespace mspglsl::parser
