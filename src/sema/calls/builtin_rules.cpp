#include "sema/calls/builtin_rules.h"

#include <algorithm>
#include <bit>
#include <string>

#include "builtins/matching/image_signatures.h"
#include "builtins/matching/stage_facts.h"
#include "builtins/rows/function_row.h"
#include "sema/calls/memory_semantics.h"
#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/operations/places.h"
#include "support/base/limits.h"

namespace mspglsl::sema {
namespace {

constexpr builtins::Availability variable_gather_offsets =
    since(400, 320).or_with(Extension::ARB_gpu_shader5, Extension::EXT_gpu_shader5, Extension::OES_gpu_shader5);

// ESSL interpolates whole variables, array elements and members of blocks without an instance name.
bool is_whole_interpolant(const ast::Expression* interpolant) {
    while (const auto* element = ast::try_as<ast::Index>(interpolant)) {
        if (element->base->type->is_vector()) return false;
        interpolant = element->base;
    }
    if (const auto* field = ast::try_as<ast::Field>(interpolant)) return field->base->type->is_block();
    return interpolant->kind == ast::ExpressionKind::Identifier;
}

}  // namespace

bool BuiltinRules::check(const ast::BuiltinCall& call) {
    const uint32_t earlier_errors = unit_.diagnostics.error_count();
    const builtins::Signature signature = builtins::signature_of(call);
    // A format may be followed by as many values as its instruction has room for.
    const size_t most =
        call.row->lowering.family == Family::Print ? limits::extended_arguments : builtins::Signature::most_parameters;
    if (call.arguments.size() > most)
        unit_.diagnostics.error(call.location, "'{}' takes at most {} arguments", call.row->name, most);
    for (size_t index = 0; index < call.arguments.size(); ++index)
        check_argument(call, index, signature.pattern(index));
    if (unit_.diagnostics.error_count() != earlier_errors) return false;
    if (call.row->lowering.family == Family::Sample) check_sampling(call, signature);
    check_memory_semantics(unit_, call, signature);
    check_family(call);
    if (call.row->lowering.check != nullptr) call.row->lowering.check(*this, call);
    return unit_.diagnostics.error_count() == earlier_errors;
}

void BuiltinRules::check_argument(const ast::BuiltinCall& call, size_t index, builtins::Pattern parameter) {
    const Role role = parameter.role;
    const ast::Expression& argument = *call.arguments[index];
    switch (role) {
    case Role::Out:
        if (argument.type->holds(ast::Content::UnsizedArray))
            unit_.diagnostics.error(argument.location, "'{}' cannot write an array without a size", call.row->name);
        return;
    case Role::Loaded: allow_reading(unit_, argument); [[fallthrough]];
    case Role::Updated:
    case Role::Stored: return check_memory(call, argument);
    case Role::Interpolant: return check_interpolant(call, argument);
    case Role::Text:
        if (argument.kind != ExpressionKind::String)
            unit_.diagnostics.error(argument.location, "the message of '{}' must be a string in quotes",
                                    call.row->name);
        return;
    case Role::Offset: return check_offset(call, index);
    case Role::Handle:
        if (ast::Variable* variable = root_variable(argument)) variable->usage |= ast::Usage::AddressTaken;
        return;
    case Role::Image:
        if (ast::Variable* variable = root_variable(argument)) variable->usage |= ast::Usage::Read;
        if (argument.type->image.kind == ast::ImageKind::Storage) check_storage_image(call);
        if (argument.type->image.kind == ast::ImageKind::Texture && argument.type->image.dim != spv::DimBuffer) {
            if (unit_.dialect.has(Extension::EXT_samplerless_texture_functions)) return;
            unit_.report_unavailable(with(Extension::EXT_samplerless_texture_functions), call.location,
                                     std::string(call.row->name) + "(" + describe(*argument.type) + ")");
        }
        return;
    case Role::TypeArgument:
    case Role::Constant:
    case Role::Offsets: require_constant(call, index, Constness::Specialization); return;
    case Role::Lane:
        if (unit_.dialect.target.spirv_minor < 5 && argument.constness == Constness::RunTime) {
            unit_.diagnostics.error(argument.location,
                                    "an invocation id that is not constant needs --target-env=vulkan1.2 or later");
        }
        return;
    case Role::ClusterSize:
        if (require_constant(call, index, Constness::Specialization) && argument.constness == Constness::Constant &&
            !std::has_single_bit(ast::as<ast::Constant>(argument).at(0))) {
            unit_.diagnostics.error(argument.location, "a cluster size must be a power of 2");
        }
        return;
    case Role::Component:
        if (require_constant(call, index, Constness::Specialization))
            check_range(argument, "a gathered component", 0, 3);
        return;
    case Role::Stream:
        if (require_constant(call, index, Constness::Specialization)) check_range(argument, "a stream", 0, INT32_MAX);
        return;
    case Role::Location:
    case Role::Located:
        if (require_constant(call, index, Constness::Constant)) {
            location_uses_.push_back(
                {&ast::as<ast::Constant>(argument), static_cast<Storage>(parameter.detail), role == Role::Location});
        }
        return;
    default:
        if (builtins::is_literal(role)) require_constant(call, index, Constness::Constant);
    }
}

bool BuiltinRules::require_constant(const ast::BuiltinCall& call, size_t index, Constness at_most) {
    const ast::Expression& argument = *call.arguments[index];
    if (argument.constness <= at_most) return true;
    unit_.diagnostics.error(
        argument.location, "argument {} of '{}' must be a constant expression{}", index + 1, call.row->name,
        argument.constness == Constness::Specialization ? ", and cannot depend on a specialization constant" : "");
    return false;
}

void BuiltinRules::check_range(const ast::Expression& argument, std::string_view what, int64_t least, int64_t most) {
    const auto* constant = ast::try_as<ast::Constant>(&argument);
    for (uint32_t component = 0; constant != nullptr && component < argument.type->components; ++component) {
        const auto value = static_cast<int64_t>(constant->at(component));
        if (value >= least && value <= most) continue;
        unit_.diagnostics.error(argument.location, "{} must be from {} to {}, not {}", what, least, most, value);
        return;
    }
}

void BuiltinRules::check_memory(const ast::BuiltinCall& call, const ast::Expression& argument) {
    if (is_behind_reference(argument)) return;
    const auto is_shared = [](Storage storage) {
        return storage == Storage::Buffer || storage == Storage::Heap || storage == Storage::Explicit ||
               builtins::storage_row(storage).is_shared_memory;
    };
    ast::Variable* variable = root_variable(argument);
    if (variable != nullptr && is_shared(variable->storage) &&
        (variable->storage != Storage::Heap || is_in_heap_buffer(argument))) {
        variable->usage |= {ast::Usage::Read, ast::Usage::AddressTaken};
        return;
    }
    unit_.diagnostics.error(
        argument.location, "'{}' works only on a member of a buffer or on a shared variable{}", call.row->name,
        variable != nullptr && variable->storage == Storage::Parameter ? "; a parameter is a copy" : "");
}

void BuiltinRules::check_interpolant(const ast::BuiltinCall& call, const ast::Expression& argument) {
    ast::Variable* variable = root_variable(argument);
    if (variable == nullptr || variable->storage != Storage::Input) {
        unit_.diagnostics.error(argument.location, "the first argument of '{}' must be an input of the shader",
                                call.row->name);
    } else if (place_qualifiers(argument).has(Qualifier::ExplicitInterpolation) !=
               (call.row->lowering.instruction_set != nullptr)) {
        unit_.diagnostics.error(
            argument.location, "'interpolateAtVertexAMD', and no other function, takes an '__explicitInterpAMD' input");
    } else if (place_qualifiers(argument).has(Qualifier::PerVertex)) {
        unit_.diagnostics.error(argument.location, "a 'pervertexEXT' input cannot be interpolated");
    } else if (unit_.dialect.es && !is_whole_interpolant(&argument)) {
        unit_.diagnostics.error(argument.location, "in GLSL ES, '{}' cannot take a component or a struct's member",
                                call.row->name);
    } else {
        variable->usage |= ast::Usage::AddressTaken;
    }
}

void BuiltinRules::check_offset(const ast::BuiltinCall& call, size_t index) {
    const ast::Expression& offset = *call.arguments[index];
    if (offset.constness == Constness::RunTime && unit_.dialect.has(Extension::EXT_texture_offset_non_const)) return;
    if (!call.row->lowering.sampling.has(Sampling::Gather)) {
        if (require_constant(call, index, Constness::Specialization)) {
            check_range(offset, "a texel offset", value_of_constant(unit_.stage, "gl_MinProgramTexelOffset"),
                        value_of_constant(unit_.stage, "gl_MaxProgramTexelOffset"));
        }
    } else if (offset.constness == Constness::RunTime && !variable_gather_offsets.allows(unit_.dialect)) {
        unit_.diagnostics.error(offset.location, "an offset that is not constant {}",
                                variable_gather_offsets.explain(unit_.dialect));
    }
}

void BuiltinRules::check_family(const ast::BuiltinCall& call) {
    const std::string_view name = call.row->name;
    switch (call.row->lowering.family) {
    case Family::Derivative:
    case Family::QueryLod: return require_derivatives(call.location, name);
    case Family::Subgroup:
        if (!call.arguments.empty()) {
            const ast::Type& type = *call.parameter_types[0];
            const builtins::Availability availability = builtins::scalar_row(type.scalar).in_subgroups;
            if (availability.allows(unit_.dialect)) return;
            unit_.report_unavailable(availability, call.location, std::string(name) + "(" + describe(type) + ")");
        }
        return;
    case Family::Barrier:
        if (unit_.dialect.stage == Stage::TessControl && call.row->lowering.scope == spv::ScopeWorkgroup) {
            check_placement(call, "in the tessellation control stage, ");
        }
        return;
    default: return;
    }
}

void BuiltinRules::check_sampling(const ast::BuiltinCall& call, const builtins::Signature& signature) {
    const builtins::SamplingFlags flags = call.row->lowering.sampling;
    const ast::Type& sampler = *call.parameter_types[0];
    const bool has_bias = signature.role(call.arguments.size() - 1) == Role::Bias;
    if (has_bias && ast::workgroup_stages.has(unit_.dialect.stage)) {
        biases_.push_back({unit_.function(), call.arguments.back()->location});
    } else if (has_bias) {
        require_derivatives(call.arguments.back()->location, "bias");
    }
    if (flags.has(Sampling::Clamp) && !flags.has(Sampling::Grad)) require_derivatives(call.location, call.row->name);

    // Core GLSL gives the shadow samplers with four coordinates no level, and the arrays among them no bias.
    const ast::ImageShape& image = sampler.image;
    const bool has_four_coordinates = image.dim == spv::DimCube || (image.dim == spv::Dim2D && image.arrayed);
    if (image.shadow && has_four_coordinates && (flags.has(Sampling::Lod) || (has_bias && image.arrayed)) &&
        !unit_.dialect.has(Extension::EXT_texture_shadow_lod)) {
        unit_.diagnostics.error(call.location, "a {} for '{}' {}", has_bias ? "bias" : "level of detail", sampler,
                                with(Extension::EXT_texture_shadow_lod).explain(unit_.dialect));
    }
}

void BuiltinRules::check_storage_image(const ast::BuiltinCall& call) {
    const Family family = call.row->lowering.family;
    if (family != Family::Texel && family != Family::Atomic) return;
    const ast::Expression& image = *call.arguments[0];
    const uint32_t opcode = builtins::opcode_of(call);
    const bool reads = !call.type->is_void();
    const bool writes = !reads || (family == Family::Atomic && opcode != spv::OpAtomicLoad);
    const ast::QualifierFlags qualifiers = place_qualifiers(image);
    if (reads && qualifiers.has(Qualifier::WriteOnly)) {
        unit_.diagnostics.error(image.location, "'{}' cannot read a 'writeonly' image", call.row->name);
        return;
    }
    if (writes && qualifiers.has(Qualifier::ReadOnly)) {
        unit_.diagnostics.error(image.location, "'{}' cannot write a 'readonly' image", call.row->name);
        return;
    }
    if (family == Family::Atomic)
        atomic_images_.require_format(image, *(reads ? call.type : call.parameter_types[call.arguments.size() - 4]),
                                      unit_.function());
}

void BuiltinRules::require_derivatives(Location location, std::string_view feature) {
    const bool could_have_them = ast::workgroup_stages.has(unit_.dialect.stage);
    const builtins::Availability availability =
        could_have_them ? with(Extension::KHR_compute_shader_derivatives, Extension::NV_compute_shader_derivatives)
                        : builtins::always.in(Stage::Fragment);
    if (unit_.require(availability, location, feature) && derivative_use_ == Location::None) derivative_use_ = location;
}

void BuiltinRules::check_placement(const ast::BuiltinCall& call, std::string_view where) {
    const FunctionState* body = unit_.body;
    const char* fault = body == nullptr || !body->is_main ? "outside 'main'"
                        : body->control_flow_depth > 0    ? "within control flow"
                        : body->after_return              ? "after a 'return'"
                        : body->after_label_or_goto       ? "after a label or a 'goto'"
                                                          : nullptr;
    if (fault != nullptr)
        unit_.diagnostics.error(call.location, "{}'{}' cannot be called {}", where, call.row->name, fault);
}

void BuiltinRules::check_interlock(const ast::BuiltinCall& call, bool begins) {
    check_placement(call, "");
    if (!begins && interlock_ == Interlock::Unused) {
        unit_.diagnostics.error(call.location, "'{}' must follow 'beginInvocationInterlockARB'", call.row->name);
    } else if (interlock_ != (begins ? Interlock::Unused : Interlock::Begun)) {
        unit_.diagnostics.error(call.location, "'{}' can be called only once", call.row->name);
        return;
    }
    interlock_ = begins ? Interlock::Begun : Interlock::Ended;
    if (begins) interlock_start_ = call.location;
}

void BuiltinRules::finish(const ast::Shader& shader, const CallGraph& graph) {
    atomic_images_.finish();
    for (const Use& bias : biases_) {
        if (graph.is_reached(bias)) require_derivatives(bias.location, "bias");
    }
    if (derivative_use_ != Location::None && !builtins::has_derivatives(shader)) {
        unit_.diagnostics.error(derivative_use_,
                                "derivatives in this stage need 'layout(derivative_group_quadsKHR) in;' or "
                                "'layout(derivative_group_linearKHR) in;'");
    }
    if (interlock_ == Interlock::Begun) {
        unit_.diagnostics.warning(interlock_start_, "'endInvocationInterlockARB' must follow this call");
    }
    for (const LocationUse& use : location_uses_) {
        ast::Variable* variable = builtins::find_located(shader.globals, use.storage, use.location->at(0));
        if (variable != nullptr) {
            variable->usage |= {ast::Usage::Read, ast::Usage::Written, ast::Usage::AddressTaken};
            continue;
        }
        constexpr MessageFormat<2> missing = "no '{}' variable has 'layout(location = {})'";
        const std::string_view storage = builtins::storage_row(use.storage).name;
        const auto number = static_cast<int64_t>(use.location->at(0));
        if (use.stays_number) {
            unit_.diagnostics.warning(use.location->location, missing, storage, number);
        } else {
            unit_.diagnostics.error(use.location->location, missing, storage, number);
        }
    }
}

}  // namespace mspglsl::sema
