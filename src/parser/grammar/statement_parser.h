// The grammar of statements.
#pragma once

#include "ast/tree/statement.h"
#include "parser/grammar/token_cursor.h"

namespace mspglsl::parser {

class DeclarationParser;
class ExpressionParser;

class StatementParser {
public:
    StatementParser(Arena& arena, TokenCursor& tokens, ExpressionParser& expressions, DeclarationParser& declarations)
        : arena_(arena), tokens_(tokens), expressions_(expressions), declarations_(declarations), scratch_(arena) {}

    ast::Block* parse_block();

private:
    std::span<ast::Statement*> parse_braced_statements();
    ast::Statement* parse_statement();
    ast::Statement* parse_body();
    ast::Statement* parse_hinted();
    ast::Statement* parse_simple();
    ast::Statement* parse_if(ast::Hints* hints);
    ast::Statement* parse_switch(ast::Hints* hints);
    ast::Statement* parse_case();
    ast::Statement* parse_loop(ast::Hints* hints);
    ast::Statement* parse_do(ast::Hints* hints);
    ast::Statement* parse_jump();
    ast::Statement* parse_label();
    ast::Statement* parse_goto(Location location, ast::Goto::Form form);
    ast::Statement* parse_return();
    ast::Expression* parse_parenthesized();
    void parse_loop_head(ast::Loop& loop, bool is_for);
    ast::Expression* parse_loop_condition(ast::Loop& loop);
    bool at_label();
    std::span<ast::Statement*> take_list(uint32_t start);

    Arena& arena_;
    TokenCursor& tokens_;
    ExpressionParser& expressions_;
    DeclarationParser& declarations_;
    Vector<ast::Statement*> scratch_;
    bool has_labels_ = false;
};

}  // namespace mspglsl::parser
