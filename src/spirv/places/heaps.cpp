#include "spirv/places/heaps.h"

#include "ast/queries/places.h"
#include "builtins/extensions/descriptor_heap.h"
#include "spirv/module/short_names.h"

namespace mspglsl::spirv {

namespace {

namespace heap_words = builtins::tables::descriptor_heap;

}  // namespace

Place Heaps::place(const ast::Variable& variable) {
    return {.type = variable.type,
            .heap_layout = &variable.layout(),
            .storage = spv::StorageClassUniformConstant,
            .form = {.rules = {ast::Packing::Scalar}},
            .qualifiers = variable.qualifiers.flags,
            .root = Place::Root::Heap,
            .precision = variable.qualifiers.precision,
            .is_in_sampler_heap = ast::heap_of(variable) == Storage::SamplerHeap};
}

Id Heaps::heap(spv::BuiltIn builtin) {
    Id& known = builtin == heap_words::BuiltInSamplerHeapEXT ? sampler_heap_ : resource_heap_;
    if (known != no_id) return known;
    module_.require(heap_words::CapabilityDescriptorHeapEXT);
    module_.require(heap_words::CapabilityUntypedPointersKHR);
    known =
        module_.declare(heap_words::OpUntypedVariableKHR, types_.untyped_pointer(), {spv::StorageClassUniformConstant});
    module_.decorate(known, spv::DecorationBuiltIn, {builtin});
    allocator_.add_to_interface(known, spv::StorageClassUniformConstant);
    return known;
}

Id Heaps::chain(Words operands, Marks marks) {
    return code_.pure(heap_words::OpUntypedAccessChainKHR, types_.untyped_pointer(), operands, marks);
}

TypeId Heaps::array_of(TypeId element, Id stride) {
    const uint32_t first_new_id = module_.id_bound();
    // The stride must be defined before the type, and tells it from others.
    const TypeId array = module_.intern_type(spv::OpTypeRuntimeArray, {element}, ~uint32_t{stride});
    if (array < first_new_id) return array;
    if (const std::optional<uint32_t> known = constants_.word_of(stride)) {
        module_.decorate(array, spv::DecorationArrayStride, {*known});
    } else {
        if (!module_.is_at_least(2)) module_.refuse_for_version("an array of descriptors in a heap", "vulkan1.1");
        module_.add(Section::Decorations, spv::OpDecorateId, {array, heap_words::DecorationArrayStrideIdEXT, stride});
    }
    return array;
}

// There is no variable to carry the memory qualifiers of an image, so a block around it or its array does.
TypeId Heaps::qualified(TypeId member, ast::QualifierFlags qualifiers) {
    const Id start = constants_.uint32(0);
    const uint32_t first_new_id = module_.id_bound();
    const TypeId block = module_.intern_type(spv::OpTypeStruct, {member}, qualifiers.bits());
    if (block < first_new_id) return block;
    module_.decorate(block, spv::DecorationBlock);
    module_.add(Section::Decorations, heap_words::OpMemberDecorateIdEXT,
                {block, 0, heap_words::DecorationOffsetIdEXT, start});
    decorations_.describe_access({block, 0}, qualifiers);
    return block;
}

Id Heaps::start_of(const Place& place) {
    const Id whole =
        heap(place.is_in_sampler_heap ? heap_words::BuiltInSamplerHeapEXT : heap_words::BuiltInResourceHeapEXT);
    if (place.id() == no_id) return whole;
    const uint32_t first_new_id = module_.id_bound();
    const TypeId bytes = module_.intern_type(spv::OpTypeRuntimeArray, {types_.of(ast::basic_type(Scalar::Uint8))}, 1);
    if (bytes >= first_new_id) module_.decorate(bytes, spv::DecorationArrayStride, {1});
    return chain({bytes, whole, place.base});
}

void Heaps::move_by(Place& place, Id bytes) {
    const std::optional<uint32_t> step = constants_.word_of(bytes);
    if (step == 0U) return;
    const std::optional<uint32_t> start = constants_.word_of(place.id());
    if (place.id() == no_id) {
        place.base = bytes;
    } else {
        place.base = start && step ? constants_.uint32(*start + *step)
                                   : code_.pure(spv::OpIAdd, ast::uint_type(), {place.base, bytes});
    }
}

// The place has the type of one descriptor, and its offset or, given an index, that of its array.
void Heaps::enter_descriptor(Place& place, Id index) {
    const ast::Layout& layout = *place.heap_layout;
    const Id start = start_of(place);
    const TypeId type = layout_.descriptor_type(place.type, layout);
    const ast::QualifierFlags qualifiers =
        place.type->is(TypeKind::Image) ? place.qualifiers & ast::memory_qualifiers : ast::QualifierFlags();
    const Marks marks = place.is_non_uniform ? Mark::NonUniform : Marks();
    const bool is_wrapped = index == no_id || !qualifiers.empty();
    const TypeId whole = index == no_id ? type : array_of(type, layout_.stride(place.type, layout, {}));
    Operands path{is_wrapped ? qualified(whole, qualifiers) : whole, start};
    if (is_wrapped) path.push_back(constants_.int32(0));
    if (index != no_id) path.push_back(index);
    const Id descriptor = chain(path, marks);
    place.root = Place::Root::Memory;
    place.form = {.format = layout.format};
    place.is_immutable = true;
    place.is_untyped = !place.type->is_block();
    place.base = descriptor;
    if (place.is_untyped) return;
    place.is_storage_buffer = place.type->structure->heap_storage == Storage::Buffer;
    place.is_immutable = !place.is_storage_buffer;
    place.storage = place.is_storage_buffer ? spv::StorageClassStorageBuffer : spv::StorageClassUniform;
    types_.mark_block(place.type, spv::DecorationBlock);
    module_.require_arithmetic(place.type->scalars);
    if (place.type->scalars.has_any(small_scalars & ast::scalar_table.of_8_bits))
        module_.require(place.is_storage_buffer ? spv::CapabilityStorageBuffer8BitAccess
                                                : spv::CapabilityUniformAndStorageBuffer8BitAccess);
    if (place.type->scalars.has_any(small_scalars & ast::scalar_table.of_16_bits))
        module_.require(place.is_storage_buffer ? spv::CapabilityStorageBuffer16BitAccess
                                                : spv::CapabilityUniformAndStorageBuffer16BitAccess);
    place.base = code_.pure(heap_words::OpBufferPointerEXT, types_.pointer(place.storage, types_.of(place.type)),
                            {descriptor}, marks);
}

void Heaps::to_element(Place& place, Id index) {
    const ast::Type* container = std::exchange(place.type, place.type->element);
    if (HeapLayout::is_descriptor(place.type)) return enter_descriptor(place, index);
    // In a row-major matrix, the columns are a scalar apart and the components of a column a row. Until a swizzle needs
    // it, `components` keeps the latter.
    const uint32_t scalar = bytes_of(container->scalar);
    const bool is_row_major = container->is_matrix() && place.form.rules.row_major;
    Id stride =
        is_row_major ? constants_.uint32(scalar) : layout_.stride(place.type, *place.heap_layout, place.form.rules);
    if (place.components[0] != 0) stride = constants_.uint32(std::exchange(place.components[0], 0));
    if (is_row_major) place.components[0] = static_cast<uint8_t>(scalar * container->columns);
    const ast::Type* uint = ast::uint_type();
    const std::optional<uint32_t> count = constants_.word_of(index);
    const std::optional<uint32_t> step = constants_.word_of(stride);
    const bool is_long = module_.global_definition(module_.facts(index).type).operands[0] == 64;
    if (is_long) index = code_.pure(spv::OpUConvert, uint, {index});
    move_by(place, count && step ? constants_.uint32(*count * *step) : code_.pure(spv::OpIMul, uint, {index, stride}));
}

void Heaps::to_member(Place& place, uint32_t member) {
    const ast::Type* structure = place.type;
    const ast::Member& declared = structure->members()[member];
    const bool is_data =
        !structure->is_block() && !structure->contents.has_any({ast::Content::Opaque, ast::Content::BufferType});
    move_by(place, is_data ? constants_.uint32(types_.layout().member_offset(*structure, member, place.form.rules))
                           : layout_.offset_of(structure, member));
    place.type = declared.type;
    place.form = form_of_member(structure, member, place.form);
    place.heap_layout = declared.qualifiers.layout;
    place.qualifiers |= declared.qualifiers.flags;
    place.precision = declared.qualifiers.precision;
    if (HeapLayout::is_descriptor(place.type)) enter_descriptor(place, no_id);
}

Id Heaps::load_scalar(const Place& place) {
    const ast::Type* stored = place.type == ast::bool_type() ? ast::uint_type() : place.type;
    module_.require_arithmetic(stored->scalars);
    const Id start = start_of(place);
    const Id stride = layout_.stride(stored, *place.heap_layout, place.form.rules);
    const Id pointer = chain({array_of(types_.of(stored), stride), start, constants_.int32(0)});
    return values_.convert(place.type, code_.pure(spv::OpLoad, stored, {pointer}), stored);
}

Id Heaps::load(const Place& place) {
    const ast::Type* type = place.type;
    if (type->is_scalar() || type->is(TypeKind::Reference)) return load_scalar(place);
    std::vector<uint32_t> parts(type->is_any_vector() ? type->components : part_count(type));
    module_.note_implied_code(parts.size() * 16);
    for (uint32_t index = 0; index < parts.size(); ++index) {
        Place part = place;
        type->is_struct() ? to_member(part, index) : to_element(part, constants_.uint32(index));
        parts[index] = load(part);
    }
    return values_.assemble(types_.of(type), std::span(parts));
}

}  // namespace mspglsl::spirv
