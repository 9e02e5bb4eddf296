// Completes a call of a built-in function: the rules beyond its signature, its precision, and its folding.
#pragma once

#include "builtins/functions.h"
#include "sema/builtin_rules.h"
#include "sema/context.h"

namespace mspglsl::sema {

class BuiltinCalls {
public:
    explicit BuiltinCalls(Context& context) : context_(context), rules_(context) {}

    // The call's `in` arguments are converted, and the written ones have been checked as l-values. The result is the
    // call with its constness, traits and precision set, or its folded value, or an error expression.
    ast::Expression* complete(ast::BuiltinCall& call);

    // Says why nothing matched: what the dialect lacks, or else the closest overloads.
    void report_mismatch(Name name, builtins::Overloads overloads, std::span<ast::Expression* const> arguments,
                         Location location);

    // If the name is that of a texture function of old GLSL, reports it with its successor.
    bool report_if_removed(std::string_view name, Location location);

    // Makes the checks that need every global.
    void finish(std::span<ast::Variable* const> globals) { rules_.finish(globals); }

    [[nodiscard]] bool uses_interlock() const { return rules_.uses_interlock(); }

private:
    Context& context_;
    BuiltinRules rules_;
};

}  // namespace mspglsl::sema
