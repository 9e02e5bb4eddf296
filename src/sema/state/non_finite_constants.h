// Warns where finite constants fold to an infinity or a NaN.
#pragma once

#include "ast/tree/expression.h"
#include "support/text/diagnostics.h"
#include "support/workspace.h"

namespace mspglsl::sema {

class NonFiniteConstants {
public:
    NonFiniteConstants(Arena& arena, Diagnostics& diagnostics) : diagnostics_(diagnostics), suspects_(arena) {}

    // For a literal or a folded operation, whose type is a float's of any width.
    void watch(const ast::Constant& value);

    // This waits for the end of a declaration: `1e300` overflows as a float, but may yet become a double.
    void report();

private:
    struct Suspect {
        const ast::Constant* value;
        const ast::Expression* origin;
    };

    Diagnostics& diagnostics_;
    Vector<Suspect> suspects_;
};

}  // namespace mspglsl::sema
