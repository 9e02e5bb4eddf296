// Evaluates the integer expressions of `#if` and `#line`, in 64 bits as the C++ preprocessor does.
#pragma once

#include <optional>
#include <span>

#include "parser/macros/macro_table.h"

namespace mspglsl::parser {

class DirectiveExpression {
public:
    // `tokens` are expanded, and the last is an End.
    DirectiveExpression(Workspace& workspace, MacroTable& macros, bool es, std::span<const Token> tokens)
        : workspace_(workspace), macros_(macros), es_(es), next_(tokens.data()) {}

    // Takes one expression. Nothing after an error.
    std::optional<int64_t> evaluate();

    [[nodiscard]] const Token& peek() const { return *next_; }
    const Token& take() { return next_->kind == TokenKind::End ? *next_ : *next_++; }
    // False, with an error, if tokens are left.
    bool expect_end(std::string_view directive);

private:
    struct Value {
        uint64_t bits = 0;
        bool is_unsigned = false;
    };

    // An operand that `&&` or `||` passes over is not `live`: its value can cause no error.
    Value binary(int lowest_precedence, bool live);
    Value apply(const Token& operation, Value left, Value right, bool live);
    Value divide(const Token& operation, Value left, Value right, bool live);
    Value unary(bool live);
    Value nested(const Token& opening, bool live);
    Value identifier(const Token& name, bool live);
    Value number(const Token& literal);
    void expect_right_paren();

    // Reports only the first error of an expression.
    template <class... Arguments>
    Value fail(const Token& token, MessageFormat<sizeof...(Arguments)> format, const Arguments&... arguments) {
        if (!std::exchange(failed_, true)) workspace_.diagnostics.error(token.location, format, arguments...);
        return {};
    }

    Workspace& workspace_;
    MacroTable& macros_;
    bool es_;
    bool failed_ = false;
    uint32_t depth_ = 0;
    const Token* next_;
};

}  // namespace mspglsl::parser
