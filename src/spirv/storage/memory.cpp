#include "spirv/storage/memory.h"

#include "spirv/module/short_names.h"
#include "spirv/places/leaves.h"
#include "spirv/storage/aggregates.h"

namespace mspglsl::spirv {
namespace {

Marks marks_of(const Place& place) {
    const Marks marks = spirv::marks_of(place.type, place.precision);
    return place.is_non_uniform ? marks | Mark::NonUniform : marks;
}

// Appends a word for each step, from the first.
template <class WordOf>
void append_steps(Path& path, const Place& place, WordOf word_of) {
    const uint32_t start = path.size();
    for (const Place::Step* step = place.last_step; step != nullptr; step = step->previous)
        path.push_back(word_of(*step));
    std::reverse(&path[start], &path[start] + (path.size() - start));
}

uint32_t literal_of(const Place::Step& step) { return step.literal; }

// Only vectors can be indexed at run time without memory.
bool needs_memory(const Place& place) {
    for (const Place::Step* step = place.last_step; step != nullptr; step = step->previous) {
        if (step->dynamic != no_id && !step->container->is_vector()) return true;
    }
    return false;
}

const ast::Type* root_type(const Place& place) {
    const ast::Type* type = place.swizzled != nullptr ? place.swizzled : place.type;
    for (const Place::Step* step = place.last_step; step != nullptr; step = step->previous) type = step->container;
    return type;
}

// Whether a load of it is defined wherever it stands: no index can be out of range, and no descriptor absent.
bool is_always_there(const Place& place) {
    for (const Place::Step* step = place.last_step; step != nullptr; step = step->previous) {
        const ast::Type* container = step->container;
        const bool may_be_short = container->is_unsized_array() || container->holds(ast::Content::SpecializedArray);
        if (step->dynamic != no_id || (container->is_array() && (may_be_short || container->innermost()->is_block())))
            return false;
    }
    return place.storage == spv::StorageClassInput || place.storage == spv::StorageClassPushConstant ||
           (place.storage == spv::StorageClassUniform && place.heap_layout == nullptr);
}

bool is_shared_between_invocations(spv::StorageClass storage) {
    return storage == spv::StorageClassUniform || storage == spv::StorageClassStorageBuffer ||
           storage == spv::StorageClassPhysicalStorageBuffer || storage == spv::StorageClassWorkgroup;
}

bool has_scope(const ast::Dialect& dialect, const ModuleTraits& traits, spv::Scope scope) {
    switch (scope) {
    case spv::ScopeSubgroup: return dialect.target.spirv_minor >= 3 || !dialect.is_vulkan();
    case spv::ScopeShaderCallKHR: return ast::ray_stages.has(dialect.stage);
    case spv::ScopeWorkgroup:
        return ast::workgroup_stages.has(dialect.stage) ||
               (dialect.stage == ast::Stage::TessControl && traits.uses_vulkan_memory_model);
    default: return true;
    }
}

// No access may claim less than this.
uint32_t scalar_alignment(const ast::Type* type) {
    if (type->holds(ast::Content::Reference) || type->is(ast::TypeKind::Reference) ||
        type->scalars.has_any(ast::scalars_of_64_bits)) {
        return 8;
    }
    if (!(type->scalars - ast::scalars_below_32_bits).empty()) return 4;
    return type->scalars.has_any(ast::scalar_table.of_16_bits) ? 2 : 1;
}

// SPIRV-Cross watches only variables, and takes those that are `restrict` for safe from all but a store.
Overlooked overlooked_writes(const Place& place, ast::Stage stage) {
    if (place.is_private(stage)) return Overlooked::Nothing;
    switch (place.storage) {
    case spv::StorageClassPhysicalStorageBuffer: return Overlooked::BufferStores;
    // Shared blocks lie over one another.
    case spv::StorageClassWorkgroup:
        return place.form.rules.packing != ast::Packing::None ? Overlooked::AllStores : Overlooked::Nothing;
    case spv::StorageClassUniform:
    case spv::StorageClassStorageBuffer:
        return place.qualifiers.has(Qualifier::Restrict) && !place.qualifiers.has(Qualifier::ReadOnly)
                   ? Overlooked::Effects
                   : Overlooked::Nothing;
    default: return Overlooked::Effects;
    }
}

}  // namespace

Memory::Memory(const ModuleTraits& traits, const ast::Shader& shader, ModuleWriter& module, Types& types,
               Constants& constants, Code& code, Values& values, Locals& locals, Heaps& heaps, Places& places,
               Allocator& allocator, Aggregates& aggregates, Forwarding* forwarding)
    : traits_(traits),
      shader_(shader),
      module_(module),
      types_(types),
      constants_(constants),
      code_(code),
      values_(values),
      locals_(locals),
      heaps_(heaps),
      places_(places),
      allocator_(allocator),
      aggregates_(aggregates),
      forwarding_(forwarding) {}

Id Memory::root_value(const Place& place) {
    if (place.root == Place::Root::Heap) return heaps_.load(place);
    if (uint32_t slot = place.base; place.is_split) return load_leaves(place.type, slot);
    return place.root == Place::Root::Local ? locals_.read(place.base) : place.id();
}

Place Memory::in_memory(const Place& place) {
    if (place.root == Place::Root::Memory) return place;
    const Id value = root_value(place);
    Place copy;
    if (module_.facts(value).is_constant()) {
        copy = allocator_.table(root_type(place), value);
    } else {
        copy = allocator_.temporary(root_type(place));
        store(copy, value);
    }
    Place moved = place;
    moved.is_split = false;
    moved.root = Place::Root::Memory;
    if (place.root == Place::Root::Heap) moved.form = {};
    moved.base = copy.base;
    moved.storage = copy.storage;
    moved.is_immutable = copy.is_immutable;
    return moved;
}

Id Memory::pointer(const Place& place) {
    if (place.root != Place::Root::Memory) return pointer(in_memory(place));
    if (place.last_step == nullptr) return place.id();
    Path path{place.base};
    append_steps(path, place, [&](const Place::Step& step) {
        return step.dynamic != no_id ? step.dynamic : constants_.int32(static_cast<int32_t>(step.literal));
    });
    const TypeId type = types_.pointer(place.storage, types_.of(place.type, place.form));
    return code_.pure(spv::OpAccessChain, type, path, place.is_non_uniform ? Mark::NonUniform : Marks());
}

// An input's components tend to be read together, and one load serves them all.
bool Memory::loads_whole_vector(const Place& place) const {
    if (place.swizzled != nullptr) return true;
    if (!place.is_component()) return false;
    return place.root != Place::Root::Memory ||
           (place.storage == spv::StorageClassInput && place.is_immutable && !small_scalars.has(place.type->scalar));
}

Id Memory::load(const Place& place) {
    if (loads_whole_vector(place)) {
        const Place whole = place.whole_vector();
        const Id vector = load(whole);
        const Marks marks = spirv::marks_of(place.type, place.precision);
        if (place.swizzled != nullptr) return values_.swizzle(place.type, vector, whole.type, place.components, marks);
        if (place.last_step->dynamic == no_id)
            return values_.extract(place.type, vector, place.last_step->literal, marks);
        return code_.pure(spv::OpVectorExtractDynamic, place.type, {vector, place.last_step->dynamic}, marks);
    }
    if (place.root == Place::Root::Combined) return load_combined(place);
    if (place.root != Place::Root::Memory) return load_from_value(place);
    const Id value = load_from_memory(place);
    return place.has_inverted_y ? invert_y(place, value) : value;
}

void Memory::load_lanes(Lanes& lanes, const Place& place) {
    if (!loads_whole_vector(place) || (place.swizzled == nullptr && place.last_step->dynamic != no_id)) {
        values_.add_lanes(lanes, load(place), place.type);
        return;
    }
    const Place whole = place.whole_vector();
    const Id vector = load(whole);
    for (uint32_t row = 0; row < place.type->rows; ++row) {
        const uint32_t component = place.swizzled != nullptr ? place.components[row] : place.last_step->literal;
        lanes.add({vector, static_cast<uint8_t>(component), whole.type->rows});
    }
}

Id Memory::load_from_value(const Place& place) {
    if (place.last_step == nullptr) return root_value(place);
    if (needs_memory(place)) return load_from_memory(in_memory(place));
    Path indices;
    append_steps(indices, place, literal_of);
    const Id root = root_value(place);
    return values_.extract_path(types_.of(place.type), root, indices, marks_of(place));
}

Id Memory::load_from_memory(const Place& place) {
    const bool is_laid_out = place.form.rules.packing != ast::Packing::None;
    if (is_laid_out && aggregates_.needs_loops(place.type)) return aggregates_.load_in_parts(place);

    Operands operands{pointer(place)};
    operands.append(access_operands(place, Access::Read));
    const TypeId type = types_.of(place.type, place.form);
    if (place.type->holds(ast::Content::Opaque) && place.is_immutable) {
        return code_.pure_in_block(spv::OpLoad, type, operands, marks_of(place));
    }
    const Id value = place.is_immutable ? code_.pure(spv::OpLoad, type, operands, marks_of(place))
                                        : load_changing(place, type, operands);
    if (place.is_immutable) {
        module_.facts(value).is_immutable = true;
        if (forwarding_ != nullptr) module_.facts(value).is_harmless = is_always_there(place);
    } else {
        code_.note_changing_load(value);
        code_.note_unwatched_load(value, overlooked_writes(place, shader_.dialect.stage));
    }
    return is_laid_out ? aggregates_.change_form(place.type, value, place.form, {}) : value;
}

Id Memory::load_changing(const Place& place, TypeId type, Words operands) {
    if (forwarding_ == nullptr || !code_.is_open()) return code_.emit(spv::OpLoad, type, operands, marks_of(place));
    const Id pointer(operands[0]);
    if (const Id known = forwarding_->recall(place, pointer); known != no_id) return known;
    const Id value = code_.emit(spv::OpLoad, type, operands, marks_of(place));
    module_.facts(value).is_kept = place.keeps_reads();
    forwarding_->note_load(place, pointer, value);
    return value;
}

// Both leave `slot` after the last leaf.
Id Memory::load_leaves(const ast::Type* type, uint32_t& slot) {
    if (!is_split(type)) return locals_.read(slot++);
    std::vector<uint32_t> parts(part_count(type));
    for (uint32_t index = 0; index < parts.size(); ++index) parts[index] = load_leaves(part_type(type, index), slot);
    return values_.assemble(types_.of(type), std::span(parts));
}

void Memory::store_leaves(const ast::Type* type, uint32_t& slot, Id value) {
    if (!is_split(type)) return locals_.write(slot++, value);
    for (uint32_t index = 0; index < part_count(type); ++index) {
        const ast::Type* part = part_type(type, index);
        store_leaves(part, slot, value != no_id ? values_.extract(part, value, index) : no_id);
    }
}

Id Memory::load_combined(const Place& place) {
    Place texture = place.texture_and_sampler[0];
    if (!types_.is_sampled_image(place.type) || types_.is_sampled_image(texture.type)) {
        texture.is_non_uniform |= place.is_non_uniform;
        return load(texture);
    }
    const Id image = load(texture);
    const Id sampler = load(place.texture_and_sampler[1]);
    return code_.pure_in_block(spv::OpSampledImage, types_.of(place.type), {image, sampler},
                               place.is_non_uniform ? Mark::NonUniform : Marks());
}

// Multiplying by 1 and -1 is exact, and serves every component and swizzle alike.
Id Memory::invert_y(const Place& place, Id value) {
    const ast::Type* vector = ast::basic_type(ast::Scalar::Float32, 4);
    const Id one = constants_.number(vector->element, 1);
    Place signs =
        Place::of_value(vector, values_.construct(vector, {one, constants_.number(vector->element, -1), one, one}));
    if (place.is_component()) {
        const Place::Step& step = *place.last_step;
        places_.to_element(signs, step.dynamic != no_id ? step.dynamic : constants_.uint32(step.literal));
    }
    return code_.pure(spv::OpFMul, place.type, {value, load(signs)});
}

void Memory::store_converted(const Place& place, Id value, const ast::Type* from) {
    store(place, values_.convert(place.type, value, from));
}

void Memory::store(const Place& place, Id value) {
    if (place.root == Place::Root::Local) {
        store_to_local(place, value);
    } else if (place.swizzled != nullptr) {
        store_components(place, value);
    } else {
        store_to_memory(place, place.has_inverted_y ? invert_y(place, value) : value);
    }
}

// The vector after `value` has been stored to the swizzle.
Id Memory::overlay(const Place& swizzle, Id old_vector, Id value) {
    const uint8_t size = swizzle.swizzled->rows;
    std::array<Lane, 4> lanes{};
    for (uint8_t row = 0; row < size; ++row) lanes[row] = {old_vector, row, size};
    for (uint8_t row = 0; row < swizzle.type->rows; ++row)
        lanes[swizzle.components[row]] = {value, row, swizzle.type->rows};
    return values_.gather(swizzle.swizzled, std::span(lanes).first(size),
                          spirv::marks_of(swizzle.type, swizzle.precision));
}

void Memory::store_to_local(const Place& place, Id value) {
    if (uint32_t slot = place.base; place.is_split) return store_leaves(place.type, slot, value);
    if (place.swizzled != nullptr || (place.is_component() && place.last_step->dynamic != no_id)) {
        const Place whole = place.whole_vector();
        const Id old_vector = load(whole);
        store_to_local(whole, place.swizzled != nullptr
                                  ? overlay(place, old_vector, value)
                                  : code_.pure(spv::OpVectorInsertDynamic, whole.type,
                                               {old_vector, value, place.last_step->dynamic}, marks_of(whole)));
        return;
    }
    if (place.last_step != nullptr) {
        std::array<const Place::Step*, limits::type_nesting + 2> steps;
        size_t first = steps.size();
        for (const Place::Step* step = place.last_step; step != nullptr; step = step->previous) steps[--first] = step;
        value = with_part(root_value(place), std::span(steps).subspan(first), value, place.precision);
    }
    locals_.write(place.base, value);
}

// Each level is taken out, changed and put back. One OpCompositeInsert with several indices would do, but spirv-opt
// miscompiles chains of them.
Id Memory::with_part(Id whole, std::span<const Place::Step* const> steps, Id part, ast::Precision precision) {
    const Place::Step& step = *steps.front();
    if (steps.size() > 1) {
        const ast::Type* inner = steps[1]->container;
        part = with_part(values_.extract(inner, whole, step.literal), steps.subspan(1), part, precision);
    }
    return values_.with_part(step.container, whole, step.literal, part, spirv::marks_of(step.container, precision));
}

// Another invocation may own the components that the swizzle does not name.
void Memory::store_components(const Place& place, Id value) {
    if (place.type == place.swizzled) {
        store(place.whole_vector(), overlay(place, no_id, value));
        return;
    }
    for (uint32_t row = 0; row < place.type->rows; ++row) {
        Place component = place;
        places_.to_constant_element(component, row);
        store(component, values_.extract(component.type, value, row, spirv::marks_of(place.type, place.precision)));
    }
}

// SPIRV-Cross takes an array that is given a constant for a constant itself, and may miss a later store of the whole.
// It does not miss one of an element.
void Memory::prepare_whole_store(const Place& array, Id value) {
    if (array.storage != spv::StorageClassFunction && array.storage != spv::StorageClassPrivate) return;
    if (!module_.facts(array.base).was_given_constant) {
        module_.facts(array.base).was_given_constant = module_.facts(value).is_constant();
        return;
    }
    Place first = array;
    places_.to_constant_element(first, 0);
    const Id undefined = constants_.undefined(types_.of(first.type));
    code_.perform(spv::OpStore, {pointer(first), undefined});
}

void Memory::store_to_memory(const Place& place, Id value) {
    if (place.form.rules.packing != ast::Packing::None) {
        if (aggregates_.needs_loops(place.type)) {
            aggregates_.store_in_parts(place, value);
            return;
        }
        value = aggregates_.change_form(place.type, value, {}, place.form);
    }
    if (place.last_step == nullptr && place.type->is_array()) prepare_whole_store(place, value);
    Operands operands{pointer(place), value};
    operands.append(access_operands(place, Access::Write));
    code_.perform(spv::OpStore, operands);
    if (forwarding_ != nullptr && code_.is_open()) forwarding_->note_store(place, Id(operands[0]), value);
}

Operands Memory::access_operands(const Place& place, Access access) {
    // The older memory model has a decoration too, but spirv-opt merges loads in spite of it.
    const bool is_volatile = place.qualifiers.has(Qualifier::Volatile) &&
                             (traits_.uses_vulkan_memory_model ? place.storage != spv::StorageClassUniformConstant
                                                               : is_shared_between_invocations(place.storage));
    const bool is_nontemporal =
        place.qualifiers.has(Qualifier::Nontemporal) && is_shared_between_invocations(place.storage);
    if (place.alignment == 0 && !is_volatile && !is_nontemporal && !traits_.uses_vulkan_memory_model) return {};
    Operands operands{spv::MemoryAccessMaskNone};
    if (place.alignment != 0) {
        operands[0] |= spv::MemoryAccessAlignedMask;
        operands.push_back(std::max(place.alignment, scalar_alignment(place.type)));
    }
    if (is_nontemporal) operands[0] |= spv::MemoryAccessNontemporalMask;
    if (is_volatile) operands[0] |= spv::MemoryAccessVolatileMask;
    if (traits_.uses_vulkan_memory_model && is_shared_between_invocations(place.storage)) {
        const std::optional<spv::Scope> coherence = coherence_scope(place.qualifiers);
        if (coherence || place.qualifiers.has(Qualifier::NonPrivate))
            operands[0] |= spv::MemoryAccessNonPrivatePointerMask;
        if (coherence) {
            operands[0] |= access == Access::Read ? spv::MemoryAccessMakePointerVisibleMask
                                                  : spv::MemoryAccessMakePointerAvailableMask;
            operands.push_back(scope(*coherence));
        }
    }
    return operands[0] == spv::MemoryAccessMaskNone ? Operands() : operands;
}

std::optional<spv::Scope> Memory::coherence_scope(ast::QualifierFlags qualifiers) const {
    if (!traits_.uses_vulkan_memory_model) return std::nullopt;
    if (qualifiers.has(Qualifier::DeviceCoherent)) return spv::ScopeDevice;
    if (qualifiers.has_any({Qualifier::Coherent, Qualifier::QueueFamilyCoherent, Qualifier::Volatile}))
        return spv::ScopeQueueFamily;
    if (qualifiers.has(Qualifier::WorkgroupCoherent)) return spv::ScopeWorkgroup;
    if (qualifiers.has(Qualifier::SubgroupCoherent)) return spv::ScopeSubgroup;
    if (qualifiers.has(Qualifier::ShaderCallCoherent)) return spv::ScopeShaderCallKHR;
    return std::nullopt;
}

Id Memory::scope(spv::Scope scope) {
    // A wider scope does all that a narrower one does.
    if (!has_scope(shader_.dialect, traits_, scope))
        scope = traits_.uses_vulkan_memory_model ? spv::ScopeQueueFamily : spv::ScopeDevice;
    if (scope == spv::ScopeDevice && traits_.uses_vulkan_memory_model) {
        module_.require(spv::CapabilityVulkanMemoryModelDeviceScope);
    }
    return constants_.uint32(scope);
}

}  // namespace mspglsl::spirv
