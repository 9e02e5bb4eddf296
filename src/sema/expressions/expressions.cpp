#include "sema/expressions/expressions.h"

#include "builtins/rows/lookup.h"
#include "sema/calls/calls.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/operations/access.h"
#include "sema/operations/constructors.h"
#include "sema/operations/operators.h"
#include "sema/operations/places.h"
#include "sema/relaxed/relaxed_rules.h"
#include "sema/specifiers/type_specifiers.h"

namespace mspglsl::sema {

using ast::Expression;
using Kind = ast::ExpressionKind;

namespace {

Expression* refer(ast::Identifier& node, ast::Variable& variable) {
    node.variable = &variable;
    node.type = variable.type;
    node.precision = variable.qualifiers.precision;
    if (variable.qualifiers.has(ast::Qualifier::NonUniform)) node.traits |= ast::Trait::NonUniform;
    return &node;
}

[[gnu::noinline]] Expression* use_constant(Context& context, ast::Identifier& node, ast::Variable& variable) {
    const auto* known = ast::try_as<ast::Constant>(variable.initializer);
    if (known == nullptr || variable.layout().constant_id != ast::unset) {
        node.constness = ast::Constness::Specialization;
        return refer(node, variable);
    }
    ast::Constant* value = context.constant(variable.type, known->bits, node.location);
    value->precision = variable.qualifiers.precision;
    return value;
}

// For an element or a member.
Expression* narrowed(Context& context, Expression* part) {
    return context.relaxed != nullptr ? context.relaxed->structs.narrow(part) : part;
}

}  // namespace

Expression* use_variable(Context& context, ast::Identifier& node, ast::Variable& variable) {
    if (variable.type->is_error()) return context.error_expression(node.location);
    return variable.storage == ast::Storage::Constant ? use_constant(context, node, variable) : refer(node, variable);
}

// Most operands are leaves, which are told apart here at less cost than by a switch.
[[gnu::always_inline]] inline Expression* Expressions::operand(Expression* node) {
    if (node->kind == Kind::Identifier) return identifier(ast::as<ast::Identifier>(*node));
    return node->kind == Kind::Constant ? literal(ast::as<ast::Constant>(*node)) : operation(node);
}

// This and `operation` only dispatch. Their callees are not inlined, so that they need to save no registers.
Expression* Expressions::value(Expression* node) {
    if (node->kind == Kind::Constant) return literal(ast::as<ast::Constant>(*node));
    return node->kind == Kind::Identifier ? read_name(ast::as<ast::Identifier>(*node)) : read_operation(node);
}

[[gnu::always_inline]] inline Expression* Expressions::read(Expression* resolved) {
    return note_read(context_, context_.relaxed != nullptr ? context_.relaxed->structs.data_of(resolved) : resolved);
}

[[gnu::noinline]] Expression* Expressions::read_name(ast::Identifier& node) { return read(identifier(node)); }

[[gnu::noinline]] Expression* Expressions::read_operation(Expression* node) { return read(operation(node)); }

Expression* Expressions::place(Expression* node) { return operand(node); }

Expression* Expressions::lenient_value(Expression* node) {
    Expression* resolved = operand(node);
    if (ast::base_of(*resolved) != nullptr) overlook_write_only(context_, *resolved);
    return read(resolved);
}

Expression* Expressions::operation(Expression* node) {
    switch (node->kind) {
    case Kind::Binary: return binary(ast::as<ast::Binary>(*node));
    case Kind::Assignment: return assignment(ast::as<ast::Assignment>(*node));
    case Kind::Conditional: return conditional(ast::as<ast::Conditional>(*node));
    case Kind::Index: return index(ast::as<ast::Index>(*node));
    case Kind::CallSyntax: return call(ast::as<ast::CallSyntax>(*node));
    case Kind::String: node->type = &ast::string_type; return node;
    case Kind::Unary: return unary(ast::as<ast::Unary>(*node));
    case Kind::DotSyntax: return dot(ast::as<ast::DotSyntax>(*node));
    default: return misplaced_list(*node);
    }
}

[[gnu::noinline]] Expression* Expressions::misplaced_list(const Expression& node) {
    context_.diagnostics.error(node.location, "a list cannot stand here");
    return context_.error_expression(node.location);
}

[[gnu::noinline]] Expression* Expressions::unary(ast::Unary& node) {
    node.operand = value(node.operand);
    return type_unary(context_, node);
}

[[gnu::noinline]] Expression* Expressions::dot(ast::DotSyntax& node) {
    node.base = operand(node.base);
    return narrowed(context_, type_dot(context_, node));
}

Expression* Expressions::initializer(Expression* node) {
    const auto* list = ast::try_as<ast::ListSyntax>(node);
    if (list == nullptr) return value(node);
    for (Expression*& item : list->items) item = initializer(item);
    return node;
}

inline Expression* Expressions::literal(ast::Constant& node) {
    constexpr ast::Bits float_infinity = 0x7f800000;
    return width_of(node.type->scalar) == 32 && node.at(0) != float_infinity ? &node : rare_literal(node);
}

[[gnu::noinline]] Expression* Expressions::rare_literal(ast::Constant& node) {
    const builtins::Availability& availability = builtins::scalar_row(node.type->scalar).availability;
    if (!availability.allows(context_.dialect)) {
        context_.diagnostics.error(node.location, "a literal of type '{}' {}", *node.type,
                                   availability.explain(context_.dialect));
    }
    context_.non_finite_constants.note(node);
    return &node;
}

[[gnu::flatten]] inline Expression* Expressions::identifier(ast::Identifier& node) {
    const Symbol* symbol = context_.scopes.find(node.name);
    const bool is_variable = symbol != nullptr && symbol->kind == Symbol::Kind::Variable;
    return is_variable ? use_variable(context_, node, *symbol->variable) : other_name(node, symbol);
}

[[gnu::noinline]] Expression* Expressions::other_name(ast::Identifier& node, const Symbol* symbol) {
    if (symbol == nullptr) {
        if (Expression* derived = builtin_variables_.derived_value(node.name, node.location)) return derived;
        symbol = builtin_variables_.declare(node.name);
    }
    if (symbol == nullptr) {
        report_undeclared(node.name, node.location);
        return context_.error_expression(node.location);
    }
    switch (symbol->kind) {
    case Symbol::Kind::Variable: return use_variable(context_, node, *symbol->variable);
    case Symbol::Kind::BlockMember:
        return make_field(context_, use_variable(context_, node, *symbol->variable), symbol->member, node.location);
    default:
        context_.diagnostics.error(node.location, "'{}' is {}, not a value", node.name,
                                   symbol->kind == Symbol::Kind::Type        ? "a type"
                                   : symbol->kind == Symbol::Kind::Functions ? "a function"
                                                                             : "the name of a block");
        return context_.error_expression(node.location);
    }
}

void Expressions::report_undeclared(Name name, Location location, Sought sought) {
    Scopes& scopes = context_.scopes;
    if (scopes.is_silenced(name)) return;
    scopes.silence(name);
    if (builtin_variables_.report_unavailable(name, location)) return;
    const Spelling& spelling = context_.names.spelling(name);
    if (const builtins::KeywordRow* keyword = builtins::find_keyword(spelling);
        keyword != nullptr && keyword->keyword != builtins::Keyword::Reserved) {
        context_.report_unavailable(keyword->availability, location, spelling.text());
    } else if (const builtins::TypeRow* type = scopes.builtin_type(name)) {
        if (context_.require(type->availability, location, spelling.text())) {
            context_.diagnostics.error(location, "'{}' is a type: a constructor needs its arguments", name);
        }
    } else {
        report_unknown_name(context_, name, location, sought);
    }
}

[[gnu::noinline]] Expression* Expressions::binary(ast::Binary& last) {
    const uint32_t start = chain_.size();
    for (ast::Binary* link = &last; link != nullptr; link = ast::try_as<ast::Binary>(link->left))
        chain_.push_back(link);
    Expression* result = value(chain_.back()->left);
    while (chain_.size() > start) {
        ast::Binary& link = *chain_.pop_back();
        const bool may_be_skipped = link.op == ast::BinaryOperator::And || link.op == ast::BinaryOperator::Or;
        link.left = result;
        link.right = may_be_skipped ? conditional_value(link.right) : value(link.right);
        result = type_binary(context_, link);
    }
    return result;
}

[[gnu::noinline]] Expression* Expressions::assignment(ast::Assignment& node) {
    node.target = node.op == ast::BinaryOperator::None ? place(node.target) : lenient_value(node.target);
    node.value = value(node.value);
    return type_assignment(context_, node);
}

Expression* Expressions::conditional_value(Expression* node) {
    ++context_.control_flow_depth;
    Expression* result = value(node);
    --context_.control_flow_depth;
    return result;
}

[[gnu::noinline]] Expression* Expressions::conditional(ast::Conditional& node) {
    node.condition = value(node.condition);
    node.if_true = conditional_value(node.if_true);
    node.if_false = conditional_value(node.if_false);
    return type_conditional(context_, node);
}

[[gnu::noinline]] Expression* Expressions::index(ast::Index& node) {
    node.base = place(node.base);
    if (node.index == nullptr) {
        context_.diagnostics.error(node.location, "expected an index between the brackets");
        return context_.error_expression(node.location);
    }
    node.index = value(node.index);
    // No sampler is bound, and so it does not matter which.
    if (context_.dialect.target.combines_samplers && node.base->type->innermost()->is(ast::TypeKind::Sampler) &&
        node.index->type->is_integer_scalar() && !node.index->has_effects()) {
        node.index = context_.scalar_constant(ast::Scalar::Int32, 0, node.index->location);
    }
    return narrowed(context_, type_index(context_, node));
}

[[gnu::noinline]] Expression* Expressions::call(ast::CallSyntax& node) {
    const auto is_removed_function = [&] {
        return calls_.builtin_calls().report_if_removed(context_.names.text(node.name), node.location);
    };
    const ast::Type* type =
        node.constructed != nullptr ? types_.resolve(*node.constructed) : types_.find(node.name, node.location);
    if (type != nullptr) {
        if (type->is(ast::TypeKind::Image) && is_removed_function()) return context_.error_expression(node.location);
        for (Expression*& argument : node.arguments) argument = value(argument);
        return construct(context_, type, node.arguments, node.location);
    }
    for (Expression*& argument : node.arguments) argument = operand(argument);
    if (context_.relaxed != nullptr) node.arguments = context_.relaxed->structs.split_arguments(node.arguments);
    if (Expression* result = calls_.resolve(node.name, node.arguments, node.location)) return result;
    if (!is_removed_function()) report_undeclared(node.name, node.location, Sought::Function);
    return context_.error_expression(node.location);
}

std::optional<uint32_t> Expressions::constant_number(Expression* node, std::string_view what, uint32_t least,
                                                     uint32_t most) {
    const Expression* number = value(node);
    if (number->type->is_error()) return std::nullopt;
    const auto* constant = ast::try_as<ast::Constant>(number);
    if (constant == nullptr || !number->type->is_integer_scalar()) {
        context_.diagnostics.error(number->location, "'{}' must be a constant integer", what);
    } else if (static_cast<int64_t>(constant->at(0)) < int64_t{least}) {
        context_.diagnostics.error(number->location, "'{}' must be at least {}", what, least);
    } else if (constant->at(0) > most) {
        context_.diagnostics.error(number->location, "'{}' must be at most {}", what, most);
    } else {
        return static_cast<uint32_t>(constant->at(0));
    }
    return std::nullopt;
}

}  // namespace mspglsl::sema
