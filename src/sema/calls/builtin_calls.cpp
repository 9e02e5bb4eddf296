#include "sema/calls/builtin_calls.h"

#include <algorithm>
#include <string>

#include "builtins/folding/calls.h"
#include "builtins/rows/function_row.h"
#include "sema/constants/folding.h"
#include "sema/names/short_names.h"
#include "sema/operations/constructors.h"
#include "sema/operations/conversions.h"
#include "sema/operations/parameterized_types.h"
#include "sema/wording/overload_notes.h"

namespace mspglsl::sema {
namespace {

bool has_effects(const ast::BuiltinCall& call) {
    const builtins::FunctionRow& row = *call.row;
    if (call.type->is_void() || row.lowering.has_effects || row.lowering.family == Family::Atomic) return true;
    if (row.lowering.family == Family::Texel && place_qualifiers(*call.arguments[0]).has(ast::Qualifier::Volatile))
        return true;
    const std::span parameters(row.signature.parameters.data(), row.signature.count);
    return std::any_of(parameters.begin(), parameters.end(), [](builtins::Pattern parameter) {
        return parameter.role == Role::Out || parameter.role == Role::InOut;
    });
}

Precision precision_of(const ast::BuiltinCall& call, bool is_es) {
    const builtins::Signature& signature = call.row->signature;
    if (!call.type->is_basic() || call.type->scalar == ast::Scalar::Bool || ast::width_of(call.type->scalar) != 32) {
        return Precision::None;
    }
    // Only ESSL's prototypes have results of low or medium precision.
    if (signature.precision != Precision::None) return is_es ? signature.precision : Precision::High;
    if (signature.takes_image()) return call.arguments[0]->precision;
    if (call.row->domain.empty()) return Precision::High;
    // The offsets of bits and of interpolation have no say.
    const Family family = call.row->lowering.family;
    const bool heeds_all = family != Family::Bits && family != Family::Interpolation;
    Precision precision = Precision::None;
    for (size_t index = 0; index < call.arguments.size(); ++index) {
        const builtins::Pattern parameter = signature.parameters[index];
        if (heeds_all || parameter.element == builtins::Element::Generic) {
            precision = std::max(precision, call.arguments[index]->precision);
        }
    }
    return family == Family::Subgroup ? at_least_highp(precision) : precision;
}

bool is_small(const ast::BuiltinCall& call) {
    const auto fits = [](const Type* type) {
        return type->components <= builtins::most_folded_components && !type->is_specialized_vector();
    };
    return fits(call.type) && std::ranges::all_of(call.parameter_types, fits);
}

// As OpenGL's default for depth textures has it: the result in red, green and blue, and an alpha of 1.
ast::Expression* as_grey(UnitState& unit, ast::BuiltinCall& comparison) {
    const Location location = comparison.location;
    ast::Expression* grey = construct(unit, ast::basic_type(ast::Scalar::Float32, 3),
                                      unit.arena.list<ast::Expression*>({&comparison}), location);
    ast::Expression* opaque = unit.scalar_constant(ast::Scalar::Float32, float_bits(ast::Scalar::Float32, 1), location);
    return construct(unit, ast::basic_type(ast::Scalar::Float32, 4), unit.arena.list({grey, opaque}), location);
}

}  // namespace

ast::Expression* BuiltinCalls::complete(ast::BuiltinCall& call) {
    if (call.type == nullptr) {
        call.type = make_parameterized(unit_, builtins::opaque_row(call.row->signature.result.detail), nullptr,
                                       call.arguments, call.location);
        if (call.type->is_error()) return unit_.error_expression(call.location);
    }
    const bool is_arithmetic = call.row->is_arithmetic();
    bool has_constant_arguments = true;
    for (const ast::Expression* argument : call.arguments) {
        call.traits |= argument->traits;
        has_constant_arguments = has_constant_arguments && argument->kind == ast::ExpressionKind::Constant;
    }
    call.constness = ast::Constness::RunTime;
    call.precision = precision_of(call, unit_.dialect.es);
    if (!is_arithmetic) {
        if (!rules_.check(call)) return unit_.error_expression(call.location);
        if (has_effects(call)) call.traits |= ast::Trait::Effects;
        // The qualifier was about the operand, such as which descriptor is read, and says nothing of the result.
        call.traits -= ast::Trait::NonUniform;
        if (call.row->lowering.sampling.has(builtins::Sampling::AsGrey)) return as_grey(unit_, call);
    }
    const ast::Bits* folded = has_constant_arguments && builtins::can_fold(call.row->lowering) && is_small(call)
                                  ? evaluate_call(unit_.stage, call)
                                  : nullptr;
    if (folded == nullptr) return &call;
    ast::Constant* constant = unit_.constant(call.type, folded, call.location);
    constant->precision = call.precision;
    constant->origin = &call;
    unit_.stage.non_finite_constants.watch(*constant);
    return constant;
}

// For a function that old GLSL has.
bool BuiltinCalls::report_successor(const builtins::FunctionRow& row, Location location) {
    const builtins::SamplingFlags flags = row.lowering.sampling;
    if (row.name == "ftransform" && unit_.dialect.stage == ast::Stage::Vertex) {
        unit_.diagnostics.error(location,
                                "'ftransform' is fixed-function state, which is not available here: declare a 'uniform "
                                "mat4' and an input 'vec4' in its place, and multiply them");
        return true;
    }
    if (!flags.has(builtins::Sampling::Typed) || unit_.dialect.is_before(130, 300)) return false;
    unit_.diagnostics.error(location, "the function '{}' is not in this GLSL; use 'texture{}{}'", row.name,
                            flags.has(builtins::Sampling::Proj) ? "Proj" : "",
                            flags.has(builtins::Sampling::Lod)    ? "Lod"
                            : flags.has(builtins::Sampling::Grad) ? "Grad"
                                                                  : "");
    return true;
}

builtins::Match BuiltinCalls::match_overlooked(builtins::Overloads overloads, std::span<ast::Expression*> arguments,
                                               Location location) {
    ast::Dialect extended = unit_.dialect;
    for (const builtins::FunctionRow& row : overloads) {
        if (row.availability.is_overlooked(unit_.dialect))
            extended.extensions = extended.extensions | builtins::with_implied(row.availability.first_named);
    }
    const builtins::ImplicitConversions conversions(extended);
    const builtins::Match match =
        builtins::match(overloads, arguments, {unit_.arena, unit_.types, extended, conversions});
    if (match.row == nullptr || match.is_ambiguous) return {};
    const builtins::Availability& availability = match.row->availability;
    if (!availability.is_overlooked(unit_.dialect) || availability.allows(unit_.dialect)) return {};
    unit_.diagnostics.warning(location, builtins::unavailable_name, match.row->name,
                              availability.explain(unit_.dialect));
    return match;
}

bool BuiltinCalls::report_if_unavailable(Name name, builtins::Overloads overloads,
                                         std::span<ast::Expression* const> arguments, Location location) {
    const builtins::MatchContext matching{unit_.arena, unit_.types, unit_.dialect, unit_.conversions};
    const auto is_allowed = [&](const builtins::FunctionRow& row) { return row.availability.allows(unit_.dialect); };
    const builtins::FunctionRow* meant = builtins::match_in_any_dialect(overloads, arguments, matching).row;
    if (meant == nullptr && std::ranges::none_of(overloads, is_allowed)) meant = overloads.data();
    if (meant == nullptr || is_allowed(*meant)) return false;
    if (report_successor(*meant, location)) return true;
    std::string feature(unit_.names.text(name));
    if (std::ranges::any_of(overloads, is_allowed)) feature += "(" + describe_types(arguments) + ")";
    unit_.report_unavailable(meant->availability, location, feature);
    return true;
}

}  // namespace mspglsl::sema
