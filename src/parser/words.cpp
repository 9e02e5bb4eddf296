#include "parser/words.h"

#include "builtins/type_names.h"

namespace mspglsl::parser {

Words::Words(Workspace& workspace, const ast::Dialect& dialect)
    : names_(workspace.names), dialect_(dialect), by_name_(workspace.arena.array<Word>(names_.size())) {
    for (uint32_t index = 1; index < by_name_.size(); ++index) {
        if (const builtins::KeywordRow* row = builtins::find_keyword(names_.spelling(static_cast<Name>(index)))) {
            by_name_[index] = {row, row->keyword, !row->availability.is_in_version(dialect)};
        }
    }
}

[[gnu::noinline]] builtins::Keyword Words::keyword_if_enabled(const builtins::KeywordRow& row) const {
    return row.availability.is_in_language(dialect_) ? row.keyword : builtins::Keyword::None;
}

bool Words::is_builtin_type(const Token& token) const {
    const builtins::TypeRow* row = builtins::find_type(names_.spelling(token.name));
    return row != nullptr && row->availability.is_in_language(dialect_) && row->availability.suits(dialect_.target);
}

}  // namespace mspglsl::parser
