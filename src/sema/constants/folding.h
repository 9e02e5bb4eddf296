// Evaluates constant expressions, each operation in the precision of its type.
#pragma once

#include <optional>

#include "sema/state/stage_state.h"

namespace mspglsl::sema {

ast::Expression* fold_constant(StageState& stage, ast::Expression& node);

// The node itself, or its value if all of its operands are constants.
inline ast::Expression* folded(StageState& stage, ast::Expression& node) {
    return node.constness == ast::Constness::RunTime ? &node : fold_constant(stage, node);
}

// The value of a constant, or of a specialization-constant expression under the defaults. Null is all zeros.
const ast::Bits* evaluate(StageState& stage, const ast::Expression& expression);

// The value of a call that can be folded, and whose arguments are Constants.
const ast::Bits* evaluate_call(StageState& stage, const ast::BuiltinCall& call);

// The value of a constant integer from `least` to `most`. `what` starts the message if it is none.
std::optional<uint32_t> number_in(const Services& services, const ast::Expression* number, std::string_view what,
                                  uint32_t least, uint32_t most);

}  // namespace mspglsl::sema
