// Evaluates constant expressions, each operation in the precision of its type.
#pragma once

#include "sema/unit/context.h"

namespace mspglsl::sema {

ast::Expression* fold_constant(Context& context, ast::Expression& node);

// The node itself, or its value if all of its operands are constants.
inline ast::Expression* folded(Context& context, ast::Expression& node) {
    return node.constness == ast::Constness::RunTime ? &node : fold_constant(context, node);
}

// The value of a constant, or of a specialization-constant expression under the defaults. Null is all zeros.
const ast::Bits* evaluate(Context& context, const ast::Expression& expression);

// The value of a call that can be folded, and whose arguments are Constants.
const ast::Bits* evaluate_call(Context& context, const ast::BuiltinCall& call);

}  // namespace mspglsl::sema
