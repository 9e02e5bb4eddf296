// The grammar of declarations, types, qualifiers and attributes.
#pragma once

#include "parser/grammar/token_cursor.h"

namespace mspglsl::parser {

class ExpressionParser;

class DeclarationParser {
public:
    DeclarationParser(Workspace& workspace, Arena& syntax, TokenCursor& tokens, ExpressionParser& expressions);

    // Whether a declaration comes next, rather than an expression.
    bool at_declaration();

    // Stops before the '{' of a function's body.
    ast::Declaration* parse_declaration();
    // In the head of a loop: qualifiers type name '=' initializer
    ast::Declaration* parse_condition();
    ast::TypeSyntax* parse_type();
    std::span<ast::AttributeSyntax> parse_attributes() {
        return tokens_.at(TokenKind::LeftBracket) ? parse_some_attributes() : std::span<ast::AttributeSyntax>();
    }
    // Passes the `void` of `(void)`.
    void accept_lone_void() {
        if (tokens_.peek().name == void_ && tokens_.peek(1).kind == TokenKind::RightParen) tokens_.advance();
    }

private:
    ast::Declaration* start_declaration();
    std::span<ast::QualifierSyntax> parse_qualifiers();
    ast::TypeSyntax* parse_compound_type();
    ast::TypeSyntax* parse_nameless_block();
    void parse_block(ast::Declaration& declaration);
    void parse_function(ast::Declaration& declaration);
    ast::Declaration* parse_parameter();
    std::span<ast::Declaration*> parse_members();
    std::span<ast::Declarator> parse_declarators();
    void parse_declarator(ast::Declarator& declarator);
    bool at_qualifier();
    bool at_next_declaration();
    [[nodiscard]] bool at_parameterized_constructor() const;
    std::span<ast::ArgumentSyntax> parse_layout_arguments();
    std::span<ast::ArgumentSyntax> parse_spirv_arguments();
    std::span<ast::ArgumentSyntax> parse_type_arguments();
    std::span<ast::AttributeSyntax> parse_some_attributes();

    Arena& syntax_;
    Name void_;
    TokenCursor& tokens_;
    ExpressionParser& expressions_;
    Vector<ast::QualifierSyntax> qualifiers_;
    Vector<ast::ArgumentSyntax> arguments_;
    Vector<ast::Declarator> declarators_;
    Vector<ast::Declaration*> declarations_;
};

}  // namespace mspglsl::parser
