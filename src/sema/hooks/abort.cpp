// The rule of GL_EXT_abort for what follows its message.
#include "sema/hooks/arguments.h"

namespace mspglsl::sema {

void check_abort(BuiltinRules& rules, const ast::BuiltinCall& call) {
    for (size_t index = 1; index < call.arguments.size(); ++index)
        expect(rules, call, index, call.parameter_types[index]->is_scalar_or_vector(), "a scalar or a vector");
}

}  // namespace mspglsl::sema
