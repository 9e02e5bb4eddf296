// Reading and writing variables and their parts: what is allowed, and the record of what was done.
#pragma once

#include "sema/context.h"

namespace mspglsl::sema {

// The expression's value is used. Returns it, or an error expression.
ast::Expression* note_read(Context& context, ast::Expression* expression);

// The expression is assigned to. Reports it, and gives false, if it is no l-value.
bool note_write(Context& context, const ast::Expression& target);

}  // namespace mspglsl::sema
