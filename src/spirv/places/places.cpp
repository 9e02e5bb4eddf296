#include "spirv/places/places.h"

#include "builtins/extensions/tile_shading.h"
#include "spirv/module/capabilities.h"
#include "spirv/places/leaves.h"

namespace mspglsl::spirv {
namespace {

constexpr uint32_t default_reference_alignment = 16;
// As in glslang, which leaves a mesh shader's positions alone.
constexpr ast::Stages stages_that_invert_y{ast::Stage::Vertex, ast::Stage::TessEvaluation, ast::Stage::Geometry};

void move_by(Place& place, uint64_t offset) {
    const uint64_t bits = place.alignment | offset;
    place.alignment = static_cast<uint32_t>(bits & (~bits + 1));
}

// The indices below this are in range, or may be.
uint32_t index_bound(const ast::Type* type) {
    if (type->is_vector()) return type->rows;
    if (type->is_matrix()) return type->columns;
    if (type->is_long_vector() && !type->is_specialized_vector()) return type->length;
    const bool has_fixed_length = type->is_array() && !type->is_unsized_array() && type->specialized_length == nullptr;
    return has_fixed_length ? type->length : INT32_MAX;
}

bool is_descriptor_array(const Place& place) {
    if (!place.type->is_array() || place.root != Place::Root::Memory) return false;
    return place.storage == spv::StorageClassUniformConstant ||
           (place.type->innermost()->is_block() &&
            (place.storage == spv::StorageClassUniform || place.is_storage_buffer));
}

}  // namespace

bool is_tile_attachment(const Place& place) {
    return place.storage == builtins::tables::tile_shading::StorageClassTileAttachmentQCOM;
}

Places::Places(Arena& arena, const EmitterOptions& options, const ast::Shader& shader, ModuleWriter& module,
               Types& types, Constants& constants, Code& code, Values& values, Locals& locals, Heaps& heaps, Plan* plan)
    : arena_(arena),
      options_(options),
      shader_(shader),
      module_(module),
      types_(types),
      constants_(constants),
      code_(code),
      values_(values),
      locals_(locals),
      heaps_(heaps),
      plan_(plan) {}

void Places::to_split_part(Place& place, uint32_t part, const ast::Type* type) {
    place.base += first_leaf(place.type, part);
    place.type = type;
    place.is_split = is_split(type);
}

void Places::add_step(Place& place, Id dynamic, uint32_t literal) {
    place.last_step = arena_.make<Place::Step>(place.last_step, place.type, dynamic, literal);
}

void Places::step_to_element(Place& place, Id dynamic, uint32_t literal) {
    if (place.root == Place::Root::Heap)
        return heaps_.to_element(place, dynamic != no_id ? dynamic : constants_.uint32(literal));
    const ast::Type* container = place.type;
    if (plan_ != nullptr && place.root == Place::Root::Local && dynamic != no_id && !container->is_vector()) {
        // What is emitted from here on is only good enough to find the other such variables.
        plan_->note_indexed_at_run_time(locals_.variable(place.base));
        dynamic = no_id;
    }
    if (place.is_split) return to_split_part(place, literal, container->element);
    if (place.alignment != 0) {
        // A column or component is at least as aligned as its scalars, whichever way the matrix lies.
        const uint64_t stride = container->is_array() ? types_.layout().array_stride(*container, place.form.rules)
                                                      : bytes_of(container->scalar);
        move_by(place, dynamic == no_id && container->is_array() ? stride * literal : stride);
    }
    add_step(place, dynamic, literal);
    place.type = container->element;
}

void Places::to_constant_element(Place& place, uint32_t index) {
    if (place.swizzled != nullptr) {
        index = place.components[index];
        place = place.whole_vector();
    }
    step_to_element(place, no_id, index);
}

void Places::to_element(Place& place, Id index, bool is_non_uniform) {
    const ast::Type* uint = ast::uint_type();
    if (module_.facts(index).origin == Origin::Constant) {
        if (const std::optional<uint32_t> known = constants_.word_of(index);
            known && *known < index_bound(place.type)) {
            to_constant_element(place, *known);
            return;
        }
        // A local that holds a constant out of range is an error only if this code runs.
        index = code_.pure(spv::OpCopyObject, module_.facts(index).type, {index});
    }
    if (place.swizzled != nullptr) {
        Operands components;
        for (uint32_t row = 0; row < place.type->rows; ++row)
            components.push_back(constants_.uint32(place.components[row]));
        const Id table = values_.construct(ast::with_scalar(place.type, uint->scalar), components);
        index = code_.pure(spv::OpVectorExtractDynamic, uint, {table, index});
        place = place.whole_vector();
    }
    // The index may have been the argument of a function that is inlined.
    is_non_uniform = is_non_uniform || (plan_ != nullptr && module_.facts(index).marks.has(Mark::NonUniform));
    if (place.root == Place::Root::Heap) place.is_non_uniform |= is_non_uniform;
    if (is_descriptor_array(place)) {
        module_.require(capability_to_index(*place.type->innermost(), place.is_storage_buffer, is_non_uniform));
        place.is_non_uniform = place.is_non_uniform || is_non_uniform;
    }
    step_to_element(place, index, 0);
}

void Places::to_member(Place& place, uint32_t member) {
    const ast::Type* structure = place.type;
    const ast::Member& declaration = structure->members()[member];
    if (place.root == Place::Root::Heap) return heaps_.to_member(place, member);
    if (place.is_split) {
        place.precision = declaration.qualifiers.precision;
        return to_split_part(place, member, declaration.type);
    }
    if (place.alignment != 0) move_by(place, types_.layout().member_offset(*structure, member, place.form.rules));
    add_step(place, no_id, member);
    place.type = declaration.type;
    place.form = form_of_member(structure, member, place.form);
    qualify(place, declaration.qualifiers);
    if (declaration.qualifiers.layout->is_builtin()) module_.require_builtin(*declaration.qualifiers.layout);
}

void Places::qualify(Place& place, const ast::Qualifiers& qualifiers) {
    place.qualifiers |= qualifiers.flags;
    place.precision = qualifiers.precision;
    if (qualifiers.has(ast::Qualifier::Volatile)) place.is_immutable = false;
    place.has_inverted_y = qualifiers.layout->builtin == spv::BuiltInPosition && options_.invert_y &&
                           place.storage == spv::StorageClassOutput && stages_that_invert_y.has(shader_.dialect.stage);
    if (qualifiers.has(ast::Qualifier::NonUniform) && place.storage == spv::StorageClassUniformConstant)
        place.is_non_uniform = true;
}

void Places::to_swizzle(Place& place, const ast::Type* type, std::array<uint8_t, 4> components) {
    if (place.root == Place::Root::Heap) place = Place::of_value(place.type, heaps_.load(place));
    if (type->is_scalar()) {
        if (place.type->is_vector()) to_constant_element(place, components[0]);
        return;
    }
    if (place.swizzled != nullptr) {
        for (uint32_t row = 0; row < type->rows; ++row) components[row] = place.components[components[row]];
    } else {
        place.swizzled = place.type;
    }
    place.components = components;
    place.type = type;
}

Place Places::behind(const Place& reference, Id pointer) {
    const ast::Struct& block = *reference.type->element->structure;
    const bool has_alignment = block.reference_alignment != 0 && block.reference_alignment != ast::unset;
    return {.type = reference.type->element,
            .base = pointer,
            .storage = spv::StorageClassPhysicalStorageBuffer,
            .qualifiers = block.reference_qualifiers | (reference.qualifiers & access_qualifiers),
            .alignment = has_alignment ? block.reference_alignment : default_reference_alignment,
            .root = Place::Root::Memory};
}

}  // namespace mspglsl::spirv
