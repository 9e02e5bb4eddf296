#include "ast/queries/memory_layout.h"

#include <algorithm>

namespace mspglsl::ast {
namespace {

constexpr uint32_t vec4_alignment = 16;
constexpr uint32_t reference_size = 8;

Extent vector_extent(Scalar scalar, uint32_t size, Packing packing) {
    const uint32_t bytes = bytes_of(scalar);
    if (packing == Packing::Scalar) return {uint64_t{bytes} * size, bytes};
    return {uint64_t{bytes} * size, bytes * (size > 2 ? 4 : size)};
}

// std140 aligns arrays, matrices and structs like a vec4 at least.
uint32_t aggregate_alignment(uint32_t alignment, Packing packing) {
    return packing == Packing::Std140 ? std::max(alignment, vec4_alignment) : alignment;
}

uint64_t stride_of(Extent element, Packing packing) {
    return round_up(element.size, aggregate_alignment(element.alignment, packing));
}

Extent array_extent(Extent element, uint64_t length, Packing packing) {
    const uint64_t stride = stride_of(element, packing);
    // The scalar rules leave the padding of the last element free for what follows.
    const uint64_t last = packing == Packing::Scalar ? element.size : stride;
    return {stride * (length - 1) + last, aggregate_alignment(element.alignment, packing)};
}

Extent matrix_vector_extent(const Type& matrix, LayoutRules rules) {
    return vector_extent(matrix.scalar, rules.row_major ? matrix.columns : matrix.rows, rules.packing);
}

}  // namespace

Placement place_like_hlsl(const Type& type, Extent extent, LayoutRules rules, uint64_t next) {
    Placement placement{round_up(next, extent.alignment), extent.size};
    const Type& inner = *type.innermost();
    if (rules.packing == Packing::Scalar || !inner.is_basic() || width_of(inner.scalar) > 32) return placement;
    const uint32_t component_size = bytes_of(inner.scalar);
    if (type.is_vector()) {
        // It need only stay within 16 bytes.
        const uint64_t tight = round_up(next, component_size);
        const bool straddles = tight / vec4_alignment != (tight + extent.size - 1) / vec4_alignment;
        placement.offset = straddles ? round_up(tight, vec4_alignment) : tight;
    } else if (rules.packing == Packing::Std140 && !type.is_scalar()) {
        // What follows may use the rest of the last vector.
        const uint32_t components = inner.is_matrix() && rules.row_major ? inner.columns : inner.rows;
        placement.size -= uint64_t{component_size} * (4 - components);
    }
    return placement;
}

Extent MemoryLayout::extent(const Type& type, LayoutRules rules) {
    switch (type.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector: return vector_extent(type.scalar, type.rows, rules.packing);
    case TypeKind::LongVector: return vector_extent(type.scalar, type.length, rules.packing);
    case TypeKind::Matrix:
        return array_extent(matrix_vector_extent(type, rules), rules.row_major ? type.rows : type.columns,
                            rules.packing);
    case TypeKind::Array: return array_extent(extent(*type.element, rules), std::max(type.length, 1U), rules.packing);
    case TypeKind::Struct: return lay_out(type, rules).extent;
    case TypeKind::AtomicCounter: return vector_extent(Scalar::Uint32, 1, rules.packing);
    case TypeKind::Reference:
    // These have no place in a block, and sema has said so. Any extent lets it carry on.
    case TypeKind::Image:
    case TypeKind::Sampler:
    case TypeKind::Handle:
    case TypeKind::Cooperative:
    case TypeKind::Spirv:
    case TypeKind::String:
    case TypeKind::Function:
    case TypeKind::Void:
    case TypeKind::Error: break;
    }
    return {reference_size, reference_size};
}

uint64_t MemoryLayout::array_stride(const Type& array, LayoutRules rules) {
    return stride_of(extent(*array.element, rules), rules.packing);
}

uint32_t MemoryLayout::matrix_stride(const Type& matrix, LayoutRules rules) {
    return static_cast<uint32_t>(stride_of(matrix_vector_extent(matrix, rules), rules.packing));
}

uint32_t MemoryLayout::member_offset(const Type& structure, uint32_t member, LayoutRules rules) {
    return structure.is_block() ? structure.members()[member].offset : lay_out(structure, rules).offsets[member];
}

const MemoryLayout::StructLayout& MemoryLayout::lay_out(const Type& structure, LayoutRules rules) {
    const Struct& owner = *structure.structure;
    if (owner.is_block) rules = {owner.packing, false};
    const size_t key = structure.id - fixed_type_count;
    for (const StructLayout* known = structs_.grown_to(key); known != nullptr; known = known->other) {
        if (known->rules == rules) return *known;
    }

    StructLayout layout{rules, {0, 1}, arena_.allocate<uint32_t>(owner.members.size()), structs_[key]};
    Extent& whole = layout.extent;
    uint64_t next_in_hlsl = 0;
    for (size_t index = 0; index < owner.members.size(); ++index) {
        const Member& member = owner.members[index];
        const Extent part = extent(*member.type, rules_of_member(owner, member, rules));
        const uint64_t offset = owner.is_block ? member.offset : round_up(whole.size, part.alignment);
        layout.offsets[index] = static_cast<uint32_t>(offset);
        // As in glslc, the members move up, and the struct keeps its size.
        if (owner.has_hlsl_offsets) {
            const Placement placement = place_like_hlsl(*member.type, part, rules, next_in_hlsl);
            layout.offsets[index] = static_cast<uint32_t>(placement.offset);
            next_in_hlsl = placement.offset + placement.size;
        }
        whole = {std::max(whole.size, offset + part.size), std::max(whole.alignment, part.alignment)};
    }
    whole.alignment = aggregate_alignment(whole.alignment, rules.packing);
    if (rules.packing != Packing::Scalar) whole.size = round_up(whole.size, whole.alignment);
    return *(structs_[key] = arena_.make<StructLayout>(layout));
}

}  // namespace mspglsl::ast
