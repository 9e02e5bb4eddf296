// Evaluates expressions, for a value or for a place.
#pragma once

#include "spirv/place.h"

namespace mspglsl::spirv {

class ExpressionEmitter {
public:
    // no_id for a void expression. A String gives its OpString.
    Id value(const ast::Expression& expression);
    // Of any expression: one that is no l-value gives a Place::Root::Value.
    Place place(const ast::Expression& expression);
};

}  // namespace mspglsl::spirv
