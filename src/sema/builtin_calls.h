// The rules that a call of a built-in function must meet beyond its signature, its precision, and its folding.
#pragma once

#include "builtins/functions.h"
#include "sema/context.h"

namespace mspglsl::sema {

class BuiltinCalls {
public:
    explicit BuiltinCalls(Context& context) : context_(context) {}

    // The call's `in` arguments are converted, and the written ones have been checked as l-values. The result is the
    // call with its constness, traits and precision set, or its folded value, or an error expression.
    ast::Expression* complete(ast::BuiltinCall& call);

    // Says why nothing matched: what the dialect lacks, or else the closest overloads.
    void report_mismatch(Name name, builtins::Overloads overloads, std::span<ast::Expression* const> arguments,
                         Location location);

private:
    Context& context_;
};

}  // namespace mspglsl::sema
