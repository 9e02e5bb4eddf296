// What each name of a shader is to the grammar. Numbers, strings and Name::None are no keywords, like any unknown name.
#pragma once

#include "builtins/keywords.h"
#include "parser/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

class Words {
public:
    enum class Declared : uint8_t { Struct, Variable };

    Words(Workspace& workspace, const ast::Dialect& dialect);

    // Follows a change of the dialect's extensions.
    void update();

    // The row of a word that is a keyword in some dialect.
    [[nodiscard]] const builtins::KeywordRow* row_of(const Token& token) const {
        return keywords_[by_name_[index_of(token.name)].number].row;
    }
    [[nodiscard]] builtins::Keyword keyword(const Token& token) const { return by_name_[index_of(token.name)].keyword; }

    [[nodiscard]] bool is_builtin_type(const Token& token) const;
    // Whether it has so far been declared as a struct or block, in any scope, and never as a variable.
    [[nodiscard]] bool is_only_struct(Name name) const { return by_name_[index_of(name)].declared == Declared::Struct; }
    void note(Name name, Declared as) { by_name_[index_of(name)].declared |= as; }

private:
    struct Word {
        builtins::Keyword keyword;  // in the dialect as it is now
        Flags<Declared, uint8_t> declared;
        uint16_t number;  // in `keywords_`
    };

    struct NamedRow {
        Name name;
        const builtins::KeywordRow* row;
    };

    const NameTable& names_;
    const ast::Dialect& dialect_;
    std::span<Word> by_name_;
    Vector<NamedRow> keywords_;  // after one without a row, for all other names
};

}  // namespace mspglsl::parser
