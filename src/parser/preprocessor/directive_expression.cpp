#include "parser/preprocessor/directive_expression.h"

#include <algorithm>
#include <charconv>

#include "support/base/limits.h"

namespace mspglsl::parser {
namespace {

// 0 for a token that is no binary operator.
int precedence_of(TokenKind kind) {
    switch (kind) {
    case TokenKind::BarBar: return 1;
    case TokenKind::AndAnd: return 2;
    case TokenKind::Bar: return 3;
    case TokenKind::Caret: return 4;
    case TokenKind::Ampersand: return 5;
    case TokenKind::EqualEqual:
    case TokenKind::BangEqual: return 6;
    case TokenKind::Less:
    case TokenKind::Greater:
    case TokenKind::LessEqual:
    case TokenKind::GreaterEqual: return 7;
    case TokenKind::ShiftLeft:
    case TokenKind::ShiftRight: return 8;
    case TokenKind::Plus:
    case TokenKind::Minus: return 9;
    case TokenKind::Star:
    case TokenKind::Slash:
    case TokenKind::Percent: return 10;
    default: return 0;
    }
}

int64_t as_signed(uint64_t bits) { return static_cast<int64_t>(bits); }

uint64_t shift_right(uint64_t bits, uint64_t count, bool is_unsigned) {
    if (is_unsigned) return count < 64 ? bits >> count : 0;
    return static_cast<uint64_t>(as_signed(bits) >> std::min<uint64_t>(count, 63));
}

}  // namespace

std::optional<int64_t> DirectiveExpression::evaluate() {
    const Value value = binary(1, true);
    return failed_ ? std::nullopt : std::optional(as_signed(value.bits));
}

bool DirectiveExpression::expect_end(std::string_view directive) {
    if (peek().kind != TokenKind::End) {
        fail(peek(), "unexpected '{}' in #{}", spelling_of(peek(), workspace_.names), directive);
    }
    return !failed_;
}

// binary: unary (operator unary)*
DirectiveExpression::Value DirectiveExpression::binary(int lowest_precedence, bool live) {
    Value left = unary(live);
    while (!failed_ && precedence_of(peek().kind) >= lowest_precedence) {
        const Token& operation = take();
        const bool is_decided = operation.kind == (left.bits == 0 ? TokenKind::AndAnd : TokenKind::BarBar);
        const Value right = binary(precedence_of(operation.kind) + 1, live && !is_decided);
        left = apply(operation, left, right, live);
    }
    return left;
}

DirectiveExpression::Value DirectiveExpression::apply(const Token& operation, Value left, Value right, bool live) {
    const bool is_unsigned = left.is_unsigned || right.is_unsigned;
    const auto truth = [](bool holds) { return Value{holds ? 1U : 0U}; };
    const auto less = [&](Value one, Value other) {
        return is_unsigned ? one.bits < other.bits : as_signed(one.bits) < as_signed(other.bits);
    };
    switch (operation.kind) {
    case TokenKind::BarBar: return truth(left.bits != 0 || right.bits != 0);
    case TokenKind::AndAnd: return truth(left.bits != 0 && right.bits != 0);
    case TokenKind::Bar: return {left.bits | right.bits, is_unsigned};
    case TokenKind::Caret: return {left.bits ^ right.bits, is_unsigned};
    case TokenKind::Ampersand: return {left.bits & right.bits, is_unsigned};
    case TokenKind::EqualEqual: return truth(left.bits == right.bits);
    case TokenKind::BangEqual: return truth(left.bits != right.bits);
    case TokenKind::Less: return truth(less(left, right));
    case TokenKind::Greater: return truth(less(right, left));
    case TokenKind::LessEqual: return truth(!less(right, left));
    case TokenKind::GreaterEqual: return truth(!less(left, right));
    case TokenKind::ShiftLeft: return {right.bits < 64 ? left.bits << right.bits : 0, left.is_unsigned};
    case TokenKind::ShiftRight: return {shift_right(left.bits, right.bits, left.is_unsigned), left.is_unsigned};
    case TokenKind::Plus: return {left.bits + right.bits, is_unsigned};
    case TokenKind::Minus: return {left.bits - right.bits, is_unsigned};
    case TokenKind::Star: return {left.bits * right.bits, is_unsigned};
    default: return divide(operation, left, right, live);
    }
}

DirectiveExpression::Value DirectiveExpression::divide(const Token& operation, Value left, Value right, bool live) {
    if (right.bits == 0) return live ? fail(operation, "division by zero in a preprocessor expression") : Value{};
    const bool is_unsigned = left.is_unsigned || right.is_unsigned;
    uint64_t quotient = 0 - left.bits;  // by -1, which the processor may trap on
    if (is_unsigned) {
        quotient = left.bits / right.bits;
    } else if (as_signed(right.bits) != -1) {
        quotient = static_cast<uint64_t>(as_signed(left.bits) / as_signed(right.bits));
    }
    return {operation.kind == TokenKind::Slash ? quotient : left.bits - quotient * right.bits, is_unsigned};
}

// unary: number | identifier | ('+' | '-' | '~' | '!') unary | '(' binary ')'
DirectiveExpression::Value DirectiveExpression::unary(bool live) {
    const Token& token = take();
    switch (token.kind) {
    case TokenKind::Number: return number(token);
    case TokenKind::Identifier: return identifier(token, live);
    case TokenKind::Plus:
    case TokenKind::Minus:
    case TokenKind::Tilde:
    case TokenKind::Bang:
    case TokenKind::LeftParen: return nested(token, live);
    case TokenKind::End: return fail(token, "expected a value before the end of the line");
    default: return fail(token, "expected a value, not '{}'", spelling_of(token, workspace_.names));
    }
}

DirectiveExpression::Value DirectiveExpression::nested(const Token& opening, bool live) {
    if (depth_ == limits::nesting) {
        return fail(opening, "this preprocessor expression is nested more than {} deep", limits::nesting);
    }
    ++depth_;
    const Value value = opening.kind == TokenKind::LeftParen ? binary(1, live) : unary(live);
    --depth_;
    switch (opening.kind) {
    case TokenKind::Minus: return {0 - value.bits, value.is_unsigned};
    case TokenKind::Tilde: return {~value.bits, value.is_unsigned};
    case TokenKind::Bang: return {value.bits == 0 ? 1U : 0U};
    case TokenKind::LeftParen: expect_right_paren(); return value;
    default: return value;
    }
}

// identifier: 'defined' name | 'defined' '(' name ')' | a name that is no macro
DirectiveExpression::Value DirectiveExpression::identifier(const Token& name, bool live) {
    if (workspace_.names.text(name.name) != "defined") {
        if (peek().kind == TokenKind::LeftParen) return fail(name, "'{}' is not a macro with parameters", name.name);
        return es_ && live ? fail(name, "'{}' is not defined, and ESSL does not take it for 0", name.name) : Value{};
    }
    const bool has_parens = peek().kind == TokenKind::LeftParen;
    if (has_parens) take();
    const Token& operand = take();
    if (operand.kind != TokenKind::Identifier) return fail(operand, "expected a macro name after 'defined'");
    if (has_parens) expect_right_paren();
    return {macros_.find(operand.name) != nullptr ? 1U : 0U};
}

DirectiveExpression::Value DirectiveExpression::number(const Token& literal) {
    std::string_view text = workspace_.names.text(literal.name);
    int base = text.starts_with('0') ? 8 : 10;
    if (text.starts_with("0x") || text.starts_with("0X")) {
        base = 16;
        text.remove_prefix(2);
    }
    uint64_t bits = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), bits, base);
    if (problem == std::errc::result_out_of_range) return fail(literal, "'{}' does not fit in 64 bits", literal.name);
    std::string_view suffix = text.substr(static_cast<size_t>(end - text.data()));
    const bool is_unsigned = suffix.starts_with('u') || suffix.starts_with('U');
    if (is_unsigned) suffix.remove_prefix(1);
    if (problem != std::errc() || !(suffix.empty() || suffix == "l" || suffix == "L")) {
        return fail(literal, "the preprocessor takes integers only, and '{}' is not one", literal.name);
    }
    return {bits, is_unsigned || as_signed(bits) < 0};
}

void DirectiveExpression::expect_right_paren() {
    const Token& token = take();
    if (token.kind != TokenKind::RightParen) fail(token, "expected ')' in a preprocessor expression");
}

}  // namespace mspglsl::parser
