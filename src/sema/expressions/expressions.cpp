#include "sema/expressions/expressions.h"

#include "builtins/rows/lookup.h"
#include "sema/calls/calls.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/expressions/fixed_function_state.h"
#include "sema/names/short_names.h"
#include "sema/operations/access.h"
#include "sema/operations/constructors.h"
#include "sema/operations/operators.h"
#include "sema/operations/places.h"
#include "sema/relaxed/relaxed_rules.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::sema {

// For an element or a member.
inline Expression* Expressions::narrowed(Expression* part) {
    return relaxed_ != nullptr ? relaxed_->narrow(part) : part;
}

// Most operands are leaves, which are told apart here at less cost than by a switch.
MSPGLSL_INLINED inline Expression* Expressions::operand(Expression* node) {
    if (node->kind == ExpressionKind::Identifier) return identifier(ast::as<ast::Identifier>(*node));
    return node->kind == ExpressionKind::Constant ? literal(ast::as<ast::Constant>(*node)) : operation(node);
}

// This and `operation` only dispatch. Their callees are not inlined, so that they need to save no registers.
Expression* Expressions::value(Expression* node, WriteOnlyRead rule) {
    if (node->kind == ExpressionKind::Constant) return literal(ast::as<ast::Constant>(*node));
    return node->kind == ExpressionKind::Identifier ? read_name(ast::as<ast::Identifier>(*node))
                                                    : read_operation(node, rule);
}

MSPGLSL_INLINED inline Expression* Expressions::read(Expression* resolved, WriteOnlyRead rule) {
    return note_read(unit_, relaxed_ != nullptr ? relaxed_->data_of(resolved) : resolved, rule);
}

MSPGLSL_OUTLINED Expression* Expressions::read_name(ast::Identifier& node) {
    return read(identifier(node), WriteOnlyRead::Refused);
}

MSPGLSL_OUTLINED Expression* Expressions::read_operation(Expression* node, WriteOnlyRead rule) {
    return read(operation(node), rule);
}

Expression* Expressions::place(Expression* node) { return operand(node); }

// A bare name reads nothing, so it may be an unsized array. Volatile memory is read all the same.
Expression* Expressions::discarded(Expression* node) {
    Expression* resolved = relaxed_ != nullptr ? relaxed_->data_of(operand(node)) : operand(node);
    const bool is_place = ast::base_of(*resolved) != nullptr || resolved->kind == ExpressionKind::Identifier;
    const bool is_read = is_place && resolved->type->is_basic() && place_qualifiers(*resolved).has(Qualifier::Volatile);
    return is_read ? note_read(unit_, resolved) : resolved;
}

Expression* Expressions::operation(Expression* node) {
    switch (node->kind) {
    case ExpressionKind::Binary: return binary(ast::as<ast::Binary>(*node));
    case ExpressionKind::Assignment: return assignment(ast::as<ast::Assignment>(*node));
    case ExpressionKind::Conditional: return conditional(ast::as<ast::Conditional>(*node));
    case ExpressionKind::Index: return index(ast::as<ast::Index>(*node));
    case ExpressionKind::CallSyntax: return call(ast::as<ast::CallSyntax>(*node));
    case ExpressionKind::String: node->type = &ast::string_type; return node;
    case ExpressionKind::Unary: return unary(ast::as<ast::Unary>(*node));
    case ExpressionKind::DotSyntax: return dot(ast::as<ast::DotSyntax>(*node));
    default: return misplaced_list(*node);
    }
}

MSPGLSL_OUTLINED Expression* Expressions::misplaced_list(const Expression& node) {
    unit_.diagnostics.error(node.location, "a list cannot stand here");
    return unit_.error_expression(node.location);
}

MSPGLSL_OUTLINED Expression* Expressions::unary(ast::Unary& node) {
    node.operand = value(node.operand, WriteOnlyRead::Refused);
    return type_unary(unit_, node);
}

MSPGLSL_OUTLINED Expression* Expressions::dot(ast::DotSyntax& node) {
    node.base = operand(node.base);
    if (unit_.observer != nullptr) unit_.observer->selects(*node.base->type, node.name, node.location);
    return narrowed(type_dot(unit_, node));
}

Expression* Expressions::initializer(Expression* node) {
    const auto* list = ast::try_as<ast::ListSyntax>(node);
    if (list == nullptr) return value(node, WriteOnlyRead::Refused);
    for (Expression*& item : list->items)
        item = item->kind == ExpressionKind::ListSyntax ? initializer(item) : value(item);
    return node;
}

