// The attributes in `[[...]]`: hints for control flow, and execution modes on `main`.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/unit/context.h"

namespace mspglsl::sema {

class Expressions;
class StageLayout;

void resolve_selection_hints(Context& context, ast::Hints& hints);
void resolve_loop_hints(Context& context, Expressions& expressions, ast::Hints& hints);
// They count on `main` only.
void resolve_function_attributes(Context& context, StageLayout& stage, std::span<const ast::AttributeSyntax> attributes,
                                 bool is_main);

}  // namespace mspglsl::sema
