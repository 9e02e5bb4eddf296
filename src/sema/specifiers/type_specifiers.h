// Turns written types into types: names, array sizes, struct definitions, and the precision that goes with them.
#pragma once

#include "ast/tree/syntax.h"
#include "sema/expressions/expressions.h"
#include "sema/operations/conversions.h"
#include "sema/specifiers/qualifiers.h"

namespace mspglsl::sema {

// A member of a heap block may define a block of its own. This is the way back up.
class NestedBlocks {
public:
    virtual const ast::Type* define_nested(const ast::TypeSyntax& syntax, const Qualification& qualification) = 0;

protected:
    ~NestedBlocks() = default;
};

class TypeSpecifiers final : public TypeResolver {
public:
    TypeSpecifiers(UnitState& unit, Expressions& expressions, NestedBlocks& blocks)
        : unit_(unit), expressions_(expressions), blocks_(blocks), declaration_of_(unit.arena) {}

    // Declares the name of a struct that it defines.
    const ast::Type* resolve(const ast::TypeSyntax& syntax) override {
        const ast::Type* plain = syntax.parts == nullptr ? unit_.scopes.plain_type(syntax.name) : nullptr;
        return plain != nullptr ? plain : resolve_written(syntax);
    }
    // `element` with these dimensions outside its own.
    const ast::Type* with_sizes(const ast::Type* element, ast::ArraySizes sizes) {
        for (size_t index = sizes.size(); index-- > 0 && !element->is_error();)
            element = array_of(element, sizes[index]);
        return element;
    }
    // The type that an unresolved expression names, if it is just a name; else null.
    const ast::Type* type_in_expression(const ast::Expression& expression);

    // The members of a struct or block, each with its qualifiers as they are written. Those must be `allowed`.
    std::span<ast::Member> resolve_members(const ast::TypeSyntax& syntax, const AllowedQualifiers& allowed,
                                           std::string_view site,
                                           std::optional<ast::Storage> block_storage = std::nullopt);
    // Reports a type that is too large or too deep, and gives the error type for it.
    const ast::Type* within_limits(const ast::Type* type, Location location);

    // The qualifiers for something of this type, with the precision that is stated or else the default.
    ast::Qualifiers qualifiers_for(const Qualification& qualification, const ast::Type& type, Location location) {
        ast::Qualifiers qualifiers = qualification.qualifiers;
        if (qualifiers.precision != ast::Precision::None || unit_.dialect.es || unit_.scopes.has_default_precisions())
            return with_precision(qualifiers, type, location);
        if (has_precision(type)) qualifiers.precision = ast::Precision::High;
        return qualifiers;
    }
    void set_default_precision(const ast::Declaration& declaration);

private:
    const ast::Type* resolve_written(const ast::TypeSyntax& syntax);
    const ast::Type* define_struct(const ast::TypeSyntax& syntax);
    const ast::Type* component_type(const builtins::OpaqueRow& row, ast::Expression& written);
    const ast::Type* parameterized(const ast::TypeSyntax& syntax);
    const ast::Type* array_of(const ast::Type* element, ast::Expression* size);
    void check_member(const ast::Member& member, const ast::Declarator& declarator, bool in_block);
    void check_unique_names(const ast::TypeSyntax& syntax);
    ast::Qualifiers with_precision(ast::Qualifiers qualifiers, const ast::Type& type, Location location);
    ast::Precision default_precision(const ast::Type& type, Location location);
    const ast::Type* precision_key(const ast::Type& type);

    UnitState& unit_;
    Expressions& expressions_;
    NestedBlocks& blocks_;
    Vector<uint32_t> declaration_of_;  // by name: the number of the last declaration of a member so called
    uint32_t declaration_count_ = 0;
    bool in_members_ = false;
};

}  // namespace mspglsl::sema
