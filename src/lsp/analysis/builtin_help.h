// What the rows of the language say about its own names.
#pragma once

#include <string_view>
#include <vector>

#include "lsp/analysis/descriptions.h"

namespace mspglsl::lsp {

/// The overloads that the dialect has or, if it has none, all of them.
std::vector<CallForm> builtin_forms(Analysis& analysis, std::string_view name);

/// What a shader needs to use a built-in function, variable, type or keyword. Empty if any may.
std::string needs_of(const ast::Dialect& dialect, std::string_view name);

enum class WordKind : std::uint8_t { Keyword, Type, Function, Variable, Constant };

struct BuiltinWord {
    std::string_view name;
    WordKind kind;
};

/// Each that this stage and version have, once.
std::vector<BuiltinWord> builtin_words(const ast::Dialect& dialect);
std::optional<WordKind> kind_of_word(const ast::Dialect& dialect, std::string_view name);

}  // namespace mspglsl::lsp
