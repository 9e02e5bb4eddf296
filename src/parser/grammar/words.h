// What each name of a shader is to the grammar. Numbers, strings and Name::None are no keywords, like any unknown name.
#pragma once

#include "builtins/rows/lookup.h"
#include "parser/lexer/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

class Words {
public:
    Words(Workspace& workspace, const ast::Dialect& dialect);

    // Follows a change of the dialect's extensions.
    void update();

    // The row of a word that is a keyword in some dialect.
    [[nodiscard]] const builtins::KeywordRow* row_of(const Token& token) const {
        return keywords_[by_name_[index_of(token.name)].number].row;
    }
    [[nodiscard]] builtins::Keyword keyword(const Token& token) const { return by_name_[index_of(token.name)].keyword; }

    [[nodiscard]] bool is_builtin_type(const Token& token) const;
    // Whether the innermost declaration of the name is that of a struct or block.
    [[nodiscard]] bool is_struct(Name name) const { return by_name_[index_of(name)].is_struct; }
    void declare(Name name, bool as_struct) {
        if (is_struct(name) != as_struct) flip(changed_.push_back(name));
    }

    // `close_scope` forgets what has been declared since `open_scope` gave it that number.
    [[nodiscard]] uint32_t open_scope() const { return changed_.size(); }
    void close_scope(uint32_t scope) {
        while (changed_.size() > scope) flip(changed_.pop_back());
    }

private:
    struct Word {
        builtins::Keyword keyword;  // in the dialect as it is now
        bool is_struct;
        uint16_t number;  // in `keywords_`
    };

    struct NamedRow {
        Name name;
        const builtins::KeywordRow* row;
    };

    void flip(Name name) { by_name_[index_of(name)].is_struct = !is_struct(name); }

    const NameTable& names_;
    const ast::Dialect& dialect_;
    std::span<Word> by_name_;
    Vector<NamedRow> keywords_;  // after one without a row, for all other names
    Vector<Name> changed_;       // the names that became structs or ceased to, in the open scopes
};

}  // namespace mspglsl::parser
