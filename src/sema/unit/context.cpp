#include "sema/unit/context.h"

#include "ast/queries/operands.h"

namespace mspglsl::sema {
namespace {

using ast::Expression;

// Where the chain of indices, fields and swizzles starts.
const Expression& origin_of(const Expression& expression) {
    const Expression* node = &expression;
    while (const Expression* base = ast::base_of(*node)) node = base;
    return *node;
}

bool is_dereference(const Expression& expression) {
    const auto* unary = ast::try_as<ast::Unary>(&expression);
    return unary != nullptr && unary->op == ast::UnaryOperator::Dereference;
}

}  // namespace

void Context::report_unavailable(const builtins::Availability& availability, Location location,
                                 std::string_view feature) {
    diagnostics.error(location, builtins::unavailable_name, feature, availability.explain(dialect));
}

ast::Variable* Context::add_variable(Name name, Location location, const ast::Type* type, ast::Storage storage,
                                     ast::Qualifiers qualifiers) {
    auto* variable = arena.make<ast::Variable>(name, location, type, qualifiers);
    variable->storage = storage;
    if (variable->is_local()) {
        variable->index = function->local_count++;
    } else {
        variable->index = globals.size();
        globals.push_back(variable);
    }
    return variable;
}

Expression* Context::error_expression(Location location) {
    auto* node = arena.make<ast::Constant>(location);
    node->type = &ast::error_type;
    return node;
}

ast::Constant* Context::constant(const ast::Type* type, const ast::Bits* bits, Location location) {
    auto* node = arena.make<ast::Constant>(location, bits);
    node->type = type;
    node->constness = ast::Constness::Constant;
    return node;
}

ast::Constant* Context::scalar_constant(ast::Scalar scalar, ast::Bits bits, Location location) {
    return constant(ast::basic_type(scalar), arena.make<ast::Bits>(bits), location);
}

ast::Layout& edit_layout(Arena& arena, ast::Qualifiers& qualifiers) {
    auto* layout = arena.make<ast::Layout>(*qualifiers.layout);
    qualifiers.layout = layout;
    return *layout;
}

ast::Variable* root_variable(const Expression& expression) {
    const auto* identifier = ast::try_as<ast::Identifier>(&origin_of(expression));
    return identifier != nullptr ? identifier->variable : nullptr;
}

ast::QualifierFlags place_qualifiers(const Expression& expression) {
    ast::QualifierFlags flags;
    const Expression* node = &expression;
    for (; ast::base_of(*node) != nullptr; node = ast::base_of(*node)) {
        if (const auto* field = ast::try_as<ast::Field>(node)) {
            flags |= field->base->type->members()[field->member].qualifiers.flags;
        }
    }
    if (const auto* identifier = ast::try_as<ast::Identifier>(node)) flags |= identifier->variable->qualifiers.flags;
    return is_dereference(*node) ? flags | node->type->structure->reference_qualifiers : flags;
}

bool is_behind_reference(const Expression& expression) { return is_dereference(origin_of(expression)); }

}  // namespace mspglsl::sema
