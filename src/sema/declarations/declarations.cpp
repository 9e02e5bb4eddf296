#include "sema/declarations/declarations.h"

#include "sema/declarations/blocks.h"
#include "sema/declarations/functions.h"
#include "sema/declarations/variables.h"
#include "sema/expressions/builtin_variables.h"
#include "sema/expressions/expressions.h"
#include "sema/stage/transform_feedback.h"

namespace mspglsl::sema {

using ast::Qualifier;
using ast::Storage;
using builtins::LayoutKind;
using builtins::ModeSite;
using Form = ast::Declaration::Form;

std::span<ast::Variable*> Declarations::declare(const ast::Declaration& declaration) {
    if (declaration.form == Form::Precision) {
        to_.types.set_default_precision(declaration);
        return {};
    }
    const uint32_t errors_before = context_.diagnostics.error_count();
    const Qualification& qualification = read_qualifiers(context_, to_.expressions, declaration.qualifiers);
    // The names may have lost a location or binding to an error, and the names in broken text their whole declaration.
    if (declaration.form == Form::Broken || context_.diagnostics.error_count() != errors_before) {
        for (const ast::Declarator& declarator : declaration.declarators) context_.scopes.silence(declarator.name);
    }
    const bool is_local = !context_.scopes.at_file_scope();
    if (is_local && (declaration.form == Form::Block || declaration.form == Form::Defaults)) {
        context_.diagnostics.error(declaration.location, "this can be declared at file scope only");
        return {};
    }
    switch (declaration.form) {
    case Form::Variables:
        if (is_local) return to_.variables.declare_locals(declaration, qualification);
        to_.variables.declare_globals(declaration, qualification);
        break;
    case Form::Function: to_.functions.declare(declaration, qualification); break;
    case Form::Block: to_.blocks.declare(declaration, qualification); break;
    case Form::Defaults: set_defaults(qualification, declaration.location); break;
    case Form::Requalify:
        for (const ast::Declarator& declarator : declaration.declarators) requalify(declarator, qualification);
        break;
    case Form::Broken:
    case Form::Precision: break;
    }
    return {};
}

void Declarations::set_defaults(const Qualification& qualification, Location location) {
    constexpr std::string_view site = "a declaration of defaults";
    const Storage storage = qualification.global_storage();
    switch (storage) {
    case Storage::Input:
        check_qualifiers(context_, qualification, {Qualifier::In, stage_layout}, site);
        return to_.stage.apply(qualification, ModeSite::In);
    case Storage::Output:
        check_qualifiers(
            context_, qualification,
            {Qualifier::Out,
             stage_layout | builtins::LayoutKinds{LayoutKind::Stream, LayoutKind::XfbBuffer, LayoutKind::XfbStride}},
            site);
        to_.feedback.set_defaults(qualification, location);
        return to_.stage.apply(qualification, ModeSite::Out);
    case Storage::Uniform:
    case Storage::Buffer:
    case Storage::Shared:
        check_qualifiers(context_, qualification,
                         {.flags = {},
                          .layout = {LayoutKind::Packing, LayoutKind::MatrixOrder},
                          .storage = true,
                          .ignored_layout = LayoutKind::Set},
                         site);
        return to_.blocks.set_defaults(storage, qualification.layout());
    default:
        check_qualifiers(context_, qualification, {{}, stage_layout, false, true}, site);
        return to_.stage.apply(qualification, ModeSite::Alone);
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
    if (qualification.has(LayoutKind::ConstantId) && context_.scopes.at_file_scope() &&
        to_.variables.specialize(declarator, qualification))
        return;
    const Symbol* symbol = context_.scopes.find(name);
    if (symbol == nullptr) symbol = to_.builtin_variables.declare(name);
    if (symbol == nullptr) return to_.expressions.report_undeclared(name, declarator.location);
    if (symbol->kind != Symbol::Kind::Variable && symbol->kind != Symbol::Kind::BlockMember) {
        return context_.diagnostics.error(declarator.location, "'{}' is not a variable", name);
    }
    ast::Variable& variable = *symbol->variable;
    const bool may_be_invariant =
        context_.scopes.at_file_scope() &&
        (variable.storage == Storage::Output ||
         (variable.storage == Storage::Input && !context_.dialect.es && context_.dialect.version < 420));
    ast::QualifierFlags allowed = Qualifier::Precise;
    if (may_be_invariant) allowed |= Qualifier::Invariant;
    check_qualifiers(context_, qualification, {allowed}, "this variable after its declaration");
    const bool is_member = symbol->kind == Symbol::Kind::BlockMember;
    if (qualification.has(Qualifier::Invariant) && !is_member && !variable.usage.empty()) {
        context_.diagnostics.error(declarator.location, "'{}' must be made invariant before it is used", name);
    }
    (is_member ? variable.type->members()[symbol->member].qualifiers : variable.qualifiers).flags |=
        qualification.qualifiers.flags & allowed;
}

}  // namespace mspglsl::sema
