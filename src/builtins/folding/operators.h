// Applies operators, conversions and constructors to known values, each step in the precision of its type. The operands
// are typed as ast/expression.h says, and `type` is that of the result.
#pragma once

#include "builtins/folding/known.h"
#include "support/containers/arena.h"

namespace mspglsl::builtins {

// Negate, Not or Complement.
Known fold_unary(Arena& arena, ast::UnaryOperator op, Known operand);
// Any but the comma.
Known fold_binary(Arena& arena, ast::BinaryOperator op, const ast::Type* type, Known left, Known right);
Known fold_conversion(Arena& arena, const ast::Type* type, Known operand);
Known fold_swizzle(Arena& arena, const ast::Type* type, Known base, std::span<const uint8_t> components);
// Any but a sampler's.
Known fold_construction(Arena& arena, ast::Construction::Form form, const ast::Type* type,
                        std::span<const Known> arguments);

Known member_of(Known structure, uint32_t member);
// The index is in range.
inline Known element_of(Known container, size_t index) {
    return container.part(container.type->element, index * container.type->element->components);
}

}  // namespace mspglsl::builtins
