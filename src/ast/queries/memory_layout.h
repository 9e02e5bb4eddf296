// The std140, std430 and scalar rules: sizes, alignments, strides and the offsets within plain structs.
#pragma once

#include "ast/tree/type.h"
#include "support/containers/vector.h"

namespace mspglsl::ast {

struct LayoutRules {
    Packing packing = Packing::None;
    bool row_major = false;

    bool operator==(const LayoutRules&) const = default;
};

// The rules for a member of a block, which states its own, or of a plain struct that lies under `outer`.
inline LayoutRules rules_of_member(const Struct& owner, const Member& member, LayoutRules outer) {
    if (!owner.is_block) return outer;
    return {owner.packing, member.qualifiers.layout->matrix_order == MatrixOrder::RowMajor};
}

// Every alignment is a power of two.
constexpr uint64_t round_up(uint64_t size, uint32_t alignment) {
    return (size + alignment - 1) & ~(uint64_t{alignment} - 1);
}

struct Extent {
    uint64_t size = 0;  // a run-time array counts as one element
    uint32_t alignment = 0;
};

// The bytes that a member takes from those after it.
struct Placement {
    uint64_t offset = 0;
    uint64_t size = 0;
};

// Where HLSL puts a member that may start at `next`. `extent` is its own under `rules`.
Placement place_like_hlsl(const Type& type, Extent extent, LayoutRules rules, uint64_t next);

class MemoryLayout {
public:
    explicit MemoryLayout(Arena& arena) : arena_(arena), structs_(arena) {}

    Extent extent(const Type& type, LayoutRules rules);
    uint64_t array_stride(const Type& array, LayoutRules rules);
    static uint32_t matrix_stride(const Type& matrix, LayoutRules rules);
    // Of a block or a plain struct.
    uint32_t member_offset(const Type& structure, uint32_t member, LayoutRules rules);

private:
    struct StructLayout {
        LayoutRules rules;
        Extent extent;
        uint32_t* offsets;
        const StructLayout* other;  // of the same struct, under other rules
    };

    const StructLayout& lay_out(const Type& structure, LayoutRules rules);

    Arena& arena_;
    Vector<const StructLayout*> structs_;  // by type, so that nested structs take linear time
};

}  // namespace mspglsl::ast
