#include "sema/operations/access.h"

#include "sema/constants/folding.h"
#include "sema/interface/resource_limits.h"
#include "sema/names/short_names.h"
#include "sema/operations/conversions.h"
#include "sema/operations/places.h"
#include "sema/operations/references.h"
#include "sema/wording/suggestions.h"
#include "support/base/compiler_extras.h"

namespace mspglsl::sema {
namespace {

ImplicitArrays::Slot slot_of(Expression& array) {
    if (auto* identifier = ast::try_as<ast::Identifier>(&array)) return &identifier->variable->type;
    auto* field = ast::try_as<ast::Field>(&array);
    return field != nullptr ? &field->base->type->members()[field->member].type : nullptr;
}

// How many parts indexing can reach; 0 if that is not known.
uint32_t known_length(const Type& type) {
    if (type.is_array()) return type.specialized_length == nullptr ? type.length : 0;
    if (type.is_long_vector()) return type.is_specialized_vector() ? 0 : type.length;
    return type.is_matrix() ? type.columns : type.rows;
}

void check_distance_index(UnitState& unit, const Expression& array, const ast::Constant& index) {
    const auto* field = ast::try_as<ast::Field>(&array);
    const auto* name = ast::try_as<ast::Identifier>(&array);
    const ast::Layout& layout = field != nullptr  ? *field->base->type->members()[field->member].qualifiers.layout
                                : name != nullptr ? name->variable->layout()
                                                  : ast::no_layout;
    if (layout.builtin != spv::BuiltInClipDistance && layout.builtin != spv::BuiltInCullDistance) return;
    const std::string_view limit =
        layout.builtin == spv::BuiltInClipDistance ? "gl_MaxClipDistances" : "gl_MaxCullDistances";
    if (static_cast<int64_t>(index.at(0)) >= value_of_constant(unit.stage, limit))
        unit.diagnostics.error(index.location, "this index must be less than '{}'", limit);
}

bool check_constant_index(UnitState& unit, Expression& base, const ast::Constant& index) {
    const uint32_t length = known_length(*base.type);
    const ast::Bits value = index.at(0);
    if (value >= (length != 0 ? length : uint32_t{INT32_MAX})) {
        const bool is_far_but_valid = length == 0 &&
                                      (!is_signed(index.type->scalar) || static_cast<int64_t>(value) > 0) &&
                                      !unit.stage.implicit_arrays.is_tracked(slot_of(base));
        if (is_far_but_valid) return true;
        unit.diagnostics.error(index.location, "the index {} is out of range for '{}'", value, *base.type);
        return false;
    }
    if (!base.type->is_unsized_array()) return true;
    unit.stage.implicit_arrays.note_constant_index(slot_of(base), static_cast<uint32_t>(value));
    if (unit.dialect.target.is_plain) check_distance_index(unit, base, index);
    return true;
}

// Drivers of OpenGL came late to choosing a sampler or a block at run time. Before GLSL 1.30 they unroll the loop.
void require_dynamic_index(UnitState& unit, const ast::Index& node) {
    const Type& element = *node.base->type->element;
    if (!unit.dialect.target.is_plain || unit.dialect.is_before(130, 300)) return;
    const ast::Variable* root = root_variable(*node.base);
    if (element.is(TypeKind::Image) || (element.is_block() && root != nullptr && root->storage == Storage::Uniform)) {
        unit.require(builtins::since(400, 320).or_with(Extension::ARB_gpu_shader5, Extension::EXT_gpu_shader5,
                                                       Extension::OES_gpu_shader5, Extension::EXT_nonuniform_qualifier),
                     node.index->location, "an index that chooses a resource at run time");
    }
}

void note_dynamic_index(UnitState& unit, const ast::Index& node) {
    if (const auto* name = ast::try_as<ast::Identifier>(node.base);
        unit.dialect.es && unit.dialect.stage == ast::Stage::Fragment && name != nullptr && name->type->is_array() &&
        name->variable->storage == ast::Storage::Output && !name->variable->layout().is_builtin() &&
        node.index->constness == ast::Constness::RunTime) {
        unit.diagnostics.error(node.location, "in ESSL an array of fragment outputs needs a constant index");
    }
    if (node.base->type->is_unsized_array() &&
        unit.stage.implicit_arrays.note_dynamic_index(slot_of(*node.base), node.location)) {
        constexpr builtins::Availability descriptor_indexing = builtins::with(ast::Extension::EXT_nonuniform_qualifier);
        if (node.base->kind != ast::ExpressionKind::Field && !descriptor_indexing.allows(unit.dialect)) {
            unit.diagnostics.error(node.location, "indexing an unsized array of resources by a variable {}",
                                   descriptor_indexing.explain(unit.dialect));
        }
    }
    ast::Variable* variable = root_variable(*node.base);
    if (variable != nullptr && !node.base->type->is_vector()) variable->usage |= ast::Usage::IndexedDynamically;
}

constexpr uint8_t no_swizzle_letter = UINT8_MAX;

// By byte: four times the number of its set, plus the component.
constexpr auto swizzle_letters = [] {
    std::array<uint8_t, 256> table{};
    table.fill(no_swizzle_letter);
    uint8_t number = 0;
    for (const char letter : std::string_view("xyzwrgbastpq")) table[static_cast<uint8_t>(letter)] = number++;
    return table;
}();

Expression* type_swizzle(UnitState& unit, const ast::DotSyntax& node) {
    const std::string_view letters = unit.names.text(node.name);
    const Type& type = *node.base->type;

    std::array<uint8_t, 4> components{};
    const size_t first = swizzle_letters[static_cast<uint8_t>(letters.front())];
    for (size_t position = 0; position < letters.size(); ++position) {
        const size_t letter = swizzle_letters[static_cast<uint8_t>(letters[position])];
        if (letter == no_swizzle_letter || letter % 4 >= type.rows) {
            unit.diagnostics.error(node.location, "'{}' has no component '{}'", type, letters.substr(position, 1));
        } else if (letter / 4 != first / 4) {
            unit.diagnostics.error(node.location, "'{}' mixes the sets xyzw, rgba and stpq", letters);
        } else if (position == components.size()) {
            unit.diagnostics.error(node.location, "'{}' names more than four components", letters);
        } else {
            components[position] = static_cast<uint8_t>(letter % 4);
            continue;
        }
        return unit.error_expression(node.location);
    }
    if (type.is_scalar()) {
        constexpr auto scalar_swizzles =
            builtins::since(420, builtins::never).or_with(ast::Extension::ARB_shading_language_420pack);
        if (!scalar_swizzles.allows(unit.dialect)) {
            unit.diagnostics.error(node.location, "a swizzle of a scalar {}", scalar_swizzles.explain(unit.dialect));
        }
    }
    return make_swizzle(unit, node.base, std::span(components).first(letters.size()), node.location);
}

Expression* dereference(UnitState& unit, Expression* reference) {
    // Only the Vulkan memory model can make the accesses through one variable coherent.
    const auto* name = ast::try_as<ast::Identifier>(reference);
    if (name != nullptr &&
        name->variable->qualifiers.flags.has_any(ast::coherence_qualifiers | ast::Qualifier::Volatile) &&
        vulkan_memory_model.allows(unit.dialect)) {
        unit.stage.uses_vulkan_memory_model = true;
    }
    auto* node =
        unit.arena.make<ast::Unary>(reference->location, ast::UnaryOperator::Dereference, note_read(unit, reference));
    derive(*node, reference->type->element, {reference});
    node->constness = ast::Constness::RunTime;
    if (place_qualifiers(*reference).has(ast::Qualifier::Volatile)) node->traits |= ast::Trait::Effects;
    return node;
}

Expression* type_member(UnitState& unit, const ast::DotSyntax& node) {
    Expression* base = node.base->type->is(TypeKind::Reference) ? dereference(unit, node.base) : node.base;
    const std::span<const ast::Member> members =
        base->type->is_struct() ? base->type->members() : std::span<ast::Member>();
    if (const ast::Member* member = members.empty() ? nullptr : unit.member_index.find(*base->type, node.name)) {
        return make_field(unit, base, static_cast<uint32_t>(member - members.data()), node.location);
    }
    unit.diagnostics.error(node.location, "'{}' has no member '{}'{}", *base->type, node.name,
                           suggest_member(unit, members, node.name));
    return unit.error_expression(node.location);
}

// A length that is computed gets a constant of its own. Lengths that build on one another would otherwise make a tree
// of any depth, with shared branches.
Expression* specialized_length(UnitState& unit, const Type& array, Location location) {
    // Sema changes no node once it is typed, so the array's own can be shared.
    auto* length = const_cast<Expression*>(array.is_array() ? array.specialized_length
                                                            : array.opaque->arguments.front());  // NOLINT(*-const-cast)
    if (length->kind == ast::ExpressionKind::Identifier) return length;
    ast::Variable*& constant = unit.stage.specialized_lengths.grown_to(array.id);
    if (constant == nullptr) {
        constant = unit.add_variable(Name::None, location, length->type, ast::Storage::Constant,
                                     {ast::Qualifier::Const, length->precision});
        constant->initializer = length;
        const ast::Bits* bits = evaluate(unit.stage, *length);
        unit.stage.specialization_defaults.grown_to(constant->index) = bits;
    }
    return use_variable(unit, *unit.arena.make<ast::Identifier>(location), *constant);
}

Expression* static_length(UnitState& unit, const Type& type, Location location) {
    if (known_length(type) != 0) {
        return unit.scalar_constant(ast::Scalar::Int32, known_length(type), location);
    }
    return convert_scalars(unit, specialized_length(unit, type, location), ast::Scalar::Int32);
}

Expression* type_length(UnitState& unit, const ast::DotSyntax& node) {
    Expression* base = node.base;
    const Type& type = *base->type;
    const bool is_long =
        unit.names.text(node.name) == "length64" && unit.dialect.has(Extension::EXT_shader_64bit_indexing);
    if ((unit.names.text(node.name) != "length" && !is_long) || type.element == nullptr ||
        type.is(TypeKind::Reference)) {
        unit.diagnostics.error(node.location, "'{}' has no method '{}'", type, node.name);
        return unit.error_expression(node.location);
    }
    if (type.is_unsized_array() &&
        (base->kind != ast::ExpressionKind::Field || unit.stage.implicit_arrays.is_tracked(slot_of(*base)))) {
        unit.diagnostics.error(node.location, "this array has no size yet, so its length is not known");
        return unit.error_expression(node.location);
    }
    const Variable* root = root_variable(*base);
    if (type.is_unsized_array() &&
        (root == nullptr ||
         ast::as<ast::Field>(*base).base->type->structure->heap_storage.value_or(root->storage) != Storage::Buffer)) {
        unit.diagnostics.error(node.location,
                               "a run-time array behind a reference, in a uniform block or in a heap has no length");
        return unit.error_expression(node.location);
    }
    if (type.is_unsized_array() || type.is(TypeKind::Cooperative)) {
        auto* length = unit.arena.make<ast::Length>(node.location, base);
        length->type = ast::basic_type(is_long ? Scalar::Int64 : Scalar::Int32);
        inherit(*length, *base);
        return length;
    }
    Expression* length = static_length(unit, type, node.location);
    if (is_long) length = convert_scalars(unit, length, Scalar::Int64);
    if (!base->has_effects()) return length;
    auto* sequence = unit.arena.make<ast::Binary>(node.location, ast::BinaryOperator::Comma, base, length);
    derive(*sequence, length->type, {base, length});
    return sequence;
}

// `reference[n]` is `reference + n`.
Expression* index_reference(UnitState& unit, const ast::Index& node) {
    auto* sum =
        unit.arena.make<ast::Binary>(node.location, ast::BinaryOperator::Add, note_read(unit, node.base), node.index);
    return reference_arithmetic(unit, *sum);
}

Expression* refer(ast::Identifier& node, ast::Variable& variable) {
    node.variable = &variable;
    node.type = variable.type;
    node.precision = variable.qualifiers.precision;
    if (variable.qualifiers.has(ast::Qualifier::NonUniform)) node.traits |= ast::Trait::NonUniform;
    return &node;
}

MSPGLSL_OUTLINED Expression* use_constant(UnitState& unit, ast::Identifier& node, ast::Variable& variable) {
    const auto* known = ast::try_as<ast::Constant>(variable.initializer);
    if (known == nullptr || variable.layout().constant_id != ast::unset) {
        node.constness = ast::Constness::Specialization;
        refer(node, variable);
        // After `const int m = n;` both names mean one constant, so that `int[m]` and `int[n]` are one type.
        const auto* original = ast::try_as<ast::Identifier>(variable.initializer);
        if (original != nullptr && variable.layout().constant_id == ast::unset) {
            variable.usage |= ast::Usage::Read;
            node.variable = original->variable;
        }
        return &node;
    }
    ast::Constant* value = unit.constant(variable.type, known->bits, node.location);
    value->precision = variable.qualifiers.precision;
    return value;
}

}  // namespace

Expression* use_variable(UnitState& unit, ast::Identifier& node, ast::Variable& variable) {
    if (variable.type->is_error()) return unit.error_expression(node.location);
    return variable.storage == ast::Storage::Constant ? use_constant(unit, node, variable) : refer(node, variable);
}

Expression* make_field(UnitState& unit, Expression* base, uint32_t member, Location location) {
    const ast::Member& declared = base->type->members()[member];
    if (declared.type->is_error()) return unit.error_expression(location);
    auto* node = unit.arena.make<ast::Field>(location, base, member);
    derive(*node, declared.type, {base});
    node->precision = declared.qualifiers.precision;
    if (declared.qualifiers.has(ast::Qualifier::NonUniform)) node->traits |= ast::Trait::NonUniform;
    return folded(unit.stage, *node);
}

Expression* make_swizzle(UnitState& unit, Expression* base, std::span<const uint8_t> components, Location location) {
    const auto* inner = ast::try_as<ast::Swizzle>(base);
    const bool is_temporary =
        base->traits.has(ast::Trait::Temporary) || (inner != nullptr && repeats_component(*inner));
    if (inner != nullptr) base = inner->base;
    if (base->type->is_scalar() && components.size() == 1) return base;
    auto* node = unit.arena.make<ast::Swizzle>(location, base);
    for (size_t position = 0; position < components.size(); ++position)
        node->components[position] = inner != nullptr ? inner->components[components[position]] : components[position];
    derive(*node, ast::basic_type(base->type->scalar, static_cast<unsigned>(components.size())), {base});
    if (is_temporary) node->traits |= ast::Trait::Temporary;
    return folded(unit.stage, *node);
}

Expression* type_index(UnitState& unit, ast::Index& node) {
    const Type& type = *node.base->type;
    if (type.is_error() || node.index->type->is_error()) return unit.error_expression(node.location);
    if (type.element == nullptr) {
        unit.diagnostics.error(node.location, "'{}' cannot be indexed", type);
        return unit.error_expression(node.location);
    }
    if (!node.index->type->is_integer_scalar()) {
        unit.diagnostics.error(range_of(*node.index), "an index must be an integer, not '{}'", *node.index->type);
        return unit.error_expression(node.location);
    }
    if (type.is(TypeKind::Reference)) return index_reference(unit, node);

    const auto* constant = ast::try_as<ast::Constant>(node.index);
    if (constant == nullptr) {
        require_dynamic_index(unit, node);
        note_dynamic_index(unit, node);
    } else if (!check_constant_index(unit, *node.base, *constant)) {
        return unit.error_expression(node.location);
    } else if (type.is_vector()) {
        return make_swizzle(unit, node.base, std::array{static_cast<uint8_t>(constant->at(0))}, node.location);
    }
    if (unit.dialect.has(ast::Pragma::PromoteIndices) && node.index->type == ast::uint_type() &&
        type.is_unsized_array())
        node.index = convert_scalars(unit, node.index, Scalar::Uint64);
    derive(node, type.element, {node.base, node.index});
    node.precision = node.base->precision;
    if (constant == nullptr || known_length(type) == 0) node.constness = ast::Constness::RunTime;
    return folded(unit.stage, node);
}

Expression* type_dot(UnitState& unit, const ast::DotSyntax& node) {
    if (node.base->type->is_error()) return node.base;
    if (node.is_call) return type_length(unit, node);
    return node.base->type->is_scalar_or_vector() ? type_swizzle(unit, node) : type_member(unit, node);
}

}  // namespace mspglsl::sema
