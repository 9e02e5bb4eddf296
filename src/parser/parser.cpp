#include "parser/parser.h"

#include "parser/grammar/declaration_parser.h"
#include "parser/grammar/expression_parser.h"
#include "parser/grammar/statement_parser.h"

namespace mspglsl::parser {

// The parsers of the three parts of the grammar, which call one another.
struct Grammar {
    Grammar(Workspace& workspace, Arena& syntax, const TokenStream& stream, ast::Dialect& dialect)
        : arena(workspace.arena),
          diagnostics(workspace.diagnostics),
          tokens(workspace, stream, dialect),
          expressions(workspace, syntax, tokens, declarations),
          declarations(workspace, syntax, tokens, expressions),
          statements(workspace.arena, tokens, expressions, declarations) {}

    Arena& arena;
    Diagnostics& diagnostics;
    TokenCursor tokens;
    ExpressionParser expressions;
    DeclarationParser declarations;
    StatementParser statements;
    Vector<ast::Declaration*> parsed{arena};
};

namespace {

// The tree does not keep how a literal was spelt.
MSPGLSL_OUTLINED void refuse_float_suffixes(Workspace& workspace, const TokenStream& stream,
                                            const ast::Dialect& dialect) {
    for (const Token& token : stream.tokens) {
        const std::string_view text = token.kind == TokenKind::Number ? workspace.names.text(token.name) : "";
        if ((text.ends_with('f') || text.ends_with('F')) && text.find_first_of("xX") == std::string_view::npos)
            workspace.diagnostics.error(token.location, "a suffix on a float {}",
                                        builtins::since(120, 300).explain(dialect));
    }
}

}  // namespace

// Syntax lies in the spare end of the array of tokens. Not having to map new pages spares a new process 3% of its time.
Parser::Parser(Workspace& workspace, const TokenStream& stream, ast::Dialect& dialect)
    : syntax_(std::as_writable_bytes(stream.storage.subspan(std::min(stream.tokens.size(), stream.storage.size())))),
      grammar_(workspace.arena.make<Grammar>(workspace, syntax_, stream, dialect)) {
    if (dialect.is_before(120, 300)) refuse_float_suffixes(workspace, stream, dialect);
}

std::span<ast::Declaration* const> Parser::next_declarations() {
    // Turns of this length let the parser and sema each keep their code in the processor's cache, and share the nodes.
    constexpr ptrdiff_t tokens_in_a_turn = 4096;
    const TokenCursor& tokens = grammar_->tokens;
    Vector<ast::Declaration*>& parsed = grammar_->parsed;
    parsed.clear();
    syntax_.rewind();
    const Token* const first = &tokens.peek();
    while (ast::Declaration* declaration = parse_external_declaration()) {
        parsed.push_back(declaration);
        if (tokens.has_extension_changes() || &tokens.peek() - first > tokens_in_a_turn) break;
    }
    return parsed.all();
}

// external_declaration: [attributes] (declaration | function block) | ';'
ast::Declaration* Parser::parse_external_declaration() {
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
        if (!tokens.at(TokenKind::LeftBrace)) return declaration;
        const uint32_t scope = tokens.open_scope();
        for (const ast::Declaration* parameter : function->parameters)
            tokens.note_variable(parameter->declarators.front().name);
        function->body = grammar_->statements.parse_block();
        tokens.close_scope(scope);
        return declaration;
    } catch (const SyntaxError&) {
        return tokens.recover(first, true);
    } catch (const UnclosedFunction& unclosed) {
        return tokens.give_up(first, *unclosed.next);
    }
}

}  // namespace mspglsl::parser
