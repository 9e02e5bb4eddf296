// What the hooks ask about the arguments of a call.
#pragma once

#include "sema/calls/builtin_rules.h"
#include "sema/names/short_names.h"

namespace mspglsl::sema {

// Empty unless it is a plain constant.
inline std::optional<Bits> known_value(const Expression* expression) {
    const auto* constant = ast::try_as<ast::Constant>(expression);
    return constant != nullptr ? std::optional(constant->at(0)) : std::nullopt;
}

// Whether two constants or specialization constants are known to differ.
inline bool differ(const Expression* one, const Expression* other) {
    return known_value(one) && known_value(other) && known_value(one) != known_value(other);
}

// Reports the argument unless the rule holds, and gives whether it does. `what` follows "must be".
inline bool expect(BuiltinRules& rules, const ast::BuiltinCall& call, size_t index, bool holds, std::string_view what) {
    if (!holds)
        rules.diagnostics().error(call.arguments[index]->location, "argument {} of '{}' must be {}", index + 1,
                                  call.row->name, what);
    return holds;
}

inline bool expect_count(BuiltinRules& rules, const ast::BuiltinCall& call, size_t count) {
    if (call.arguments.size() != count)
        rules.diagnostics().error(call.location, "this call of '{}' needs {} arguments", call.row->name, count);
    return call.arguments.size() == count;
}

}  // namespace mspglsl::sema
