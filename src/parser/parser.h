// Parses tokens into declarations, one at a time, so that sema sees each under the extensions that it was written for.
#pragma once

#include "ast/syntax.h"
#include "parser/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

struct Grammar;

class Parser {
public:
    // Keeps `dialect.extensions` up to date as it passes `#extension` lines.
    Parser(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect);

    // The next declaration at file scope, or null at the end. It reports syntax errors and carries on after them.
    ast::Declaration* next_declaration();

private:
    Grammar* grammar_;
};

}  // namespace mspglsl::parser
