#include "sema/operations/parameterized_types.h"

#include "sema/constants/folding.h"
#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"

namespace mspglsl::sema {

namespace {

// Null if it has been reported.
Expression* checked_argument(UnitState& unit, Expression* argument, const builtins::OpaqueRow& row,
                             const builtins::TypeParameter& parameter) {
    if (argument->type->is_error()) return nullptr;
    const bool has_its_type =
        parameter.is_bool ? argument->type == ast::bool_type() : argument->type->is_integer_scalar();
    if (!has_its_type || argument->constness == Constness::RunTime) {
        unit.diagnostics.error(argument->location, "a parameter of '{}' must be a constant {}", row.name,
                               parameter.is_bool ? "bool" : "integer");
        return nullptr;
    }
    const auto* known = ast::try_as<ast::Constant>(argument);
    if (known != nullptr && (known->at(0) < parameter.least || known->at(0) > parameter.most)) {
        unit.diagnostics.error(argument->location, "this is no valid {} for a '{}'", parameter.name, row.name);
        return nullptr;
    }
    if (parameter.is_scope && known != nullptr && known->at(0) == spv::ScopeWorkgroup &&
        !ast::workgroup_stages.has(unit.dialect.stage)) {
        unit.diagnostics.error(argument->location, "a '{}' cannot span a workgroup in a stage without workgroups",
                               row.name);
        return nullptr;
    }
    // 16 and 16u make the same type.
    const bool is_kept = parameter.is_bool || (known == nullptr && width_of(argument->type->scalar) == 32);
    return is_kept ? argument : convert_scalars(unit, argument, Scalar::Uint32);
}

// The default of an argument, within the range of its parameter.
uint32_t default_of(UnitState& unit, const Expression& argument, const builtins::TypeParameter& parameter) {
    const Bits* bits = evaluate(unit.stage, argument);
    return static_cast<uint32_t>(std::clamp<Bits>(bits != nullptr ? *bits : 0, parameter.least, parameter.most));
}

// Those for the dimensions say in which order these lie, so none may be missing.
bool is_permutation(std::span<const Expression*> dimensions) {
    uint32_t seen = 0;
    for (const Expression* dimension : dimensions) {
        const auto* known = ast::try_as<ast::Constant>(dimension);
        if (known == nullptr) return true;
        seen |= 1U << known->at(0);
    }
    return seen + 1 == 1U << dimensions.size();
}

const Type* report_arguments(UnitState& unit, const builtins::OpaqueRow& row, Location location) {
    unit.diagnostics.error(location, "'{}' takes {} in its angle brackets", row.name, row.takes);
    return &ast::error_type;
}

const Type* make_vector(UnitState& unit, const ast::OpaqueType& description, Scalar component) {
    const builtins::OpaqueRow& row = *description.row;
    const Expression& size = *description.arguments.front();
    const uint32_t length = default_of(unit, size, row.parameters.front());
    const bool is_ordinary =
        row.functions.empty() && size.kind == ExpressionKind::Constant && length >= 2 && length <= 4;
    if (is_ordinary) return ast::basic_type(component, length);
    const ast::Contents more = row.functions.empty() ? ast::Contents() : Content::Cooperative;
    return unit.types.long_vector(description, component, length, more);
}

}  // namespace

const Type* make_parameterized(UnitState& unit, const builtins::OpaqueRow& row, const Type* component,
                               std::span<Expression* const> written, Location location) {
    if (component != nullptr && component->is_error()) return component;
    const bool has_component = component != nullptr && component->is_scalar() && row.components.has(component->scalar);
    if (has_component == row.components.empty() || written.size() > row.parameters.size())
        return report_arguments(unit, row, location);

    std::span<const Expression*> arguments = unit.arena.array<const Expression*>(row.parameters.size());
    const size_t fixed_count = row.parameters.size() - row.per_dimension;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const builtins::TypeParameter& parameter = row.parameters[index];
        if (index >= written.size() && !parameter.usual) return report_arguments(unit, row, location);
        arguments[index] =
            index < written.size()
                ? checked_argument(unit, written[index], row, parameter)
                : unit.scalar_constant(parameter.is_bool ? Scalar::Bool : Scalar::Uint32, *parameter.usual, location);
        if (arguments[index] == nullptr) return &ast::error_type;
    }
    if (row.per_dimension != 0) {
        arguments = arguments.first(fixed_count + default_of(unit, *arguments.front(), row.parameters.front()));
        if (written.size() > arguments.size() || !is_permutation(arguments.subspan(fixed_count)))
            return report_arguments(unit, row, location);
    }
    if (row.needs_vulkan_memory_model) {
        if (!unit.stage.uses_vulkan_memory_model) unit.require(vulkan_memory_model, location, row.name);
        unit.stage.uses_vulkan_memory_model = true;
    }
    if (row.home == builtins::Home::Cooperative || row.home == builtins::Home::Vector)
        unit.stage.uses_storage_buffer = true;

    const builtins::OpaqueRow& meant = builtins::meant_by(row);
    const ast::OpaqueType description{&meant, meant.name, arguments};
    const std::optional<Scalar> scalar = has_component ? std::optional(component->scalar) : std::nullopt;
    if (row.home == builtins::Home::Vector) return make_vector(unit, description, *scalar);
    return row.home == builtins::Home::Cooperative ? unit.types.cooperative(description, scalar)
                                                   : unit.types.handle(description, scalar);
}

bool changes_use(const ast::Dialect& dialect, const Type& from, const Type& to) {
    if (!from.is(TypeKind::Cooperative) || builtins::opaque_row_of(to) != from.opaque->row) return false;
    const std::span<const Expression* const> arguments = from.opaque->arguments;
    const auto same = [](const Expression* one, const Expression* other) {
        return same_constant_expression(*one, *other);
    };
    if (!std::equal(arguments.begin(), arguments.end() - 1, to.opaque->arguments.begin(), same)) return false;
    const auto* use = ast::try_as<ast::Constant>(arguments.back());
    const bool may_be_accumulator = use == nullptr || use->at(0) == from.opaque->row->parameters.back().most;
    return may_be_accumulator || dialect.has(Extension::EXT_cooperative_matrix_maintenance1);
}

}  // namespace mspglsl::sema
