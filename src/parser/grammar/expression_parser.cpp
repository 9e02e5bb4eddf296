#include "parser/grammar/expression_parser.h"

#include <algorithm>
#include <optional>

#include "parser/grammar/declaration_parser.h"
#include "parser/lexer/short_names.h"

namespace mspglsl::parser {
namespace {

struct Infix {
    BinaryOperator op = BinaryOperator::None;
    int8_t precedence = 0;  // 0 if it is no binary operator
    bool assigns = false;
};

constexpr int shift_precedence = 9;

constexpr auto infix_operators = [] {
    using enum BinaryOperator;
    std::array<Infix, 64> table{};
    const auto binary = [&](TokenKind kind, BinaryOperator op, int8_t precedence) {
        table[static_cast<size_t>(kind)] = {op, precedence, false};
    };
    const auto assignment = [&](TokenKind kind, BinaryOperator op) {
        table[static_cast<size_t>(kind)] = {op, 0, true};
    };
    binary(TokenKind::BarBar, Or, 1);
    binary(TokenKind::CaretCaret, Xor, 2);
    binary(TokenKind::AndAnd, And, 3);
    binary(TokenKind::Bar, BitOr, 4);
    binary(TokenKind::Caret, BitXor, 5);
    binary(TokenKind::Ampersand, BitAnd, 6);
    binary(TokenKind::EqualEqual, Equal, 7);
    binary(TokenKind::BangEqual, NotEqual, 7);
    binary(TokenKind::Less, Less, 8);
    binary(TokenKind::Greater, Greater, 8);
    binary(TokenKind::LessEqual, LessEqual, 8);
    binary(TokenKind::GreaterEqual, GreaterEqual, 8);
    binary(TokenKind::ShiftLeft, ShiftLeft, shift_precedence);
    binary(TokenKind::ShiftRight, ShiftRight, shift_precedence);
    binary(TokenKind::Plus, Add, 10);
    binary(TokenKind::Minus, Subtract, 10);
    binary(TokenKind::Star, Multiply, 11);
    binary(TokenKind::Slash, Divide, 11);
    binary(TokenKind::Percent, Modulo, 11);
    assignment(TokenKind::Equal, None);
    assignment(TokenKind::PlusEqual, Add);
    assignment(TokenKind::MinusEqual, Subtract);
    assignment(TokenKind::StarEqual, Multiply);
    assignment(TokenKind::SlashEqual, Divide);
    assignment(TokenKind::PercentEqual, Modulo);
    assignment(TokenKind::ShiftLeftEqual, ShiftLeft);
    assignment(TokenKind::ShiftRightEqual, ShiftRight);
    assignment(TokenKind::AmpersandEqual, BitAnd);
    assignment(TokenKind::CaretEqual, BitXor);
    assignment(TokenKind::BarEqual, BitOr);
    return table;
}();

constexpr Flags<TokenKind, TokenKind::Ellipsis> postfix_tokens{
    TokenKind::Dot, TokenKind::LeftBracket, TokenKind::LeftParen, TokenKind::PlusPlus, TokenKind::MinusMinus};

Infix infix_of(const Token& token) { return infix_operators[static_cast<size_t>(token.kind)]; }

std::optional<UnaryOperator> prefix_of(TokenKind kind) {
    switch (kind) {
    case TokenKind::Plus: return UnaryOperator::Plus;
    case TokenKind::Minus: return UnaryOperator::Negate;
    case TokenKind::Bang: return UnaryOperator::Not;
    case TokenKind::Tilde: return UnaryOperator::Complement;
    case TokenKind::PlusPlus: return UnaryOperator::PreIncrement;
    case TokenKind::MinusMinus: return UnaryOperator::PreDecrement;
    default: return std::nullopt;
    }
}

}  // namespace

// expression: assignment {',' assignment}
Expression* ExpressionParser::parse_expression() {
    Expression* left = parse_assignment();
    while (tokens_.at(TokenKind::Comma)) {
        const Location location = tokens_.advance().location;
        left = arena_.make<ast::Binary>(location, BinaryOperator::Comma, left, parse_assignment());
    }
    return left;
}

// assignment: conditional [assignment_operator assignment]
Expression* ExpressionParser::parse_assignment() {
    Expression* target = parse_conditional();
    return infix_of(tokens_.peek()).assigns ? finish_assignment(target) : target;
}

Expression* ExpressionParser::finish_assignment(Expression* target) {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    const Token& sign = tokens_.advance();
    return arena_.make<ast::Assignment>(sign.location, infix_of(sign).op, target, parse_assignment());
}

// conditional: binary ['?' expression ':' assignment]
Expression* ExpressionParser::parse_conditional() {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    Expression* condition = parse_binary(1);
    return tokens_.at(TokenKind::Question) ? finish_conditional(condition) : condition;
}

Expression* ExpressionParser::finish_conditional(Expression* condition) {
    const Location location = tokens_.advance().location;
    Expression* if_true = parse_expression();
    tokens_.expect(TokenKind::Colon);
    return arena_.make<ast::Conditional>(location, condition, if_true, parse_assignment());
}

Expression* ExpressionParser::parse_shift() { return parse_binary(shift_precedence); }

// binary: unary {binary_operator unary}, grouped by precedence and to the left
inline Expression* ExpressionParser::parse_binary(int least_precedence) {
    Expression* left = parse_unary();
    return infix_of(tokens_.peek()).precedence >= least_precedence ? finish_binary(left, least_precedence) : left;
}

Expression* ExpressionParser::finish_binary(Expression* left, int least_precedence) {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    do {
        const Token& sign = tokens_.advance();
        const Infix infix = infix_of(sign);
        left = arena_.make<ast::Binary>(sign.location, infix.op, left, parse_binary(infix.precedence + 1));
    } while (infix_of(tokens_.peek()).precedence >= least_precedence);
    return left;
}

// unary: ('+' | '-' | '!' | '~' | '++' | '--') unary | (name ['(' arguments ')'] | number | primary) {postfix}
// Most operands are one token, and pass through no function but this one.
inline Expression* ExpressionParser::parse_unary() {
    const Token& token = tokens_.peek();
    Expression* operand = nullptr;
    if (tokens_.at_name()) {
        tokens_.advance();
        operand = tokens_.at(TokenKind::LeftParen) ? parse_call(token.name, token.location)
                                                   : arena_.make<ast::Identifier>(token.location, token.name);
    } else if (token.kind == TokenKind::Number) {
        operand = parse_number();
    } else if (const std::optional<UnaryOperator> op = prefix_of(token.kind)) {
        return parse_prefixed(*op);
    } else {
        operand = parse_primary();
    }
    return postfix_tokens.has(tokens_.peek().kind) ? parse_postfix(operand) : operand;
}

Expression* ExpressionParser::parse_prefixed(UnaryOperator op) {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    const Location location = tokens_.advance().location;
    return arena_.make<ast::Unary>(location, op, parse_unary());
}

// postfix: '[' [expression] ']' | '(' arguments ')' | '.' name ['(' ')'] | '++' | '--'
Expression* ExpressionParser::parse_postfix(Expression* operand) {
    for (TokenCursor::Nesting nesting(tokens_); postfix_tokens.has(tokens_.peek().kind); nesting.deepen()) {
        const Location location = tokens_.location();
        if (tokens_.at(TokenKind::Dot)) {
            operand = parse_dot(operand);
        } else if (tokens_.accept(TokenKind::LeftBracket)) {
            // `[]` can only be part of an array constructor; sema reports it elsewhere.
            Expression* index = tokens_.at(TokenKind::RightBracket) ? nullptr : parse_expression();
            tokens_.expect(TokenKind::RightBracket);
            operand = arena_.make<ast::Index>(location, operand, index);
        } else if (tokens_.at(TokenKind::LeftParen)) {
            operand = parse_constructor(as_array_type(operand));
        } else {
            const bool up = tokens_.advance().kind == TokenKind::PlusPlus;
            operand = arena_.make<ast::Unary>(
                location, up ? UnaryOperator::PostIncrement : UnaryOperator::PostDecrement, operand);
        }
    }
    return operand;
}

inline Expression* ExpressionParser::parse_dot(Expression* base) {
    tokens_.advance();
    const Token& name = tokens_.expect_name();
    const bool is_call = tokens_.accept(TokenKind::LeftParen);
    if (is_call) tokens_.expect(TokenKind::RightParen);
    return syntax_.make<ast::DotSyntax>(name.location, base, name.name, is_call);
}

// `T[2][]` reads as indexing until the '(' of its constructor.
ast::TypeSyntax* ExpressionParser::as_array_type(Expression* callee) {
    const uint32_t start = scratch_.size();
    while (auto* index = ast::try_as<ast::Index>(callee)) {
        scratch_.push_back(index->index);
        callee = index->base;
    }
    const auto* name = ast::try_as<ast::Identifier>(callee);
    if (name == nullptr) tokens_.fail("an operator");
    const ast::ArraySizes sizes = scratch_.take_from(start);
    std::reverse(sizes.begin(), sizes.end());
    const auto* parts = sizes.empty() ? nullptr : syntax_.make<ast::TypeParts>(ast::TypeParts::Form::Named, sizes);
    return syntax_.make<ast::TypeSyntax>(name->name, name->location, parts);
}

// A shader repeats a few numbers, so each spelling is read once.
inline Expression* ExpressionParser::parse_number() {
    const Token& token = tokens_.advance();
    const ast::Constant* known = numbers_[index_of(token.name)];
    auto* number = arena_.make<ast::Constant>(known != nullptr ? *known : *read_new_number(token));
    number->location = token.location;
    return number;
}

const ast::Constant* ExpressionParser::read_new_number(const Token& token) {
    Diagnostics& diagnostics = workspace_.diagnostics;
    const uint32_t errors_before = diagnostics.error_count();
    const auto* number =
        arena_.make<Number>(read_number(workspace_.names.text(token.name), token.location, diagnostics));
    ast::Constant* value = constant(number->scalar, &number->bits, token.location);
    if (number->scalar == ast::Scalar::Float32)
        value->origin = constant(ast::Scalar::Float64, &number->double_bits, token.location);
    if (diagnostics.error_count() == errors_before) numbers_[index_of(token.name)] = value;
    return value;
}

// primary: '(' expression ')' | string | 'true' | 'false' | type '(' arguments ')' | 'nonuniformEXT' '(' assignment ')'
Expression* ExpressionParser::parse_primary() {
    const Token& token = tokens_.peek();
    if (tokens_.accept(TokenKind::LeftParen)) {
        if (tokens_.has(ast::Extension::NV_explicit_typecast) && at_cast()) return parse_cast();
        Expression* inner = parse_expression();
        tokens_.expect(TokenKind::RightParen);
        return inner;
    }
    if (tokens_.accept(TokenKind::String)) {
        return arena_.make<ast::String>(token.location, read_string(workspace_.names.text(token.name), arena_));
    }
    switch (tokens_.keyword()) {
    case Keyword::Boolean:
        return constant(ast::Scalar::Bool, arena_.make<ast::Bits>(tokens_.advance_keyword().value), token.location);
    case Keyword::ParameterizedType:
    case Keyword::SpirvType: return parse_constructor(declarations_.parse_type());
    case Keyword::NonUniform: {
        tokens_.advance_keyword();
        tokens_.expect(TokenKind::LeftParen);
        Expression* operand = parse_assignment();
        tokens_.expect(TokenKind::RightParen);
        return arena_.make<ast::Unary>(token.location, UnaryOperator::NonUniform, operand);
    }
    default: tokens_.fail("an expression");
    }
}

bool ExpressionParser::at_cast() const {
    if (!tokens_.at_name() || !tokens_.at_type_name()) return false;
    size_t ahead = 1;
    for (int depth = 0; depth > 0 || tokens_.peek(ahead).kind == TokenKind::LeftBracket; ++ahead) {
        const TokenKind kind = tokens_.peek(ahead).kind;
        if (kind == TokenKind::End) return false;
        depth += (kind == TokenKind::LeftBracket ? 1 : 0) - (kind == TokenKind::RightBracket ? 1 : 0);
    }
    return tokens_.peek(ahead).kind == TokenKind::RightParen;
}

// cast: '(' type ')' unary
Expression* ExpressionParser::parse_cast() {
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    ast::TypeSyntax* type = declarations_.parse_type();
    tokens_.expect(TokenKind::RightParen);
    return syntax_.make<ast::CallSyntax>(type->location, Name::None, type, arena_.list({parse_unary()}));
}

// arguments: ['void' | assignment {',' assignment}]
Expression* ExpressionParser::parse_call(Name name, Location location, ast::TypeSyntax* constructed) {
    tokens_.expect(TokenKind::LeftParen);
    declarations_.accept_lone_void();
    return syntax_.make<ast::CallSyntax>(location, name, constructed, parse_list(TokenKind::RightParen));
}

Expression* ExpressionParser::parse_constructor(ast::TypeSyntax* type) {
    return parse_call(type->name, type->location, type->parts != nullptr ? type : nullptr);
}

std::span<Expression*> ExpressionParser::parse_list(TokenKind close) {
    if (tokens_.accept(close)) return {};
    const uint32_t start = scratch_.size();
    do {
        Expression* item = parse_assignment();
        scratch_.push_back(item);
    } while (tokens_.accept(TokenKind::Comma));
    tokens_.expect(close);
    return scratch_.take_from(start);
}

// initializer: assignment | '{' [initializer {',' initializer} [',']] '}'
Expression* ExpressionParser::parse_initializer() {
    if (!tokens_.at(TokenKind::LeftBrace)) return parse_assignment();
    TokenCursor::Nesting nesting(tokens_);
    nesting.deepen();
    const Location location = tokens_.advance().location;
    const uint32_t start = scratch_.size();
    while (!tokens_.at(TokenKind::RightBrace)) {
        Expression* item = parse_initializer();
        scratch_.push_back(item);
        if (!tokens_.accept(TokenKind::Comma)) break;
    }
    tokens_.expect(TokenKind::RightBrace);
    return arena_.make<ast::ListSyntax>(location, scratch_.take_from(start));
}

// array_sizes: {'[' [conditional] ']'}
ast::ArraySizes ExpressionParser::parse_array_sizes() {
    if (!tokens_.at(TokenKind::LeftBracket)) return {};
    const uint32_t start = scratch_.size();
    while (tokens_.accept(TokenKind::LeftBracket)) {
        Expression* size = tokens_.at(TokenKind::RightBracket) ? nullptr : parse_conditional();
        scratch_.push_back(size);
        tokens_.expect(TokenKind::RightBracket);
    }
    return scratch_.take_from(start);
}

inline ast::Constant* ExpressionParser::constant(ast::Scalar scalar, const ast::Bits* bits, Location location) {
    auto* node = arena_.make<ast::Constant>(location, bits);
    node->type = ast::basic_type(scalar);
    node->constness = ast::Constness::Constant;
    return node;
}

}  // namespace mspglsl::parser
