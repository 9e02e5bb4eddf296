#include "parser/grammar/words.h"

#include "builtins/rows/lookup.h"

namespace mspglsl::parser {

Words::Words(Workspace& workspace, const ast::Dialect& dialect)
    : names_(workspace.names),
      dialect_(dialect),
      by_name_(workspace.arena.array<Word>(names_.size())),
      keywords_(workspace.arena),
      changed_(workspace.arena) {
    keywords_.reserve(32);
    keywords_.push_back({});
    for (uint32_t index = 1; index < by_name_.size(); ++index) {
        const auto name = static_cast<Name>(index);
        if (const builtins::KeywordRow* row = builtins::find_keyword(names_.spelling(name))) {
            by_name_[index].number = static_cast<uint16_t>(keywords_.size());
            keywords_.push_back({name, row});
        }
    }
    update();
}

void Words::update() {
    for (const auto& [name, row] : keywords_.from(1)) {
        by_name_[index_of(name)].keyword =
            row->availability.is_in_language(dialect_) ? row->keyword : builtins::Keyword::None;
    }
}

bool Words::is_builtin_type(const Token& token) const {
    const builtins::TypeRow* row = builtins::find_type(names_.spelling(token.name));
    return row != nullptr && row->availability.is_in_language(dialect_) && row->availability.suits(dialect_.target);
}

}  // namespace mspglsl::parser
