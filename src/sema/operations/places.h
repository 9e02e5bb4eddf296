// Reading and writing variables and their parts: what is allowed, and the record of what was done.
#pragma once

#include "ast/queries/operands.h"
#include "sema/unit/context.h"

namespace mspglsl::sema {

// For a variable or a part of one.
ast::Expression* note_place_read(Context& context, ast::Expression* expression);

// The expression's value is used. Returns it, or an error expression.
inline ast::Expression* note_read(Context& context, ast::Expression* expression) {
    const auto* name = ast::try_as<ast::Identifier>(expression);
    if (name != nullptr && name->variable->is_local() && !name->type->holds(ast::Content::UnsizedArray)) {
        name->variable->usage |= ast::Usage::Read;
        return expression;
    }
    return name != nullptr || ast::base_of(*expression) != nullptr ? note_place_read(context, expression) : expression;
}

// Makes `writeonly` memory readable, with a warning, ahead of a read that glslc allows.
void overlook_write_only(Context& context, const ast::Expression& place);

// The expression is assigned to. Reports it, and gives false, if it is no l-value.
bool note_write(Context& context, const ast::Expression& target);

bool repeats_component(const ast::Swizzle& swizzle);

}  // namespace mspglsl::sema
