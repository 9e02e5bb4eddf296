// Walks an expression: looks its names up, and hands each node to the rules for its kind.
#pragma once

#include <optional>

#include "sema/names/suggestions.h"
#include "sema/unit/context.h"

namespace mspglsl::sema {

class BuiltinVariables;
class Calls;
class TypeSpecifiers;

class Expressions {
public:
    Expressions(Context& context, TypeSpecifiers& types, Calls& calls, BuiltinVariables& builtin_variables)
        : context_(context),
          types_(types),
          calls_(calls),
          builtin_variables_(builtin_variables),
          chain_(context.arena) {}

    // Each returns the typed replacement of the node.
    ast::Expression* value(ast::Expression* node);
    // Like `value`, but nothing is noted as read: the caller may write to it instead.
    ast::Expression* place(ast::Expression* node);
    // Like `value`, in the places where glslc lets a shader read `writeonly` memory. That gets a warning.
    ast::Expression* lenient_value(ast::Expression* node);
    // A value, or a list whose values are resolved in place.
    ast::Expression* initializer(ast::Expression* node);

    // A constant integer from `least` to `most`. `what` starts the message if it is not.
    std::optional<uint32_t> constant_number(ast::Expression* node, std::string_view what, uint32_t least = 0,
                                            uint32_t most = INT32_MAX);

    // Says what the name may have been meant as, or which extension has it.
    void report_undeclared(Name name, Location location, Sought sought = Sought::Value);

private:
    ast::Expression* read_name(ast::Identifier& node);
    ast::Expression* read_operation(ast::Expression* node);
    ast::Expression* read(ast::Expression* resolved);
    ast::Expression* operand(ast::Expression* node);
    ast::Expression* operation(ast::Expression* node);
    ast::Expression* literal(ast::Constant& node);
    ast::Expression* rare_literal(ast::Constant& node);
    ast::Expression* identifier(ast::Identifier& node);
    // One that is no variable, or a built-in one on its first use.
    ast::Expression* other_name(ast::Identifier& node, const Symbol* symbol);
    ast::Expression* misplaced_list(const ast::Expression& node);
    ast::Expression* unary(ast::Unary& node);
    ast::Expression* dot(ast::DotSyntax& node);
    ast::Expression* binary(ast::Binary& last);
    ast::Expression* assignment(ast::Assignment& node);
    ast::Expression* conditional(ast::Conditional& node);
    ast::Expression* conditional_value(ast::Expression* node);
    ast::Expression* index(ast::Index& node);
    ast::Expression* call(ast::CallSyntax& node);

    Context& context_;
    TypeSpecifiers& types_;
    Calls& calls_;
    BuiltinVariables& builtin_variables_;
    Vector<ast::Binary*> chain_;
};

// Makes `node` a use of the variable, or gives the value of a constant.
ast::Expression* use_variable(Context& context, ast::Identifier& node, ast::Variable& variable);

}  // namespace mspglsl::sema
