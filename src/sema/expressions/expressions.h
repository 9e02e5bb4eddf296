// Walks an expression: looks its names up, and hands each node to the rules for its kind.
#pragma once

#include <optional>

#include "ast/tree/syntax.h"
#include "sema/constants/folding.h"
#include "sema/operations/places.h"
#include "sema/state/unit_state.h"
#include "sema/wording/suggestions.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::sema {

class BuiltinVariables;
class Calls;
class RelaxedRules;

// Expressions hold types, as in `float[2](a, b)`, and types hold expressions. This is the way back up.
class TypeResolver {
public:
    virtual const ast::Type* resolve(const ast::TypeSyntax& syntax) = 0;

protected:
    ~TypeResolver() = default;
};

class Expressions {
public:
    Expressions(UnitState& unit, TypeResolver& types, Calls& calls, BuiltinVariables& builtin_variables,
                RelaxedRules* relaxed)
        : unit_(unit),
          types_(types),
          calls_(calls),
          builtin_variables_(builtin_variables),
          relaxed_(relaxed),
          chain_(unit.arena) {}

    // Each returns the typed replacement of the node.
    ast::Expression* value(ast::Expression* node, WriteOnlyRead rule = WriteOnlyRead::Overlooked);
    // Like `value`, but nothing is noted as read: the caller may write to it instead.
    ast::Expression* place(ast::Expression* node);
    // For one whose value nothing takes.
    ast::Expression* discarded(ast::Expression* node);
    // A value, or a list whose values are resolved in place.
    ast::Expression* initializer(ast::Expression* node);

    // A constant integer from `least` to `most`. `what` starts the message if it is not.
    std::optional<uint32_t> constant_number(ast::Expression* node, std::string_view what, uint32_t least = 0,
                                            uint32_t most = INT32_MAX) {
        return number_in(unit_, value(node), what, least, most);
    }

    // Null if the name is not that of a type here.
    MSPGLSL_INLINED const ast::Type* find_type(Name name, Location location) {
        if (const ast::Type* plain = unit_.scopes.plain_type(name)) return plain;
        return is_type(name) ? named_type(name, location) : nullptr;
    }
    // Reports it if the name is not that of a type here.
    const ast::Type* named_type(Name name, Location location);
    // Says what the name may have been meant as, or which extension has it.
    void report_undeclared(Name name, Location location, Sought sought = Sought::Value);

private:
    const ast::Type* constructed_type(const ast::CallSyntax& node);
    MSPGLSL_INLINED bool is_type(Name name) {
        if (const Symbol* symbol = unit_.scopes.find(name)) return symbol->kind == Symbol::Kind::Type;
        const builtins::TypeRow* row = unit_.scopes.builtin_type(name);
        return row != nullptr && row->availability.apis.has(unit_.dialect.target.api);
    }
    ast::Expression* read_name(ast::Identifier& node);
    ast::Expression* read_operation(ast::Expression* node, WriteOnlyRead rule);
    ast::Expression* read(ast::Expression* resolved, WriteOnlyRead rule);
    ast::Expression* narrowed(ast::Expression* part);
    ast::Expression* operand(ast::Expression* node);
    ast::Expression* operation(ast::Expression* node);
    ast::Expression* literal(ast::Constant& node);
    ast::Expression* checked_literal(ast::Constant& node);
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
    const ast::Type* declare_struct(Name name, const builtins::StructRow& row);
    bool takes_function(Name callee);
    ast::Expression* function_or_operand(ast::Expression* node);
    ast::Expression* call(ast::CallSyntax& node);

    UnitState& unit_;
    TypeResolver& types_;
    Calls& calls_;
    BuiltinVariables& builtin_variables_;
    RelaxedRules* relaxed_;
    Vector<ast::Binary*> chain_;
};

}  // namespace mspglsl::sema
