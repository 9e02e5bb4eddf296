// What each name of a shader is to the grammar. Numbers, strings and Name::None are no keywords, like any unknown name.
#pragma once

#include "builtins/keywords.h"
#include "parser/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

class Words {
public:
    // The extensions of `dialect` may change later.
    Words(Workspace& workspace, const ast::Dialect& dialect);

    // The row of a word that is a keyword in some dialect.
    [[nodiscard]] const builtins::KeywordRow* row_of(const Token& token) const {
        return by_name_[index_of(token.name)].row;
    }

    [[nodiscard]] builtins::Keyword keyword(const Token& token) const {
        const Word& word = by_name_[index_of(token.name)];
        if (word.needs_extension) [[unlikely]] {
            return keyword_if_enabled(*word.row);
        }
        return word.keyword;
    }

    [[nodiscard]] bool is_builtin_type(const Token& token) const;

private:
    struct Word {
        const builtins::KeywordRow* row;
        builtins::Keyword keyword;
        bool needs_extension;
    };

    [[nodiscard]] builtins::Keyword keyword_if_enabled(const builtins::KeywordRow& row) const;

    const NameTable& names_;
    const ast::Dialect& dialect_;
    std::span<Word> by_name_;
};

}  // namespace mspglsl::parser
