// Questions about all of the language's words at once: which one was meant, and which stage they betray.
#pragma once

#include "ast/basics/dialect.h"
#include "support/base/spirv_enums.h"
#include "support/text/closest_spelling.h"
#include "support/text/names.h"

namespace mspglsl::builtins {

// Each offers the names of one table as what a misspelt word may have meant.
void offer_keywords(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_types(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_functions(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_variables(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_constants(ClosestSpelling& closest, const ast::Dialect& dialect);
void offer_layout_qualifiers(ClosestSpelling& closest);
void offer_extensions(ClosestSpelling& closest);

// The stages in which the word may stand, in code or in `layout(...)`. The dialect's own stage is not looked at.
// A word that the dialect leaves to the shader may stand in any.
ast::Stages stages_with_word(const Spelling& word, const ast::Dialect& dialect);
ast::Stages stages_with_layout_qualifier(const Spelling& word);

// As a layout qualifier spells it.
std::string_view format_name(spv::ImageFormat format);

}  // namespace mspglsl::builtins
