#include "spirv/places/heap_layout.h"

#include "builtins/extensions/descriptor_heap.h"

namespace mspglsl::spirv {

TypeId HeapLayout::descriptor_type(const ast::Type* type, const ast::Layout& layout) {
    if (!type->is_block()) return types_.of(type, {.format = layout.format});
    const bool is_uniform = type->structure->heap_storage == ast::Storage::Uniform;
    if (!is_uniform && !module_.is_at_least(3)) module_.require_extension("SPV_KHR_storage_buffer_storage_class");
    return module_.intern_type(builtins::tables::descriptor_heap::OpTypeBufferEXT,
                               {is_uniform ? spv::StorageClassUniform : spv::StorageClassStorageBuffer});
}

// The opcode is OpIAdd, OpISub, OpIMul or OpUMod.
Id HeapLayout::apply(spv::Op opcode, Id left, Id right) {
    const std::optional<uint32_t> first = constants_.word_of(left);
    const std::optional<uint32_t> second = constants_.word_of(right);
    if (!first || !second)
        return module_.intern(spv::OpSpecConstantOp, types_.of(ast::uint_type()), {opcode, left, right});
    if (opcode == spv::OpIAdd) return constants_.uint32(*first + *second);
    if (opcode == spv::OpISub) return constants_.uint32(*first - *second);
    return constants_.uint32(opcode == spv::OpIMul ? *first * *second : *first % *second);
}

Id HeapLayout::round_up(Id offset, Id alignment) {
    if (offset == alignment || constants_.word_of(offset) == 0U) return offset;
    const Id padding = apply(spv::OpISub, alignment, apply(spv::OpUMod, offset, alignment));
    return apply(spv::OpIAdd, offset, apply(spv::OpUMod, padding, alignment));
}

Id HeapLayout::greater(Id left, Id right) {
    const std::optional<uint32_t> first = constants_.word_of(left);
    const std::optional<uint32_t> second = constants_.word_of(right);
    if (left == right || first == 1U) return right;
    if (first && second) return *first > *second ? left : right;
    const Id is_greater =
        module_.intern(spv::OpSpecConstantOp, types_.of(ast::bool_type()), {spv::OpUGreaterThan, left, right});
    return module_.intern(spv::OpSpecConstantOp, types_.of(ast::uint_type()), {spv::OpSelect, is_greater, left, right});
}

HeapLayout::Extent HeapLayout::extent_of(const ast::Type* type, const ast::Layout& layout, ast::LayoutRules rules) {
    if (!type->contents.has_any({ast::Content::Opaque, ast::Content::BufferType})) {
        const ast::Extent data = types_.layout().extent(*type, rules);
        const Id size = constants_.uint32(static_cast<uint32_t>(data.size));
        return {size, constants_.uint32(data.alignment)};
    }
    if (is_descriptor(type)) {
        const TypeId descriptor = descriptor_type(type, layout);
        const Id size = layout.descriptor_size != ast::unset
                            ? constants_.uint32(layout.descriptor_size)
                            : module_.intern(builtins::tables::descriptor_heap::OpConstantSizeOfEXT,
                                             types_.of(ast::uint_type()), {descriptor});
        return {size, size};
    }
    if (type->is_struct()) return lay_out(type).extent;
    const Id step = stride(type->element, layout, rules);
    const bool has_plain_length = type->specialized_length == nullptr;
    const Id size =
        apply(spv::OpIMul, step, has_plain_length ? constants_.uint32(type->length) : types_.length_of(type));
    return {size, extent_of(type->element, layout, rules).alignment};
}

Id HeapLayout::stride(const ast::Type* type, const ast::Layout& layout, ast::LayoutRules rules) {
    const Extent extent = extent_of(type, layout, rules);
    return round_up(extent.size, extent.alignment);
}

const HeapLayout::LaidOut& HeapLayout::lay_out(const ast::Type* structure) {
    if (const LaidOut* known = structs_.grown_to(structure->id)) return *known;
    const std::span<const ast::Member> members = structure->members();
    LaidOut result{{constants_.uint32(0), constants_.uint32(1)}, arena_.array<Id>(members.size())};
    for (uint32_t index = 0; index < members.size(); ++index) {
        const ast::Layout& layout = *members[index].qualifiers.layout;
        const Extent part = extent_of(members[index].type, layout,
                                      form_of_member(structure, index, {.rules = {ast::Packing::Scalar}}).rules);
        result.offsets[index] = layout.offset != ast::unset ? constants_.uint32(layout.offset)
                                                            : round_up(result.extent.size, part.alignment);
        result.extent.size = apply(spv::OpIAdd, result.offsets[index], part.size);
        result.extent.alignment = greater(result.extent.alignment, part.alignment);
    }
    result.extent.size = round_up(result.extent.size, result.extent.alignment);
    return *(structs_[structure->id] = arena_.make<LaidOut>(result));
}

}  // namespace mspglsl::spirv
