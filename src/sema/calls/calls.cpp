#include "sema/calls/calls.h"

#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/operations/places.h"
#include "sema/wording/overload_notes.h"

namespace mspglsl::sema {
namespace {

bool accepts(const ImplicitConversions& conversions, const ast::Function& function, std::span<Expression*> arguments) {
    return std::equal(
        arguments.begin(), arguments.end(), function.parameters.begin(), function.parameters.end(),
        [&](const Expression* argument, const ast::Variable* parameter) {
            return (!parameter->qualifiers.has(Qualifier::In) || conversions.allows(argument->type, parameter->type)) &&
                   (!parameter->qualifiers.has(Qualifier::Out) || conversions.allows(parameter->type, argument->type));
        });
}

auto parameters_of(const ast::Function& function) {
    return [&function](size_t index) { return function.parameters[index]->type; };
}

// All types that convert to one another have the same.
const Type* shape_of(const Type* type) {
    return type->has_components() ? with_scalar(type, ast::Scalar::Float32) : type;
}

// Parameters that are compared with arguments, in all, beyond those of the first few overloads at each call. Overloads
// that differ only in their kinds of scalar can be told apart by nothing but trying each.
constexpr uint32_t most_compared_parameters = 1U << 23;
constexpr uint32_t free_overloads = 32;

bool constructs_sampler(const Expression* argument) {
    if (const auto* qualified = ast::try_as<ast::Unary>(argument)) return constructs_sampler(qualified->operand);
    if (const auto* sequence = ast::try_as<ast::Binary>(argument)) return constructs_sampler(sequence->right);
    return argument->kind == ast::ExpressionKind::Construction;
}

}  // namespace

// The overloads of that name whose parameters have the same shapes as these.
template <class Typed>
Overload*& Calls::group(Name name, std::span<Typed*> parameters) {
    return groups_.find(hash_signature(name, parameters, shape_of), [&](const Overload* first) {
        return has_signature(*first->function, name, parameters, shape_of);
    });
}

// Those that conversions may make fit, so that a call need not try all overloads.
const Overload* Calls::candidates(Overload* overloads, std::span<Expression*> arguments) {
    if (overloads == nullptr || overloads->next == nullptr) return overloads;
    for (Overload* fresh = overloads; fresh != nullptr && !std::exchange(fresh->is_grouped, true);
         fresh = fresh->next) {
        Overload*& first = group(fresh->function->name, fresh->function->parameters);
        first = unit_.arena.make<Overload>(fresh->function, first);
    }
    return group(overloads->function->name, arguments);
}

// Most names have one overload, so the latest is tried before the table.
ast::Function* Calls::exact_match(ast::Function& latest, std::span<Expression*> arguments) {
    return has_signature(latest, latest.name, arguments, std::identity()) ? &latest : signature(latest.name, arguments);
}

void Calls::count_comparisons(const Overload* overloads, std::span<Expression*> arguments, Location location) {
    for (uint32_t tried = 0; overloads != nullptr; overloads = overloads->next) {
        if (++tried > free_overloads) compared_parameters_ += arguments.size();
    }
    if (compared_parameters_ <= most_compared_parameters) return;
    unit_.diagnostics.fatal(
        location,
        "choosing among overloads may compare at most {} parameters in all; give the arguments their exact types",
        most_compared_parameters);
}

Calls::Choice Calls::choose(const Overload* overloads, std::span<Expression*> arguments, Location location) {
    count_comparisons(overloads, arguments, location);
    const ImplicitConversions& conversions = unit_.conversions;
    Choice choice;
    for (const Overload* overload = overloads; overload != nullptr; overload = overload->next) {
        ast::Function& candidate = *overload->function;
        if (!accepts(conversions, candidate, arguments)) continue;
        if (choice.function == nullptr ||
            conversions.is_better_match(arguments, parameters_of(candidate), parameters_of(*choice.function))) {
            choice.function = &candidate;
        }
    }
    for (const Overload* overload = overloads; overload != nullptr; overload = overload->next) {
        const ast::Function& rival = *overload->function;
        if (&rival == choice.function || !accepts(conversions, rival, arguments)) continue;
        choice.is_ambiguous |=
            !conversions.is_better_match(arguments, parameters_of(*choice.function), parameters_of(rival));
    }
    return choice;
}

Expression* Calls::resolve(Name name, std::span<Expression*> arguments, Location location) {
    const Symbol* symbol = unit_.scopes.find(name);
    if (symbol != nullptr && symbol->kind != Symbol::Kind::Functions) {
        unit_.diagnostics.error(location, "'{}' is not a function here", name);
        unit_.diagnostics.note(symbol->location, "this declaration takes the name");
        return unit_.error_expression(location);
    }
    Overload* overloads = symbol != nullptr ? symbol->overloads : nullptr;
    const builtins::Overloads builtin = unit_.scopes.builtin_functions(name);
    if (overloads == nullptr && builtin.empty()) return nullptr;
    for (const Expression* argument : arguments) {
        if (argument->type->is_error()) return failed_call(symbol, location);
    }
    if (ast::Function* exact = overloads != nullptr ? exact_match(*overloads->function, arguments) : nullptr) {
        return call_function(*exact, arguments, location);
    }

    const builtins::MatchContext matching{unit_.arena, unit_.types, unit_.dialect, unit_.conversions};
    const builtins::Match match = builtin.empty() ? builtins::Match() : builtins::match(builtin, arguments, matching);
    const Choice own = match.is_exact ? Choice{} : choose(candidates(overloads, arguments), arguments, location);
    const bool builtin_wins =
        match.row != nullptr &&
        (own.function == nullptr ||
         unit_.conversions.is_better_match(arguments, match.parameter_type(), parameters_of(*own.function)));
    if (builtin_wins ? match.is_ambiguous : own.is_ambiguous) {
        unit_.diagnostics.error(location, "the call '{}({})' is ambiguous: several overloads fit equally well", name,
                                describe_types(arguments));
    } else if (builtin_wins) {
        const bool lacks_integers = unit_.dialect.is_before(130, 300) && match.return_type != nullptr &&
                                    match.return_type->scalars.has(ast::Scalar::Int32) &&
                                    match.row->availability.desktop_version == 0;
        return lacks_integers ? call_with_floats(name, arguments, location) : call_builtin(match, arguments, location);
    } else if (own.function != nullptr) {
        return call_function(*own.function, arguments, location);
    } else {
        return call_unmatched(name, symbol, arguments, location);
    }
    return failed_call(symbol, location);
}

MSPGLSL_OUTLINED Expression* Calls::call_unmatched(Name name, const Symbol* symbol, std::span<Expression*> arguments,
                                                   Location location) {
    const builtins::Overloads builtin = unit_.scopes.builtin_functions(name);
    const Overload* overloads = symbol != nullptr ? symbol->overloads : nullptr;
    if (overloads == nullptr) {
        const builtins::Match match = builtin_calls_.match_overlooked(builtin, arguments, location);
        if (match.row != nullptr) return call_builtin(match, arguments, location);
    }
    if (overloads != nullptr ? !unit_.scopes.is_silenced(name)
                             : !builtin_calls_.report_if_unavailable(name, builtin, arguments, location)) {
        report_no_overload(unit_, name, overloads, builtin, arguments, location);
    }
    return failed_call(symbol, location);
}

// To an editor the name still means its latest overload.
Expression* Calls::failed_call(const Symbol* symbol, Location location) {
    if (unit_.observer != nullptr && symbol != nullptr) unit_.observer->uses(*symbol, location);
    return unit_.error_expression(location);
}

// Before GLSL 1.30, `abs`, `min` and their kin take floats only, and so give a float for integers too.
MSPGLSL_OUTLINED Expression* Calls::call_with_floats(Name name, std::span<Expression*> arguments, Location location) {
    for (Expression*& argument : arguments)
        argument =
            convert_implicitly(unit_, note_read(unit_, argument), with_scalar(argument->type, ast::Scalar::Float32));
    return resolve(name, arguments, location);
}

Expression* Calls::name_function(const ast::Identifier& name) {
    const Symbol* symbol = unit_.scopes.find(name.name);
    if (symbol == nullptr || symbol->kind != Symbol::Kind::Functions) return nullptr;
    ast::Function& function = *symbol->overloads->function;
    if (symbol->overloads->next != nullptr || function.instruction != nullptr) {
        unit_.diagnostics.error(name.location, "to be an argument, '{}' must have one overload, with a body",
                                name.name);
        return unit_.error_expression(name.location);
    }
    // SPIR-V passes it values, and with these linkages any other parameter is a pointer.
    const auto is_const = [](const ast::Variable* parameter) { return parameter->qualifiers.has(Qualifier::Const); };
    if (unit_.stage.options.linkage != ast::Linkage::Program && !std::ranges::all_of(function.parameters, is_const)) {
        unit_.diagnostics.error(
            name.location, "to be an argument where uncalled functions are kept, '{}' must have 'const' parameters",
            name.name);
    }
    graph_.note_call(unit_.function(), function, name.location);
    auto* node = unit_.arena.make<ast::FunctionCall>(name.location, &function);
    node->type = &ast::function_type;
    node->traits = ast::Trait::Effects;
    return node;
}

inline bool Calls::bind(Expression*& argument, const Type* type, bool is_read, bool is_written) {
    if (is_read) argument = note_read(unit_, argument);
    if (is_written) return note_write(unit_, *argument);
    if (!argument->type->is_error()) argument = convert(unit_, argument, type);
    return !argument->type->is_error();
}

void Calls::check_argument(const Expression& argument, const ast::Variable& parameter, const ast::Function& function) {
    if (parameter.qualifiers.has(Qualifier::Literal) && argument.kind != ast::ExpressionKind::Constant) {
        unit_.diagnostics.error(argument.location, "the argument for a 'spirv_literal' parameter must be a constant");
    }
    if (parameter.qualifiers.has(Qualifier::ByReference)) {
        ast::Variable* variable = root_variable(argument);
        if (variable != nullptr) {
            variable->usage |= {ast::Usage::AddressTaken, ast::Usage::Written};
        } else if (!is_behind_reference(argument)) {
            unit_.diagnostics.error(argument.location,
                                    "the argument for a 'spirv_by_reference' parameter must be a variable");
        }
    }
    if (!parameter.type->holds(ast::Content::Opaque) || function.instruction != nullptr) return;
    if (constructs_sampler(&argument)) {
        unit_.diagnostics.error(argument.location,
                                "a combined sampler can be constructed only as an argument of a built-in function");
    }
    // SPIR-V lets only descriptors be passed out of an array.
    const bool is_descriptor =
        !parameter.type->holds(ast::Content::AtomicCounter) && !builtins::lives_in_variable(*parameter.type);
    if (!is_descriptor && argument.kind != ast::ExpressionKind::Identifier) {
        unit_.diagnostics.error(argument.location,
                                "a '{}' cannot be passed out of its array: pass the array and an index",
                                *parameter.type);
    }
    constexpr ast::QualifierFlags kept = ast::memory_qualifiers - Qualifier::Restrict - Qualifier::Nontemporal;
    if (!((place_qualifiers(argument) & kept) - parameter.qualifiers.flags).empty()) {
        unit_.diagnostics.error(argument.location, "the parameter lacks a memory qualifier that this argument has");
        unit_.diagnostics.note(parameter.location, "the parameter is here");
    }
}

Expression* Calls::call_function(ast::Function& function, std::span<Expression*> arguments, Location location) {
    graph_.note_call(unit_.function(), function, location);
    if (unit_.observer != nullptr) unit_.observer->calls(function, location);
    auto* node = unit_.arena.make<ast::FunctionCall>(location, &function, arguments);
    node->type = function.return_type;
    node->precision = function.return_qualifiers.precision;
    node->traits = ast::Trait::Effects;
    if (function.return_qualifiers.has(Qualifier::NonUniform)) node->traits |= ast::Trait::NonUniform;
    bool is_valid = !function.return_type->is_error();
    for (size_t index = 0; index < arguments.size(); ++index) {
        const ast::Variable& parameter = *function.parameters[index];
        if (bind(arguments[index], parameter.type, parameter.qualifiers.has(Qualifier::In),
                 parameter.qualifiers.has(Qualifier::Out))) {
            check_argument(*arguments[index], parameter, function);
            if (parameter.type->innermost()->image.kind == ast::ImageKind::Storage) {
                builtin_calls_.rules().atomic_images().note_argument(*arguments[index], unit_.function(), function,
                                                                     parameter.index);
            }
        } else {
            is_valid = false;
        }
    }
    return is_valid ? node : unit_.error_expression(location);
}

Expression* Calls::call_builtin(const builtins::Match& match, std::span<Expression*> arguments, Location location) {
    bool is_valid = true;
    for (size_t index = 0; index < arguments.size(); ++index) {
        // Only a variadic function has more than 32, and reads them.
        const bool is_written = index < 32 && (match.written_parameters >> index & 1) != 0;
        const bool is_read = index >= 32 || (match.read_parameters >> index & 1) != 0;
        is_valid &= bind(arguments[index], match.parameter_types[index], is_read, is_written);
    }
    if (!is_valid) return unit_.error_expression(location);
    auto* node = unit_.arena.make<ast::BuiltinCall>(location, match.row, arguments, match.parameter_types);
    node->type = match.return_type;
    return builtin_calls_.complete(*node);
}

}  // namespace mspglsl::sema
