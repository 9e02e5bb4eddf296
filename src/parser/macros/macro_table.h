// Macros, and which of them a name means at this point. Most are never used, so a body is lexed on first use.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "parser/lexer/lexer.h"
#include "parser/macros/observer.h"
#include "parser/macros/predefined_macros.h"

namespace mspglsl::parser {

struct Macro {
    enum class Kind : uint8_t { Object, Function, Constant, Line, File };

    [[nodiscard]] bool is_predefined() const { return kind != Kind::Object && kind != Kind::Function; }

    Kind kind = Kind::Object;
    bool variadic = false;   // the last parameter is __VA_ARGS__
    bool expanding = false;  // its expansion is being rescanned
    bool has_body = false;
    Name name = Name::None;
    Location location = Location::None;
    uint32_t value = 0;  // of a Constant
    std::span<const Name> parameters;
    Lexer body_text;
    std::span<const Token> body;  // with `#` and `##` turned into flags
    MacroText text;
};

class MacroTable {
public:
    MacroTable(Workspace& workspace, Observer* observer);

    // Null in an ordinary compile.
    [[nodiscard]] Observer* observer() const { return observer_; }
    void note_use(const Token& name) {
        if (observer_ != nullptr) [[unlikely]]
            report_use(name);
    }

    // Comes before any other call.
    void set_language(Language language) { language_ = language; }
    // Defines this stage's macro, and no other's.
    void set_stage(ast::Stage stage);
    // From here on, the macros are those of the text above the first section and of this stage's sections.
    void enter_section(ast::Stage stage);

    Macro* find(Name name) { return slot(name); }
    // For each name so far. Null for one that is no macro.
    std::span<Macro* const> by_name() {
        if (scope_->by_name.size() < workspace_.names.size()) meet_new_names();
        return scope_->by_name.all();
    }
    void set(Name name, Macro* macro) { slot(name) = macro; }

    // Takes what follows the name in a `#define`. Null after an error.
    Macro* parse_definition(const Token& name, Lexer& line);
    // Whether one may redefine the other.
    bool are_identical(Macro& first, Macro& second);

    std::span<const Token> body(Macro& macro) {
        if (!macro.has_body) parse_body(macro);
        return macro.body;
    }

private:
    struct Scope {
        Vector<Macro*> by_name;
        std::optional<ast::Stage> stage;
    };

    Macro*& slot(Name name) {
        if (index_of(name) >= scope_->by_name.size()) meet_new_names();
        return scope_->by_name[index_of(name)];
    }

    void report_use(const Token& name);
    void meet_new_names();
    Macro* predefined(Name name);
    bool parse_parameters(Macro& macro, Lexer& line);
    bool add_parameter(Name name, Location location);
    void number_parameters(std::span<const Name> parameters, bool in_use);
    void parse_body(Macro& macro);
    Token body_token(const Macro& macro, Token token, Lexer& line);

    Workspace& workspace_;
    Observer* observer_;
    Language language_;
    Scope shared_;
    std::array<Scope*, static_cast<size_t>(ast::Stage::Callable) + 1> sections_{};
    Scope* scope_ = &shared_;
    Vector<uint32_t> parameter_numbers_;  // by name, from 1, for the macro that is being parsed
    Vector<Name> parameters_;
    Vector<Token> tokens_;
};

}  // namespace mspglsl::parser
