// The grammar of expressions and initializers.
#pragma once

#include "parser/grammar/token_cursor.h"
#include "parser/lexer/literals.h"

namespace mspglsl::parser {

class DeclarationParser;

class ExpressionParser {
public:
    ExpressionParser(Workspace& workspace, Arena& syntax, TokenCursor& tokens, DeclarationParser& declarations)
        : workspace_(workspace),
          arena_(workspace.arena),
          syntax_(syntax),
          tokens_(tokens),
          declarations_(declarations),
          scratch_(arena_),
          numbers_(arena_.array<const ast::Constant*>(workspace.names.size())) {}

    ast::Expression* parse_expression();
    ast::Expression* parse_assignment();
    ast::Expression* parse_conditional();
    ast::Expression* parse_initializer();
    // Stops at a '>', for the arguments of a type.
    ast::Expression* parse_shift();
    // After the opening bracket: expressions with commas between them, and `close`.
    std::span<ast::Expression*> parse_list(TokenKind close);
    ast::ArraySizes parse_array_sizes();

private:
    // The `finish` functions take over once an operator is seen, which keeps the path of a lone operand short.
    ast::Expression* finish_assignment(ast::Expression* target);
    ast::Expression* finish_conditional(ast::Expression* condition);
    ast::Expression* finish_binary(ast::Expression* left, int least_precedence);
    ast::Expression* parse_binary(int least_precedence);
    ast::Expression* parse_unary();
    ast::Expression* parse_prefixed(ast::UnaryOperator op);
    ast::Expression* parse_postfix(ast::Expression* operand);
    ast::Expression* parse_dot(ast::Expression* base);
    ast::Expression* parse_number();
    const ast::Constant* read_new_number(const Token& token);
    ast::Expression* parse_primary();
    [[nodiscard]] bool at_cast() const;
    ast::Expression* parse_cast();
    ast::Expression* parse_call(Name name, Location location, ast::TypeSyntax* constructed = nullptr);
    ast::Expression* parse_constructor(ast::TypeSyntax* type);
    ast::TypeSyntax* as_array_type(ast::Expression* callee);
    ast::Constant* constant(ast::Scalar scalar, const ast::Bits* bits, Location location);

    Workspace& workspace_;
    Arena& arena_;
    Arena& syntax_;
    TokenCursor& tokens_;
    DeclarationParser& declarations_;
    Vector<ast::Expression*> scratch_;
    std::span<const ast::Constant*> numbers_;  // by name
};

}  // namespace mspglsl::parser
