// Applies operators and constructors to values that have been evaluated, in a function or at module scope.
#pragma once

#include "spirv/code/values.h"

namespace mspglsl::spirv {

class Operators {
public:
    Operators(Constants& constants, Code& code, Values& values) : constants_(constants), code_(code), values_(values) {}

    // Negate, Not or Complement.
    Id unary(ast::UnaryOperator op, Operand operand, Marks marks);
    // Not the comma. `&&` and `||` have had both sides evaluated.
    Id binary(ast::BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks);
    // Any but a sampler's constructor, from a value for each argument.
    Id construct(const ast::Construction& node, Words arguments);

private:
    Id simplified(ast::BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks) {
        return values_.simplifier() != nullptr ? values_.simplifier()->binary(op, type, left, right, marks) : no_id;
    }
    Id multiply(const ast::Type* type, Operand left, Operand right, Marks marks);
    Id by_columns(ast::BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks);
    Id by_components(ast::BinaryOperator op, const ast::Type* type, Operand left, Operand right, Marks marks);
    Id compare(ast::BinaryOperator op, const ast::Type* type, Id left, Id right);
    Id reduce(ast::BinaryOperator op, const ast::Type* type, Id bools);
    Id combine(ast::BinaryOperator op, Id so_far, Id next);
    Id concatenate(const ast::Construction& node, Words arguments);
    Id resize_matrix(const ast::Type* type, Operand source, Marks marks);

    Constants& constants_;
    Code& code_;
    Values& values_;
};

}  // namespace mspglsl::spirv
