#include "sema/operations/constructors.h"

#include <algorithm>

#include "sema/constants/folding.h"
#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/operations/parameterized_types.h"

namespace mspglsl::sema {
namespace {

bool any_error(std::span<Expression*> arguments) {
    return std::ranges::any_of(arguments, [](const Expression* argument) { return argument->type->is_error(); });
}

Expression* build(UnitState& unit, ast::Construction::Form form, const Type* type, std::span<Expression*> arguments,
                  Location location) {
    if (any_error(arguments)) return unit.error_expression(location);
    auto* node = unit.arena.make<ast::Construction>(location, form, arguments);
    derive(*node, type, arguments);
    // Folding would spell out an array of specialized size at its default length.
    if (form == ast::Construction::Form::Aggregate && type->holds(Content::SpecializedArray))
        node->constness = std::max(node->constness, Constness::Specialization);
    return folded(unit.stage, *node);
}

Expression* report_argument(UnitState& unit, const Type& type, const Expression& argument) {
    unit.diagnostics.error(argument.location, "cannot construct '{}' from '{}'", type, *argument.type);
    return unit.error_expression(argument.location);
}

Expression* report_count(UnitState& unit, const Type& type, size_t needed, size_t given, Location location) {
    unit.diagnostics.error(location, "'{}' needs {} {}, but has {}", type, needed, needed == 1 ? "value" : "values",
                           given);
    return unit.error_expression(location);
}

Expression* report_specialized(UnitState& unit, const Type& type, Location location) {
    unit.diagnostics.error(location, "'{}' cannot be constructed: a size in it is a specialization constant", type);
    return unit.error_expression(location);
}

// The result of a constructor that has nothing left to do.
Expression* as_temporary(Expression* value) {
    value->traits |= ast::Trait::Temporary;
    // `float(0.1)` asks for the digits of a float, also on its way to a double.
    if (auto* constant = ast::try_as<ast::Constant>(value)) constant->origin = nullptr;
    return value;
}

// Converts an argument of which the first `used` components count.
Expression* convert_components(UnitState& unit, Expression* argument, Scalar scalar, uint32_t used) {
    if (argument->type->is_matrix() && !is_float(scalar) && used > 4)
        return report_argument(unit, *ast::basic_type(scalar), *argument);
    if (argument->type->is_matrix() && !is_float(scalar)) {
        // There are no matrices of other kinds, so the components come out first.
        const Type* vector = ast::basic_type(argument->type->scalar, used);
        argument =
            build(unit, ast::Construction::Form::Components, vector, unit.arena.list({argument}), argument->location);
    }
    return convert_scalars(unit, argument, scalar);
}

Expression* construct_from_components(UnitState& unit, const Type* type, std::span<Expression*> arguments,
                                      Location location) {
    // A specialized length is taken at its default.
    const uint32_t needed = type->is_long_vector() ? type->length : type->components;
    uint32_t filled = 0;
    for (Expression*& argument : arguments) {
        if (type->is_matrix() && argument->type->is_matrix()) {
            unit.diagnostics.error(argument->location,
                                   "a matrix that is constructed from a matrix takes no other argument");
            return unit.error_expression(location);
        }
        if (filled == needed) {
            unit.diagnostics.error(argument->location, "too many arguments: '{}' is complete before this one", *type);
            return unit.error_expression(location);
        }
        const uint32_t used = std::min(argument->type->components, needed - filled);
        argument = convert_components(unit, argument, type->scalar, used);
        filled += used;
    }
    if (filled < needed) return report_count(unit, *type, needed, filled, location);
    if (arguments.front()->type == type) return as_temporary(arguments.front());
    return build(unit, ast::Construction::Form::Components, type, arguments, location);
}

// An address is a uint64_t, or under an extension a uvec2.
bool is_address(UnitState& unit, const Type* type, bool of_reference, Location location) {
    if (type != ast::basic_type(Scalar::Uint32, 2)) return type == ast::basic_type(Scalar::Uint64);
    if (of_reference) unit.require(builtins::with(ast::Extension::EXT_buffer_reference_uvec2), location, "uvec2");
    return true;
}

Expression* construct_basic(UnitState& unit, const Type* type, std::span<Expression*> arguments, Location location) {
    Expression*& first = arguments.front();
    if (arguments.size() == 1 && first->type->is(TypeKind::Reference) && is_address(unit, type, true, location)) {
        return as_temporary(convert(unit, first, type));
    }
    for (const Expression* argument : arguments) {
        const ast::Scalars both{type->scalar, argument->type->scalar};
        const bool converts = !both.has(Scalar::Bool) || builtins::all_have(both, builtins::Ability::BoolConversion);
        const bool is_countable =
            !argument->type->is_specialized_vector() || with_scalar(argument->type, type->scalar) == type;
        if (!argument->type->has_components() || !converts || !is_countable)
            return report_argument(unit, *type, *argument);
    }
    if (arguments.size() == 1 && type->is_long_vector() && with_scalar(first->type, type->scalar) == type)
        return as_temporary(convert(unit, first, type));
    const bool spreads = first->type->is_scalar() && !type->is_scalar();
    const bool resizes = first->type->is_matrix() && type->is_matrix();
    if (arguments.size() > 1 || (!spreads && !resizes))
        return construct_from_components(unit, type, arguments, location);
    if (resizes) unit.require(builtins::since(120, 100), location, "a matrix from a matrix");
    first = convert_scalars(unit, first, type->scalar);
    if (first->type == type) return as_temporary(first);
    return build(unit,
                 resizes             ? ast::Construction::Form::Resize
                 : type->is_matrix() ? ast::Construction::Form::Diagonal
                                     : ast::Construction::Form::Splat,
                 type, arguments, location);
}

// `type` with each unsized dimension taken from `model`, as far as that is an array too.
const Type* sized_like(UnitState& unit, const Type* type, const Type* model) {
    if (!type->is_array() || !type->holds(ast::Content::UnsizedArray) || !model->is_array()) return type;
    const Type* source = type->length == 0 ? model : type;
    return unit.types.array(sized_like(unit, type->element, model->element), source->length,
                            source->specialized_length);
}

const Type* with_default_sizes(UnitState& unit, const Type* type) {
    if (!type->is_array() || !type->holds(Content::SpecializedArray)) return type;
    return unit.types.array(with_default_sizes(unit, type->element), type->length);
}

// The values in a constructor or a list cannot follow a specialized size. glslc overlooks that in a constant.
const Type* settle_sizes(UnitState& unit, const Type* type, Location location) {
    const Type* settled = with_default_sizes(unit, type);
    if (settled != type) unit.diagnostics.warning(location, "this stays a '{}' when its size is specialized", *settled);
    return settled;
}

// A struct or array, or in a list also a vector or matrix, with one value for each part.
Expression* construct_from_parts(UnitState& unit, const Type* type, std::span<Expression*> parts, Location location) {
    const bool has_specialized_count =
        type->is_specialized_vector() || (type->is_array() && type->specialized_length != nullptr);
    if (has_specialized_count) return report_specialized(unit, *type, location);
    const size_t needed = type->is_struct()  ? type->members().size()
                          : type->is_array() ? (type->length != 0 ? type->length : parts.size())
                                             : type->components / type->element->components;
    if (parts.size() != needed) return report_count(unit, *type, needed, parts.size(), location);
    const Type* element = type->element;
    for (size_t index = 0; index < parts.size(); ++index) {
        parts[index] = initialize(unit, type->is_struct() ? type->members()[index].type : element, parts[index]);
        // The first element settles the inner sizes for the others.
        element = parts.front()->type;
    }
    if (element->is_error()) return unit.error_expression(location);
    if (type->is_array()) type = unit.types.array(element, static_cast<uint32_t>(needed));
    return build(unit,
                 type->has_components() ? ast::Construction::Form::Components : ast::Construction::Form::Aggregate,
                 type, parts, location);
}

Expression* construct_sampler(UnitState& unit, const Type* type, std::span<Expression*> arguments, Location location) {
    if (arguments.size() != 2) return report_count(unit, *type, 2, arguments.size(), location);
    ast::ImageShape shape = type->image;
    shape.kind = ast::ImageKind::Texture;
    shape.shadow = false;
    if (arguments[0]->type != unit.types.image(type->scalar, shape)) return report_argument(unit, *type, *arguments[0]);
    if (!arguments[1]->type->is(TypeKind::Sampler)) return report_argument(unit, *type, *arguments[1]);
    if (const auto* texture = ast::try_as<ast::Identifier>(arguments[0]);
        texture != nullptr && arguments[1]->type->image.shadow) {
        texture->variable->usage |= ast::Usage::Compared;
    }
    Expression* sampler = build(unit, ast::Construction::Form::Sampler, type, arguments, location);
    sampler->precision = at_least_highp(sampler->precision);
    return sampler;
}

Expression* construct_cooperative(UnitState& unit, const Type* type, std::span<Expression*> arguments,
                                  Location location) {
    Expression*& source = arguments.front();
    if (type->scalars.empty()) return report_argument(unit, *type, *source);
    if (source->type->is_scalar()) {
        source = convert_scalars(unit, source, type->scalar);
        return build(unit, ast::Construction::Form::Splat, type, arguments, location);
    }
    if (builtins::opaque_row_of(*source->type) != type->opaque->row) return report_argument(unit, *type, *source);
    if (with_scalar(source->type, type->scalar) == type) return as_temporary(convert(unit, source, type));
    // An extension may add a function of the type's name, which makes an accumulator into another kind of matrix.
    for (const builtins::FunctionRow& row : builtins::find_functions(Spelling(type->opaque->name))) {
        if (!changes_use(unit.dialect, *source->type, *type) || !row.availability.allows(unit.dialect)) continue;
        auto* call = unit.arena.make<ast::BuiltinCall>(location, &row, arguments, unit.arena.list({source->type}));
        derive(*call, type, arguments);
        call->constness = Constness::RunTime;
        return call;
    }
    return report_argument(unit, *type, *source);
}

// A reference, or a handle such as an acceleration structure.
Expression* construct_from_address(UnitState& unit, const Type* type, Expression* source) {
    const bool is_reference = type->is(TypeKind::Reference);
    if (is_reference && source->type->is_integer_scalar()) source = convert_scalars(unit, source, Scalar::Uint64);
    const bool fits = (is_reference && source->type->is(TypeKind::Reference)) ||
                      is_address(unit, source->type, is_reference, source->location);
    return fits ? as_temporary(convert(unit, source, type)) : report_argument(unit, *type, *source);
}

Expression* initialize_from_list(UnitState& unit, const Type* type, const ast::ListSyntax& list) {
    if (type->is_error()) return unit.error_expression(list.location);
    if (list.items.empty()) {
        unit.require(builtins::with(ast::Extension::EXT_null_initializer), list.location, "{}");
        if (!type->contents.has_any({ast::Content::UnsizedArray, ast::Content::Opaque, ast::Content::Reference})) {
            return unit.constant(type, nullptr, list.location);
        }
    } else if (type->is_array() || type->is_struct() || type->is_any_vector() || type->is_matrix()) {
        return construct_from_parts(unit, type, list.items, list.location);
    }
    unit.diagnostics.error(list.location, "'{}' cannot be initialized by this list", *type);
    return unit.error_expression(list.location);
}

}  // namespace

Expression* construct(UnitState& unit, const Type* type, std::span<Expression*> arguments, Location location) {
    if (type->is_error() || any_error(arguments)) return unit.error_expression(location);
    if (arguments.empty()) {
        unit.diagnostics.error(location, "the constructor of '{}' needs arguments", *type);
        return unit.error_expression(location);
    }
    switch (type->kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector:
    case TypeKind::LongVector:
    case TypeKind::Matrix: return construct_basic(unit, type, arguments, location);
    case TypeKind::Array:
    case TypeKind::Struct:
        if (type->contents.has_any({Content::Opaque, Content::BufferType}) || type->innermost()->is_void()) break;
        // Whole arrays of specialized size can be its elements as they are.
        if (!arguments.front()->type->holds(Content::SpecializedArray)) type = settle_sizes(unit, type, location);
        return construct_from_parts(unit, type, arguments, location);
    case TypeKind::Image:
        if (type->image.kind != ast::ImageKind::Combined || !unit.dialect.is_vulkan()) break;
        return construct_sampler(unit, type, arguments, location);
    case TypeKind::Handle:
        if (type->opaque->row->from_address == spv::OpNop) break;
        [[fallthrough]];
    case TypeKind::Cooperative:
    case TypeKind::Reference:
        if (arguments.size() != 1) return report_count(unit, *type, 1, arguments.size(), location);
        return type->is(TypeKind::Cooperative) ? construct_cooperative(unit, type, arguments, location)
                                               : construct_from_address(unit, type, arguments.front());
    case TypeKind::Sampler:
    case TypeKind::AtomicCounter:
    case TypeKind::Spirv:
    case TypeKind::String:
    case TypeKind::Function:
    case TypeKind::Void:
    case TypeKind::Error: break;
    }
    unit.diagnostics.error(location, "'{}' has no constructor", *type);
    return unit.error_expression(location);
}

const Type* type_of_constant(UnitState& unit, const Type* declared, const Expression& initializer) {
    if (const auto* list = ast::try_as<ast::ListSyntax>(&initializer))
        return list->items.empty() ? declared : settle_sizes(unit, declared, list->location);
    return initializer.type == with_default_sizes(unit, declared) ? initializer.type : declared;
}

Expression* initialize(UnitState& unit, const Type* type, Expression* initializer) {
    if (const auto* list = ast::try_as<ast::ListSyntax>(initializer)) return initialize_from_list(unit, type, *list);
    return convert_implicitly(unit, initializer, sized_like(unit, type, initializer->type));
}

}  // namespace mspglsl::sema
