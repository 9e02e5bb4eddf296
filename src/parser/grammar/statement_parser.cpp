#include "parser/grammar/statement_parser.h"

#include "parser/grammar/declaration_parser.h"
#include "parser/grammar/expression_parser.h"
#include "parser/lexer/short_names.h"

namespace mspglsl::parser {
namespace {

constexpr builtins::Availability labels_and_gotos = builtins::with(ast::Extension::MSP_goto);

}  // namespace

ast::Block* StatementParser::parse_block() {
    const Location location = tokens_.location();
    const std::span<Statement*> statements = parse_braced_statements();
    return arena_.make<ast::Block>(location, statements, tokens_.previous_location());
}

// block: '{' {statement} '}'
std::span<Statement*> StatementParser::parse_braced_statements() {
    tokens_.expect(TokenKind::LeftBrace);
    const uint32_t scope = tokens_.open_scope();
    const uint32_t start = scratch_.size();
    while (!tokens_.accept(TokenKind::RightBrace)) {
        if (tokens_.at(TokenKind::End)) tokens_.fail("'}'");
        tokens_.apply_extensions();
        const Token& first = tokens_.peek();
        const uint32_t count = scratch_.size();
        try {
            Statement* statement = parse_statement();
            scratch_.push_back(statement);
        } catch (const SyntaxError&) {
            if (tokens_.at(TokenKind::End)) throw;
            scratch_.truncate(count);
            scratch_.push_back(arena_.make<ast::Declare>(first.location, tokens_.recover(first, false)));
        }
    }
    tokens_.close_scope(scope);
    return take_list(start);
}

// Also tells each label in it which statement it labels.
std::span<Statement*> StatementParser::take_list(uint32_t start) {
    const std::span<Statement*> list = scratch_.take_from(start);
    if (!has_labels_) return list;
    Statement* next = nullptr;
    for (size_t index = list.size(); index-- > 0;) {
        if (auto* label = ast::try_as<ast::Label>(list[index])) {
            label->labelled = next;
        } else if (list[index]->kind != ast::StatementKind::Case) {
            next = list[index];
        }
    }
    return list;
}

bool StatementParser::at_label() { return tokens_.at_name() && tokens_.peek(1).kind == TokenKind::Colon; }

// body: {label | case} statement
Statement* StatementParser::parse_body() {
    const Location location = tokens_.location();
    const uint32_t start = scratch_.size();
    for (;;) {
        const uint32_t scope = tokens_.open_scope();
        Statement* statement = parse_statement();
        tokens_.close_scope(scope);
        const bool is_label =
            statement->kind == ast::StatementKind::Label || statement->kind == ast::StatementKind::Case;
        if (!is_label && scratch_.size() == start) return statement;
        scratch_.push_back(statement);
        if (!is_label) return arena_.make<ast::Block>(location, take_list(start));
    }
}

Statement* StatementParser::parse_statement() {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    if (tokens_.at(TokenKind::LeftBrace)) return parse_block();
    if (tokens_.at(TokenKind::LeftBracket)) return parse_hinted();
    switch (tokens_.keyword()) {
    case Keyword::If: return parse_if(nullptr);
    case Keyword::Switch: return parse_switch(nullptr);
    case Keyword::For:
    case Keyword::While: return parse_loop(nullptr);
    case Keyword::Do: return parse_do(nullptr);
    case Keyword::Case:
    case Keyword::Default: return parse_case();
    case Keyword::Jump: return parse_jump();
    case Keyword::Return: return parse_return();
    case Keyword::Goto:
        tokens_.require(labels_and_gotos, "'goto'");
        return parse_goto(tokens_.advance().location, ast::Goto::Form::Goto);
    default: return at_label() ? parse_label() : parse_simple();
    }
}

// hinted: attributes (if | switch | for | while | do)
Statement* StatementParser::parse_hinted() {
    auto* hints = arena_.make<ast::Hints>();
    hints->attributes = declarations_.parse_attributes();
    switch (tokens_.keyword()) {
    case Keyword::If: return parse_if(hints);
    case Keyword::Switch: return parse_switch(hints);
    case Keyword::For:
    case Keyword::While: return parse_loop(hints);
    case Keyword::Do: return parse_do(hints);
    default: tokens_.fail("'if', 'switch' or a loop after the attributes");
    }
}

// simple: declaration | [expression] ';'
Statement* StatementParser::parse_simple() {
    const Token& first = tokens_.peek();
    const Location location = first.location;
    if (tokens_.accept(TokenKind::Semicolon)) return arena_.make<ast::Block>(location, std::span<Statement*>());
    if (declarations_.at_declaration()) {
        ast::Declaration* declaration = declarations_.parse_declaration();
        // Only the head of a function ends otherwise.
        if (declaration->function != nullptr && tokens_.at(TokenKind::LeftBrace)) tokens_.fail_nested_function(first);
        return arena_.make<ast::Declare>(location, declaration);
    }
    ast::Expression* expression = expressions_.parse_expression();
    tokens_.expect_semicolon();
    return arena_.make<ast::Evaluate>(location, expression);
}

// An error in a condition does not hide those in the body.
ast::Expression* StatementParser::parse_parenthesized() {
    const Token& open = tokens_.expect(TokenKind::LeftParen);
    try {
        ast::Expression* expression = expressions_.parse_expression();
        tokens_.expect(TokenKind::RightParen);
        return expression;
    } catch (const SyntaxError&) {
        auto* broken = arena_.make<ast::Constant>(tokens_.recover_parentheses(open)->location);
        broken->type = &ast::error_type;
        return broken;
    }
}

// if: 'if' '(' expression ')' statement ['else' statement]
Statement* StatementParser::parse_if(ast::Hints* hints) {
    Statement* first = nullptr;
    for (Statement** link = &first;; hints = nullptr) {
        const Location location = tokens_.advance().location;
        ast::Expression* condition = parse_parenthesized();
        auto* node = arena_.make<ast::If>(location, condition, parse_body(), nullptr, hints);
        *link = node;
        link = &node->else_branch;
        if (tokens_.keyword() != Keyword::Else) return first;
        tokens_.advance();
        if (tokens_.keyword() != Keyword::If) {
            *link = parse_body();
            return first;
        }
    }
}

// switch: 'switch' '(' expression ')' block
Statement* StatementParser::parse_switch(ast::Hints* hints) {
    const Location location = tokens_.advance().location;
    ast::Expression* selector = parse_parenthesized();
    return arena_.make<ast::Switch>(location, selector, parse_braced_statements(), hints);
}

// case: ('case' expression | 'default') ':'
Statement* StatementParser::parse_case() {
    const Location location = tokens_.location();
    const bool is_default = tokens_.advance_keyword().keyword == Keyword::Default;
    ast::Expression* value = is_default ? nullptr : expressions_.parse_expression();
    tokens_.expect(TokenKind::Colon);
    return arena_.make<ast::Case>(location, value);
}

// condition: expression | qualifiers type name '=' initializer
// The second is taken apart into a declaration, which is left on the scratch stack, and the declared name.
ast::Expression* StatementParser::parse_loop_condition(ast::Loop& loop) {
    if (!declarations_.at_declaration()) return expressions_.parse_expression();
    loop.declares_in_condition = true;
    ast::Declaration* declaration = declarations_.parse_condition();
    scratch_.push_back(arena_.make<ast::Declare>(declaration->location, declaration));
    const ast::Declarator& declarator = declaration->declarators.front();
    return arena_.make<ast::Identifier>(declarator.location, declarator.name);
}

// for_head: '(' simple [condition] ';' [expression] ')'
// while_head: '(' condition ')'
void StatementParser::parse_loop_head(ast::Loop& loop, bool is_for) {
    const Token& open = tokens_.expect(TokenKind::LeftParen);
    const uint32_t start = scratch_.size();
    try {
        if (is_for) {
            Statement* initializer = parse_simple();
            scratch_.push_back(initializer);
        }
        if (!is_for || !tokens_.at(TokenKind::Semicolon)) loop.condition = parse_loop_condition(loop);
        if (is_for) tokens_.expect(TokenKind::Semicolon);
        if (is_for && !tokens_.at(TokenKind::RightParen)) loop.step = expressions_.parse_expression();
        tokens_.expect(TokenKind::RightParen);
    } catch (const SyntaxError&) {
        scratch_.truncate(start);
        scratch_.push_back(arena_.make<ast::Declare>(open.location, tokens_.recover_parentheses(open)));
        loop.declares_in_condition = false;
        loop.condition = loop.step = nullptr;
    }
    loop.initializers = scratch_.take_from(start);
}

// loop: ('for' for_head | 'while' while_head) statement
Statement* StatementParser::parse_loop(ast::Hints* hints) {
    const bool is_for = tokens_.keyword() == Keyword::For;
    auto* loop = arena_.make<ast::Loop>(tokens_.advance().location);
    loop->hints = hints;
    const uint32_t scope = tokens_.open_scope();
    parse_loop_head(*loop, is_for);
    loop->body = parse_body();
    tokens_.close_scope(scope);
    return loop;
}

// do: 'do' statement 'while' '(' expression ')' ';'
Statement* StatementParser::parse_do(ast::Hints* hints) {
    auto* loop = arena_.make<ast::Loop>(tokens_.advance().location, false);
    loop->hints = hints;
    loop->body = parse_body();
    if (tokens_.keyword() != Keyword::While) tokens_.fail("'while'");
    tokens_.advance();
    loop->condition = parse_parenthesized();
    tokens_.expect_semicolon();
    return loop;
}

// jump: ('break' | 'continue' | 'discard' | ...) ';' | ('break' | 'continue') name ';'
Statement* StatementParser::parse_jump() {
    const Location location = tokens_.location();
    const builtins::JumpRow& row = builtins::jump_row(tokens_.advance_keyword().value);
    const ast::JumpKind kind = row.kind;
    const bool is_break = kind == ast::JumpKind::Break;
    if ((is_break || kind == ast::JumpKind::Continue) && tokens_.at_name() &&
        tokens_.peek(1).kind == TokenKind::Semicolon) {
        tokens_.require(labels_and_gotos, is_break ? "a label after 'break'" : "a label after 'continue'");
        return parse_goto(location, is_break ? ast::Goto::Form::Break : ast::Goto::Form::Continue);
    }
    tokens_.expect_semicolon();
    return arena_.make<ast::Jump>(location, kind, &row);
}

// label: name ':'
Statement* StatementParser::parse_label() {
    tokens_.require(labels_and_gotos, "a label");
    has_labels_ = true;
    const Token& name = tokens_.advance();
    tokens_.advance();
    return arena_.make<ast::Label>(name.location, name.name);
}

// goto: ('goto' | 'break' | 'continue') name ';'
// The keyword has been passed.
Statement* StatementParser::parse_goto(Location location, ast::Goto::Form form) {
    const Name name = tokens_.expect_name().name;
    tokens_.expect_semicolon();
    return arena_.make<ast::Goto>(location, form, name);
}

// return: 'return' [expression] ';'
Statement* StatementParser::parse_return() {
    const Location location = tokens_.advance().location;
    ast::Expression* value = tokens_.at(TokenKind::Semicolon) ? nullptr : expressions_.parse_expression();
    tokens_.expect_semicolon();
    return arena_.make<ast::Return>(location, value);
}

}  // namespace mspglsl::parser
