// Reading and writing variables and their parts: what is allowed, and the record of what was done.
#pragma once

#include "ast/queries/operands.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

// What a read of `writeonly` memory gets. glslc refuses it only in an operand of an operator and in the value of an
// assignment or initializer. Elsewhere it gets a warning, and the memory becomes readable.
enum class WriteOnlyRead : uint8_t { Refused, Overlooked };

// For a variable or a part of one.
ast::Expression* note_place_read(UnitState& unit, ast::Expression* expression, WriteOnlyRead rule);

// The expression's value is used. Returns it, or an error expression.
inline ast::Expression* note_read(UnitState& unit, ast::Expression* expression,
                                  WriteOnlyRead rule = WriteOnlyRead::Overlooked) {
    const auto* name = ast::try_as<ast::Identifier>(expression);
    if (name != nullptr && name->variable->is_local() && !name->type->holds(ast::Content::UnsizedArray)) {
        name->variable->usage |= ast::Usage::Read;
        return expression;
    }
    return name != nullptr || ast::base_of(*expression) != nullptr ? note_place_read(unit, expression, rule)
                                                                   : expression;
}

// Makes `writeonly` memory readable, with a warning, for a read that `note_read` does not see.
void allow_reading(UnitState& unit, const ast::Expression& place);

// The expression is assigned to. Reports it, and gives false, if it is no l-value.
bool note_write(UnitState& unit, const ast::Expression& target);

bool repeats_component(const ast::Swizzle& swizzle);

}  // namespace mspglsl::sema
