// The rules of GL_ARB_fragment_shader_interlock for where its calls stand.
#include "builtins/extensions/interlock.h"

#include "sema/calls/builtin_rules.h"

namespace mspglsl::sema {

void check_interlock_begin(BuiltinRules& rules, const ast::BuiltinCall& call) { rules.check_interlock(call, true); }

void check_interlock_end(BuiltinRules& rules, const ast::BuiltinCall& call) { rules.check_interlock(call, false); }

}  // namespace mspglsl::sema