inline Expression* Expressions::literal(ast::Constant& node) {
    constexpr ast::Bits float_infinity = 0x7f800000;
    return width_of(node.type->scalar) == 32 && node.at(0) != float_infinity ? &node : checked_literal(node);
}

MSPGLSL_OUTLINED Expression* Expressions::checked_literal(ast::Constant& node) {
    const builtins::Availability& availability = builtins::scalar_row(node.type->scalar).availability;
    if (!availability.allows(unit_.dialect)) {
        unit_.diagnostics.error(node.location, "a literal of type '{}' {}", *node.type,
                                availability.explain(unit_.dialect));
    }
    unit_.stage.non_finite_constants.watch(node);
    return &node;
}

MSPGLSL_FLATTENED inline Expression* Expressions::identifier(ast::Identifier& node) {
    const Symbol* symbol = unit_.scopes.find(node.name);
    const bool is_variable = symbol != nullptr && symbol->kind == Symbol::Kind::Variable;
    return is_variable && unit_.observer == nullptr ? use_variable(unit_, node, *symbol->variable)
                                                    : other_name(node, symbol);
}

MSPGLSL_OUTLINED Expression* Expressions::other_name(ast::Identifier& node, const Symbol* symbol) {
    if (symbol == nullptr) {
        if (Expression* derived = builtin_variables_.derived_value(node.name, node.location)) {
            if (unit_.observer != nullptr) unit_.observer->uses(node.name, *derived);
            return derived;
        }
        symbol = builtin_variables_.declare(node.name);
    }
    if (symbol == nullptr) {
        report_undeclared(node.name, node.location);
        return unit_.error_expression(node.location);
    }
    if (unit_.observer != nullptr) unit_.observer->uses(*symbol, node.location);
    switch (symbol->kind) {
    case Symbol::Kind::Variable: return use_variable(unit_, node, *symbol->variable);
    case Symbol::Kind::BlockMember:
        return make_field(unit_, use_variable(unit_, node, *symbol->variable), symbol->member, node.location);
    default:
        unit_.diagnostics.error(node.location, "'{}' is {}, not a value", node.name,
                                symbol->kind == Symbol::Kind::Type        ? "a type"
                                : symbol->kind == Symbol::Kind::Functions ? "a function"
                                                                          : "the name of a block");
        return unit_.error_expression(node.location);
    }
}

const Type* Expressions::declare_struct(Name name, const builtins::StructRow& row) {
    Vector<Member> members(unit_.arena);
    for (const builtins::MemberRow& member : row.members)
        members.push_back({unit_.names.intern(member.name),
                           Location::None,
                           ast::basic_type(member.scalar, member.rows),
                           {.precision = Precision::High}});
    return unit_.scopes.declare_builtin(Symbol::Kind::Type, name).type =
               unit_.types.structure(unit_.arena.make<ast::Struct>(row.name, Location::None, members.all()));
}

const ast::Type* Expressions::named_type(Name name, Location location) {
    if (const Symbol* symbol = unit_.scopes.find(name)) {
        if (unit_.observer != nullptr) unit_.observer->uses(*symbol, location);
        if (symbol->kind == Symbol::Kind::Type) return symbol->type;
        unit_.diagnostics.error(location, "'{}' is not a type", name);
        return &ast::error_type;
    }
    const builtins::TypeRow* row = unit_.scopes.builtin_type(name);
    if (row != nullptr && row->availability.allows(unit_.dialect))
        return row->structure != nullptr ? declare_struct(name, *row->structure) : row->type(unit_.types);
    if (const ast::Type* state = declare_state_struct(unit_, name)) return state;
    report_undeclared(name, location, Sought::Type);
    return &ast::error_type;
}

void Expressions::report_undeclared(Name name, Location location, Sought sought) {
    Scopes& scopes = unit_.scopes;
    if (unit_.observer != nullptr) unit_.observer->misses(name, scopes);
    if (scopes.is_silenced(name)) return;
    scopes.silence(name);
    if (builtin_variables_.report_unavailable(name, location)) return;
    const Spelling& spelling = unit_.names.spelling(name);
    if (const builtins::KeywordRow* keyword = builtins::find_keyword(spelling);
        keyword != nullptr && keyword->keyword != builtins::Keyword::Reserved) {
        unit_.report_unavailable(keyword->availability, location, spelling.text());
    } else if (const builtins::TypeRow* type = scopes.builtin_type(name)) {
        if (unit_.require(type->availability, location, spelling.text())) {
            unit_.diagnostics.error(location, "'{}' is a type: a constructor needs its arguments", name);
        }
    } else {
        report_unknown_name(unit_, name, location, sought);
    }
}

