#include "parser/macros/macro_table.h"

#include <algorithm>

#include "support/base/limits.h"

namespace mspglsl::parser {

MacroTable::MacroTable(Workspace& workspace, Observer* observer)
    : workspace_(workspace),
      observer_(observer),
      shared_{Vector<Macro*>(workspace.arena), std::nullopt},
      parameter_numbers_(workspace.arena),
      parameters_(workspace.arena),
      tokens_(workspace.arena) {
    shared_.by_name.reserve(256);
}

void MacroTable::set_stage(ast::Stage stage) {
    if (language_.version.is_es()) return;
    if (scope_->stage) set(workspace_.names.intern(stage_macro(*scope_->stage)), nullptr);
    scope_->stage = stage;
    set(workspace_.names.intern(stage_macro(stage)),
        workspace_.arena.make<Macro>(Macro{.kind = Macro::Kind::Constant, .value = 1}));
}

void MacroTable::enter_section(ast::Stage stage) {
    Scope*& section = sections_[static_cast<size_t>(stage)];
    if (section == nullptr) {
        section = workspace_.arena.make<Scope>(Vector<Macro*>(workspace_.arena), shared_.stage);
        section->by_name.append(shared_.by_name.all());
    }
    scope_ = section;
    set_stage(stage);
}

MSPGLSL_OUTLINED void MacroTable::report_use(const Token& name) {
    if (const Macro* macro = find(name.name)) observer_->uses(*macro, name.location);
}

void MacroTable::meet_new_names() {
    Vector<Macro*>& by_name = scope_->by_name;
    const NameTable& names = workspace_.names;
    const uint32_t first = by_name.size();
    Macro** macro = by_name.extend(names.size() - first);
    for (uint32_t index = first; index < names.size(); ++index) {
        const auto name = static_cast<Name>(index);
        *macro++ = may_be_predefined(names.spelling(name)) ? predefined(name) : nullptr;
    }
}

MSPGLSL_OUTLINED Macro* MacroTable::predefined(Name name) {
    const Spelling& spelling = workspace_.names.spelling(name);
    if (spelling.text() == "__LINE__") return workspace_.arena.make<Macro>(Macro{.kind = Macro::Kind::Line});
    if (spelling.text() == "__FILE__") return workspace_.arena.make<Macro>(Macro{.kind = Macro::Kind::File});
    const std::optional<uint32_t> value = predefined_value(spelling, language_);
    return value ? workspace_.arena.make<Macro>(Macro{.kind = Macro::Kind::Constant, .value = *value}) : nullptr;
}

Macro* MacroTable::parse_definition(const Token& name, Lexer& line) {
    auto* macro = workspace_.arena.make<Macro>(Macro{.name = name.name, .location = name.location});
    bool is_valid = true;
    if (line.peek() == '(') {
        macro->kind = Macro::Kind::Function;
        line.next();
        is_valid = parse_parameters(*macro, line);
        macro->parameters = parameters_.take_from(0);
        number_parameters(macro->parameters, false);
    }
    macro->body_text = line;
    line.skip_line();
    return is_valid ? macro : nullptr;
}

// parameters: [(identifier ',')* (identifier | '...')] ')'
bool MacroTable::parse_parameters(Macro& macro, Lexer& line) {
    Token token = line.next();
    if (token.kind == TokenKind::RightParen) return true;
    for (;; token = line.next()) {
        macro.variadic = token.kind == TokenKind::Ellipsis;
        if (!macro.variadic && token.kind != TokenKind::Identifier) {
            workspace_.diagnostics.error(token.location, "expected the name of a macro parameter");
            return false;
        }
        if (!add_parameter(macro.variadic ? workspace_.names.intern("__VA_ARGS__") : token.name, token.location)) {
            return false;
        }
        token = line.next();
        if (token.kind == TokenKind::RightParen) return true;
        if (token.kind != TokenKind::Comma || macro.variadic) {
            workspace_.diagnostics.error(token.location, "expected ')' after the parameters of macro '{}'", macro.name);
            return false;
        }
    }
}

bool MacroTable::add_parameter(Name name, Location location) {
    uint32_t& number = parameter_numbers_.grown_to(index_of(name));
    if (number != 0) {
        workspace_.diagnostics.error(location, "duplicate macro parameter '{}'", name);
        return false;
    }
    parameters_.push_back(name);
    number = parameters_.size();
    return true;
}

void MacroTable::number_parameters(std::span<const Name> parameters, bool in_use) {
    for (uint32_t index = 0; index < parameters.size(); ++index) {
        parameter_numbers_[index_of(parameters[index])] = in_use ? index + 1 : 0;
    }
}

void MacroTable::parse_body(Macro& macro) {
    number_parameters(macro.parameters, true);
    Lexer line = macro.body_text;
    for (Token token = line.next(); token.kind != TokenKind::End; token = line.next()) {
        if (tokens_.size() == limits::tokens) {
            workspace_.diagnostics.fatal(token.location, "this macro has more than {} tokens", limits::tokens);
        }
        if (token.kind != TokenKind::HashHash) {
            tokens_.push_back(body_token(macro, token, line));
        } else if (tokens_.empty() || line.accept(TokenKind::End)) {
            workspace_.diagnostics.error(token.location, "'##' needs a token on either side");
        } else {
            tokens_.back().flags |= token_flag::pastes_next;
        }
    }
    number_parameters(macro.parameters, false);

    if (!tokens_.empty()) tokens_[0].flags &= ~token_flag::after_space;
    const std::span<Location> locations = workspace_.arena.array<Location>(tokens_.size());
    std::transform(tokens_.begin(), tokens_.end(), locations.begin(),
                   [](const Token& token) { return token.location; });
    macro.text = {workspace_.names.text(macro.name), locations};
    macro.body = tokens_.take_from(0);
    macro.has_body = true;
}

// Marks a parameter as one, and takes the operand of a `#`.
Token MacroTable::body_token(const Macro& macro, Token token, Lexer& line) {
    if (macro.kind != Macro::Kind::Function) return token;
    const bool is_quoted = token.kind == TokenKind::Hash;
    Lexer ahead = line;
    const Name name = is_quoted ? ahead.next().name : token.name;
    const uint32_t number = parameter_numbers_.grown_to(index_of(name));
    if (number == 0) {
        if (is_quoted) workspace_.diagnostics.error(token.location, "'#' must be followed by a macro parameter");
        return token;
    }
    line = ahead;
    token.name = static_cast<Name>(number - 1);
    token.flags |= token_flag::parameter | (is_quoted ? token_flag::quoted : 0);
    return token;
}

bool MacroTable::are_identical(Macro& first, Macro& second) {
    if (first.kind == Macro::Kind::Constant && second.kind == Macro::Kind::Object) {
        return Lexer(second.body_text).spell_line() == std::to_string(first.value);
    }
    if (first.kind != second.kind) return false;
    if (!std::equal(first.parameters.begin(), first.parameters.end(), second.parameters.begin(),
                    second.parameters.end())) {
        return false;
    }
    const std::span<const Token> left = body(first);
    const std::span<const Token> right = body(second);
    return std::equal(left.begin(), left.end(), right.begin(), right.end(), [](const Token& one, const Token& other) {
        return one.kind == other.kind && one.name == other.name && one.flags == other.flags;
    });
}

}  // namespace mspglsl::parser
