#include "sema/declarations/functions.h"

#include "sema/calls/calls.h"
#include "sema/interface/idle_qualifiers.h"
#include "sema/interface/interface_rules.h"
#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/relaxed/relaxed_rules.h"
#include "sema/statements/attributes.h"
#include "sema/statements/statements.h"
#include "support/base/limits.h"

namespace mspglsl::sema {

ast::Variable* Functions::read_parameter(const ast::Declaration& declaration, uint32_t index) {
    constexpr ast::QualifierFlags allowed =
        ast::direction_qualifiers | ast::memory_qualifiers |
        ast::QualifierFlags{Qualifier::Const, Qualifier::Precise, Qualifier::NonUniform, Qualifier::ByReference,
                            Qualifier::Literal};
    Diagnostics& diagnostics = unit_.diagnostics;
    const ast::Declarator& declarator = declaration.declarators.front();
    const Qualification& qualification =
        check_qualifiers(unit_, read_qualifiers(unit_, expressions_, declaration.qualifiers),
                         {allowed, builtins::LayoutKind::Format, false, true, idle::on_parameter}, "a parameter");
    const Type* type = types_.with_sizes(types_.resolve(*declaration.type), declarator.sizes);
    if (type->innermost()->is_void() || type->contents.has_any({Content::UnsizedArray, Content::BufferType})) {
        diagnostics.error(declarator.location, "a parameter cannot be of type '{}'", *type);
        type = &ast::error_type;
    }
    // Otherwise the format of each argument counts.
    if (unit_.stage.options.linkage != ast::Linkage::Program)
        check_format(unit_, *type, qualification, declarator.location);
    require_arithmetic(unit_, *type, declarator.location);
    auto* parameter = unit_.arena.make<ast::Variable>(declarator.name, declarator.location, type,
                                                      types_.qualifiers_for(qualification, *type, declarator.location));
    parameter->index = index;
    parameter->storage = ast::Storage::Parameter;
    if (!qualification.has(Qualifier::Out)) {
        parameter->qualifiers.flags |= Qualifier::In;
    } else if (qualification.has(Qualifier::Const) || type->holds(ast::Content::Opaque)) {
        diagnostics.error(declarator.location, "a parameter that is 'const' or opaque cannot be 'out'");
    }
    return parameter;
}

ast::Function& Functions::read_header(const ast::Declaration& declaration, const Qualification& written) {
    const ast::Declarator& declarator = declaration.declarators.front();
    constexpr AllowedQualifiers allowed{
        .flags = {Qualifier::Precise, Qualifier::NonUniform}, .intrinsics = true, .idle = idle::on_function};
    const Qualification& qualification = check_qualifiers(unit_, written, allowed, "a function");
    auto& function = *unit_.arena.make<ast::Function>();
    function.name = declarator.name;
    function.location = declarator.location;
    function.return_type = types_.resolve(*declaration.type);
    if (function.return_type->contents.has_any({Content::UnsizedArray, Content::Opaque, Content::BufferType}) ||
        (function.return_type->is_array() && function.return_type->innermost()->is_void())) {
        unit_.diagnostics.error(function.location, "a function cannot return '{}'", *function.return_type);
        function.return_type = &ast::error_type;
    }
    function.return_qualifiers = types_.qualifiers_for(qualification, *function.return_type, function.location);
    function.instruction = qualification.instruction;

    const std::span<ast::Declaration*> parameters = declaration.function->parameters;
    if (parameters.size() > limits::function_parameters) {
        unit_.diagnostics.fatal(function.location, "a function may have at most {} parameters",
                                limits::function_parameters);
    }
    function.parameters = {unit_.arena.allocate<ast::Variable*>(parameters.size()), parameters.size()};
    for (const ast::Declaration* parameter : parameters) {
        function.parameters[function.local_count] = read_parameter(*parameter, function.local_count);
        ++function.local_count;
    }
    if (relaxed_ != nullptr) relaxed_->split_parameters(function);
    return function;
}

// Adds it to the overloads of its name.
void Functions::introduce(ast::Function& function) {
    Scopes& scopes = unit_.scopes;
    Symbol* symbol = scopes.find_in_innermost(function.name);
    if (symbol == nullptr || symbol->kind != Symbol::Kind::Functions) {
        // A prototype inside a function adds to the overloads around it.
        const Symbol* outer = scopes.find(function.name);
        Overload* visible = outer != nullptr && outer->kind == Symbol::Kind::Functions ? outer->overloads : nullptr;
        symbol = &scopes.declare(Symbol::Kind::Functions, function.name, function.location);
        symbol->overloads = visible;
    }
    symbol->overloads = unit_.arena.make<Overload>(&function, symbol->overloads);
    for (const ast::Variable* parameter : function.parameters) {
        if (parameter->type->is_error()) scopes.silence(function.name);
    }
}

void Functions::check_agreement(const ast::Function& earlier, const ast::Function& later) {
    const auto agree = [&](const ast::Variable* left, const ast::Variable* right) {
        if (unit_.dialect.es && left->qualifiers.precision != right->qualifiers.precision) return false;
        return (left->qualifiers.flags & (ast::direction_qualifiers | Qualifier::Const)) ==
               (right->qualifiers.flags & (ast::direction_qualifiers | Qualifier::Const));
    };
    const bool same_result =
        earlier.return_type == later.return_type || earlier.return_type->is_error() || later.return_type->is_error();
    if (same_result &&
        std::equal(earlier.parameters.begin(), earlier.parameters.end(), later.parameters.begin(), agree))
        return;
    unit_.diagnostics.error(later.location, "'{}' was declared with {}", later.name,
                            same_result ? "other qualifiers on its parameters" : "another return type");
    unit_.diagnostics.note(earlier.location, "that declaration is here");
}

void Functions::report_second_body(const ast::Function& function, Location location) {
    const auto report = [&] {
        unit_.diagnostics.error(location, "'{}' already has a definition with these parameters", function.name);
        unit_.diagnostics.note(function.location, "the definition is here");
    };
    if (unit_.earlier == nullptr || !unit_.earlier->has(function)) return report();
    unit_.diagnostics.while_linking(report);
}

void Functions::define(ast::Function& function, const ast::Function& header, ast::Block& body) {
    if (function.body != nullptr || function.instruction != nullptr) report_second_body(function, header.location);
    function.location = header.location;
    function.parameters = header.parameters;
    function.return_qualifiers.flags |= header.return_qualifiers.flags;
    function.body = &body;

    FunctionState state{function, &function == main_, Vector<ast::Variable*>(unit_.arena)};
    Statements statements(unit_, state, expressions_, declarations_);
    unit_.body = &state;
    const uint32_t errors_before = unit_.diagnostics.error_count();
    // The parameters and the body share one scope.
    unit_.scopes.open();
    for (ast::Variable* parameter : function.parameters) {
        if (parameter->name == Name::None) continue;
        unit_.scopes.declare(Symbol::Kind::Variable, parameter->name, parameter->location).variable =
            relaxed_ != nullptr ? &relaxed_->named_by(*parameter) : parameter;
    }
    statements.resolve_body(body);
    unit_.scopes.close();
    // A `return` may have been lost to an error.
    const bool is_intact = unit_.diagnostics.error_count() == errors_before && !function.return_type->is_error() &&
                           !statements.has_broken_text();
    if (!state.after_return && !function.return_type->is_void() && is_intact) {
        unit_.diagnostics.error(function.location, "'{}' has no 'return', but must give a '{}'", function.name,
                                *function.return_type);
    }
    unit_.body = nullptr;
}

void Functions::declare(const ast::Declaration& declaration, const Qualification& qualification) {
    ast::Function& header = read_header(declaration, qualification);
    const bool is_main = unit_.names.text(header.name) == "main";
    if (is_main && (!header.return_type->is_void() || !header.parameters.empty())) {
        unit_.diagnostics.error(header.location, "the entry point must be declared as 'void main()'");
    }
    // ESSL 1.00 lets a shader add overloads.
    if (unit_.dialect.es && unit_.dialect.version >= 300 &&
        builtins::is_in_stage(unit_.scopes.builtin_functions(header.name), unit_.dialect)) {
        unit_.diagnostics.error(header.location,
                                "in ESSL the built-in function '{}' cannot be redeclared or overloaded", header.name);
    }
    if (unit_.dialect.es && !unit_.scopes.at_file_scope()) {
        unit_.diagnostics.error(header.location, "in ESSL a function can be declared at file scope only");
    }

    ast::Function*& known = calls_.signature(header.name, header.parameters);
    const bool is_new_here = known == nullptr;
    if (is_new_here && unit_.earlier != nullptr) known = unit_.earlier->find_function(header);
    if (known == nullptr) {
        known = &header;
        graph_.add(header);
    }
    ast::Function& function = *known;
    if (&function != &header) check_agreement(function, header);
    const Symbol* symbol = unit_.scopes.find(header.name);
    if (is_new_here || symbol == nullptr || symbol->kind != Symbol::Kind::Functions) introduce(function);
    if (is_main) main_ = &function;
    if (unit_.observer != nullptr) {
        unit_.observer->declares(function, header.location);
        for (const ast::Variable* parameter : header.parameters) unit_.observer->declares(*parameter);
    }
    resolve_function_attributes(unit_, modes_, declaration.function->attributes, function, is_main);
    if (declaration.function->body != nullptr) define(function, header, *declaration.function->body);
}

}  // namespace mspglsl::sema
