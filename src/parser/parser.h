// Parses tokens into declarations, a few at a time, so that sema sees each under the `#extension` lines above it.
#pragma once

#include "ast/tree/syntax.h"
#include "parser/lexer/token.h"
#include "support/workspace.h"

namespace mspglsl::parser {

struct Grammar;

class Parser {
public:
    // Keeps `dialect.extensions` up to date as it passes `#extension` lines.
    Parser(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect);

    // The next declarations at file scope, which last until the next call; none at the end. It reports syntax errors
    // and carries on after them.
    std::span<ast::Declaration* const> next_declarations();

private:
    ast::Declaration* parse_external_declaration();

    // For the nodes that sema replaces or only reads. They make way for those of the next call.
    Arena syntax_;
    Grammar* grammar_;
};

}  // namespace mspglsl::parser
