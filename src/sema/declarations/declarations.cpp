#include "sema/declarations/declarations.h"

#include "sema/declarations/blocks.h"
#include "sema/declarations/functions.h"
#include "sema/declarations/variables.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/expressions/expressions.h"
#include "sema/interface/idle_qualifiers.h"
#include "sema/names/short_names.h"
#include "sema/stage/transform_feedback.h"

namespace mspglsl::sema {

std::span<ast::Variable*> Declarations::declare(const ast::Declaration& declaration) {
    if (declaration.form == ast::Declaration::Form::Precision) {
        to_.types.set_default_precision(declaration);
        return {};
    }
    const uint32_t errors_before = unit_.diagnostics.error_count();
    const Qualification& qualification = read_qualifiers(unit_, to_.expressions, declaration.qualifiers);
    // The names may have lost a location or binding to an error, and the names in broken text their whole declaration.
    if (declaration.form == ast::Declaration::Form::Broken || unit_.diagnostics.error_count() != errors_before) {
        for (const ast::Declarator& declarator : declaration.declarators) unit_.scopes.silence(declarator.name);
    }
    const bool is_local = !unit_.scopes.at_file_scope();
    if (is_local &&
        (declaration.form == ast::Declaration::Form::Block || declaration.form == ast::Declaration::Form::Defaults)) {
        unit_.diagnostics.error(declaration.location, "this can be declared at file scope only");
        return {};
    }
    switch (declaration.form) {
    case ast::Declaration::Form::Variables:
        if (is_local) return to_.variables.declare_locals(declaration, qualification);
        to_.variables.declare_globals(declaration, qualification);
        break;
    case ast::Declaration::Form::Function: to_.functions.declare(declaration, qualification); break;
    case ast::Declaration::Form::Block: to_.blocks.declare(declaration, qualification); break;
    case ast::Declaration::Form::Defaults: set_defaults(qualification, declaration.location); break;
    case ast::Declaration::Form::Requalify:
        for (const ast::Declarator& declarator : declaration.declarators) requalify(declarator, qualification);
        break;
    case ast::Declaration::Form::Broken:
    case ast::Declaration::Form::Precision: break;
    }
    return {};
}

void Declarations::set_defaults(const Qualification& qualification, Location location) {
    constexpr std::string_view site = "a declaration of defaults";
    const Storage storage = qualification.global_storage();
    switch (storage) {
    case Storage::Input:
        check_qualifiers(unit_, qualification,
                         {.flags = Qualifier::In, .layout = stage_layout, .idle = idle::on_varying_defaults}, site);
        return to_.modes.apply(qualification, ModeSite::In);
    case Storage::Output:
        check_qualifiers(unit_, qualification,
                         {.flags = Qualifier::Out,
                          .layout = stage_layout | builtins::LayoutKinds{LayoutKind::Stream, LayoutKind::XfbBuffer,
                                                                         LayoutKind::XfbStride},
                          .idle = idle::on_varying_defaults},
                         site);
        to_.feedback.set_defaults(qualification, location);
        return to_.modes.apply(qualification, ModeSite::Out);
    case Storage::Uniform:
    case Storage::Buffer:
    case Storage::Shared:
        check_qualifiers(unit_, qualification,
                         {.flags = {},
                          .layout = {LayoutKind::Packing, LayoutKind::MatrixOrder},
                          .storage = true,
                          .idle = idle::on_defaults},
                         site);
        return to_.blocks.set_defaults(storage, qualification.layout());
    default:
        check_qualifiers(unit_, qualification, {{}, stage_layout, false, true}, site);
        return to_.modes.apply(qualification, ModeSite::Alone);
    }
}

// `qualifiers name;` declares a reference ahead, names a type to no purpose, or adds to a variable's qualifiers.
void Declarations::requalify(const ast::Declarator& declarator, const Qualification& qualification) {
    const Name name = declarator.name;
    if (qualification.has(LayoutKind::BufferReference)) {
        to_.blocks.declare_reference(name, declarator.location);
        return;
    }
    if (const ast::Type* type = to_.types.type_in_expression(ast::Identifier{declarator.location, name})) {
        if (type->is(ast::TypeKind::AtomicCounter)) to_.variables.set_counter_offset(qualification.layout());
        return;
    }
    if (qualification.has(LayoutKind::ConstantId) && unit_.scopes.at_file_scope() &&
        to_.variables.specialize(declarator, qualification))
        return;
    const Symbol* symbol = unit_.scopes.find(name);
    if (symbol == nullptr) symbol = to_.builtin_variables.declare(name);
    if (symbol == nullptr && to_.builtin_variables.derived_value(name, declarator.location) == nullptr)
        return to_.expressions.report_undeclared(name, declarator.location);
    if (symbol == nullptr || (symbol->kind != Symbol::Kind::Variable && symbol->kind != Symbol::Kind::BlockMember)) {
        return unit_.diagnostics.error(declarator.location, "'{}' is not a variable", name);
    }
    if (unit_.observer != nullptr) unit_.observer->uses(*symbol, declarator.location);
    ast::Variable& variable = *symbol->variable;
    const bool may_be_invariant =
        unit_.scopes.at_file_scope() &&
        (variable.storage == Storage::Output ||
         (variable.storage == Storage::Input && !unit_.dialect.es && unit_.dialect.version < 420));
    ast::QualifierFlags allowed = Qualifier::Precise;
    if (may_be_invariant) allowed |= Qualifier::Invariant;
    check_qualifiers(unit_, qualification, {.flags = allowed, .idle = idle::on_earlier_variable},
                     "this variable after its declaration");
    const bool is_member = symbol->kind == Symbol::Kind::BlockMember;
    if (qualification.has(Qualifier::Invariant) && !is_member && !variable.usage.empty() && unit_.earlier == nullptr) {
        unit_.diagnostics.error(declarator.location, "'{}' must be made invariant before it is used", name);
    }
    (is_member ? variable.type->members()[symbol->member].qualifiers : variable.qualifiers).flags |=
        qualification.qualifiers.flags & allowed;
}

}  // namespace mspglsl::sema