MSPGLSL_OUTLINED Expression* Expressions::binary(ast::Binary& last) {
    const uint32_t start = chain_.size();
    for (ast::Binary* link = &last; link != nullptr; link = ast::try_as<ast::Binary>(link->left))
        chain_.push_back(link);
    const ast::Binary& first = *chain_.back();
    Expression* result =
        first.op == ast::BinaryOperator::Comma ? discarded(first.left) : value(first.left, WriteOnlyRead::Refused);
    while (chain_.size() > start) {
        ast::Binary& link = *chain_.pop_back();
        const bool may_be_skipped = link.op == ast::BinaryOperator::And || link.op == ast::BinaryOperator::Or;
        const auto rule = link.op == ast::BinaryOperator::Comma ? WriteOnlyRead::Overlooked : WriteOnlyRead::Refused;
        link.left = result;
        link.right = may_be_skipped ? conditional_value(link.right) : value(link.right, rule);
        result = type_binary(unit_, link);
    }
    return result;
}

MSPGLSL_OUTLINED Expression* Expressions::assignment(ast::Assignment& node) {
    node.target = node.op == ast::BinaryOperator::None ? place(node.target) : value(node.target);
    node.value = value(node.value, WriteOnlyRead::Refused);
    return type_assignment(unit_, node);
}

Expression* Expressions::conditional_value(Expression* node) {
    FunctionState* body = unit_.body;
    if (body == nullptr) return value(node, WriteOnlyRead::Refused);
    ++body->control_flow_depth;
    Expression* result = value(node, WriteOnlyRead::Refused);
    --body->control_flow_depth;
    return result;
}

MSPGLSL_OUTLINED Expression* Expressions::conditional(ast::Conditional& node) {
    node.condition = value(node.condition, WriteOnlyRead::Refused);
    node.if_true = conditional_value(node.if_true);
    node.if_false = conditional_value(node.if_false);
    return type_conditional(unit_, node);
}

MSPGLSL_OUTLINED Expression* Expressions::index(ast::Index& node) {
    node.base = place(node.base);
    if (node.index == nullptr) {
        unit_.diagnostics.error(node.location, "expected an index between the brackets");
        return unit_.error_expression(node.location);
    }
    node.index = value(node.index);
    // No sampler is bound, and so it does not matter which.
    if (unit_.dialect.target.combines_samplers && node.base->type->innermost()->is(ast::TypeKind::Sampler) &&
        node.index->type->is_integer_scalar() && !node.index->has_effects()) {
        node.index = unit_.scalar_constant(ast::Scalar::Int32, 0, node.index->location);
    }
    return narrowed(type_index(unit_, node));
}

bool Expressions::takes_function(Name callee) {
    return std::ranges::any_of(unit_.scopes.builtin_functions(callee),
                               [](const builtins::FunctionRow& row) { return row.signature.takes_function; });
}

Expression* Expressions::function_or_operand(Expression* node) {
    const auto* name = ast::try_as<ast::Identifier>(node);
    Expression* function = name != nullptr ? calls_.name_function(*name) : nullptr;
    return function != nullptr ? function : place(node);
}

// `texture2D` is a type in Vulkan, where it has no constructor, and a function in old GLSL.
inline const ast::Type* Expressions::constructed_type(const ast::CallSyntax& node) {
    if (const ast::Type* plain = unit_.scopes.plain_type(node.name); plain != nullptr || !is_type(node.name))
        return plain;
    const bool is_function =
        unit_.scopes.find(node.name) == nullptr && !unit_.scopes.builtin_functions(node.name).empty();
    return is_function ? nullptr : named_type(node.name, node.location);
}

MSPGLSL_OUTLINED Expression* Expressions::call(ast::CallSyntax& node) {
    const ast::Type* type = node.constructed != nullptr ? types_.resolve(*node.constructed) : constructed_type(node);
    if (type != nullptr) {
        for (Expression*& argument : node.arguments) argument = value(argument);
        return construct(unit_, type, node.arguments, node.location);
    }
    // No function that takes another has fewer arguments.
    const bool may_take_function = node.arguments.size() >= 3 && takes_function(node.name);
    for (Expression*& argument : node.arguments)
        argument = may_take_function ? function_or_operand(argument) : operand(argument);
    Expression* result = relaxed_ != nullptr ? relaxed_->call(calls_, node.name, node.arguments, node.location)
                                             : calls_.resolve(node.name, node.arguments, node.location);
    if (result != nullptr) return result;
    report_undeclared(node.name, node.location, Sought::Function);
    return unit_.error_expression(node.location);
}

}  // namespace mspglsl::sema
