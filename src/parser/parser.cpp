#include "parser/parser.h"

#include "parser/declaration_parser.h"
#include "parser/expression_parser.h"
#include "parser/statement_parser.h"

namespace mspglsl::parser {

// The parsers of the three parts of the grammar, which call one another.
struct Grammar {
    Grammar(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect)
        : arena(workspace.arena),
          diagnostics(workspace.diagnostics),
          tokens(workspace, stream, dialect),
          expressions(workspace, tokens, declarations),
          declarations(workspace, tokens, expressions),
          statements(workspace.arena, tokens, expressions, declarations) {}

    Arena& arena;
    Diagnostics& diagnostics;
    TokenCursor tokens;
    ExpressionParser expressions;
    DeclarationParser declarations;
    StatementParser statements;
};

Parser::Parser(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect)
    : grammar_(workspace.arena.make<Grammar>(workspace, stream, dialect)) {}

// external_declaration: [attributes] (declaration | function block) | ';'
ast::Declaration* Parser::next_declaration() {
    TokenCursor& tokens = grammar_->tokens;
    while (tokens.accept(TokenKind::Semicolon)) {
    }
    tokens.apply_extensions();
    if (tokens.at(TokenKind::End)) return nullptr;
    const Token& first = tokens.peek();
    try {
        const std::span<ast::AttributeSyntax> attributes = grammar_->declarations.parse_attributes();
        ast::Declaration* declaration = grammar_->declarations.parse_declaration();
        ast::FunctionSyntax* function = declaration->function;
        if (function == nullptr) {
            if (!attributes.empty()) grammar_->diagnostics.error(first.location, "attributes here are for a function");
            return declaration;
        }
        if (!attributes.empty()) {
            Vector<ast::AttributeSyntax> all(grammar_->arena);
            all.append(attributes);
            all.append(function->attributes);
            function->attributes = all.all();
        }
        if (tokens.at(TokenKind::LeftBrace)) function->body = grammar_->statements.parse_block();
        return declaration;
    } catch (const SyntaxError&) {
        return tokens.recover(first, true);
    } catch (const UnclosedFunction& unclosed) {
        return tokens.give_up(first, *unclosed.next);
    }
}

}  // namespace mspglsl::parser
