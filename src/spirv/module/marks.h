// Which decorations the result of an operation gets.
#pragma once

#include "ast/tree/expression.h"

namespace mspglsl::spirv {

// Decorations of a result. They are given with the instruction, because an id may be shared and so is never decorated
// afterwards.
enum class Mark : uint8_t { RelaxedPrecision, NoContraction, NonUniform, BuiltIn };
using Marks = Flags<Mark, Mark::BuiltIn>;

Marks marks_of(const ast::Type* type, ast::Precision precision);
Marks stated_marks_of(const ast::Expression& expression);

// For the instruction that computes this expression.
inline Marks marks_of(const ast::Expression& expression) {
    const bool may_have_any = ast::is_below_highp(expression.precision) ||
                              expression.traits.has_any({ast::Trait::Precise, ast::Trait::NonUniform});
    return may_have_any ? stated_marks_of(expression) : Marks();
}

}  // namespace mspglsl::spirv
