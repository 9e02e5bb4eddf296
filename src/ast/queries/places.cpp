#include "ast/queries/places.h"

#include "ast/queries/operands.h"

namespace mspglsl::ast {

namespace {

// Where the chain of indices, fields and swizzles starts.
const Expression& origin_of(const Expression& expression) {
    const Expression* node = &expression;
    while (const Expression* base = base_of(*node)) node = base;
    return *node;
}

bool is_dereference(const Expression& expression) {
    const auto* unary = try_as<Unary>(&expression);
    return unary != nullptr && unary->op == UnaryOperator::Dereference;
}

}  // namespace

Variable* root_variable(const Expression& expression) {
    const auto* identifier = try_as<Identifier>(&origin_of(expression));
    return identifier != nullptr ? identifier->variable : nullptr;
}

QualifierFlags place_qualifiers(const Expression& expression) {
    QualifierFlags flags;
    const Expression* node = &expression;
    for (; base_of(*node) != nullptr; node = base_of(*node)) {
        if (const auto* field = try_as<Field>(node)) {
            flags |= field->base->type->members()[field->member].qualifiers.flags;
        }
    }
    if (const auto* identifier = try_as<Identifier>(node)) return flags | identifier->variable->qualifiers.flags;
    if (is_dereference(*node)) return flags | node->type->structure->reference_qualifiers;
    // `nonuniformEXT` copies a value, but a descriptor stays the same one.
    const auto* marked = try_as<Unary>(node);
    return marked != nullptr && node->type->holds(Content::Opaque) ? flags | place_qualifiers(*marked->operand) : flags;
}

bool is_in_heap_buffer(const Expression& expression) {
    const Expression* node = &expression;
    while (node != nullptr && !node->type->is_block()) node = base_of(*node);
    return node != nullptr && node->type->structure->heap_storage == Storage::Buffer;
}

bool is_behind_reference(const Expression& expression) { return is_dereference(origin_of(expression)); }

}  // namespace mspglsl::ast
