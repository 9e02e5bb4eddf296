// Completes a call of a built-in function: the rules beyond its signature, its precision, and its folding.
#pragma once

#include "builtins/matching/functions.h"
#include "sema/calls/builtin_rules.h"
#include "sema/state/unit_state.h"

namespace mspglsl::sema {

class BuiltinCalls {
public:
    explicit BuiltinCalls(UnitState& unit) : unit_(unit), rules_(unit) {}

    // The call's `in` arguments are converted, and the written ones have been checked as l-values. The result is the
    // call with its constness, traits and precision set, or its folded value, or an error expression.
    ast::Expression* complete(ast::BuiltinCall& call);

    // If nothing matched for want of an `#extension` line that glslc overlooks, warns and gives that overload.
    builtins::Match match_overlooked(builtins::Overloads overloads, std::span<ast::Expression*> arguments,
                                     Location location);

    // If nothing matched because the dialect lacks the overload that is meant, reports what it needs.
    bool report_if_unavailable(Name name, builtins::Overloads overloads, std::span<ast::Expression* const> arguments,
                               Location location);

    [[nodiscard]] BuiltinRules& rules() { return rules_; }

private:
    bool report_successor(const builtins::FunctionRow& row, Location location);

    UnitState& unit_;
    BuiltinRules rules_;
};

}  // namespace mspglsl::sema
