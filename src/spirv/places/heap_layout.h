// Sizes and offsets within a heap of descriptors. Those of descriptors are the device's to decide, so each figure is
// a constant or a specialization constant. Data lies as under the scalar rules.
#pragma once

#include "spirv/module/constants.h"
#include "spirv/module/types.h"

namespace mspglsl::spirv {

class HeapLayout {
public:
    HeapLayout(Arena& arena, ModuleWriter& module, Types& types, Constants& constants)
        : arena_(arena), module_(module), types_(types), constants_(constants), structs_(arena) {}

    // Whether the heap holds one descriptor for a value of this type.
    static bool is_descriptor(const ast::Type* type) {
        return type->is_block() ? type->structure->heap_storage.has_value()
                                : type->depth == 0 && type->holds(ast::Content::Opaque);
    }
    TypeId descriptor_type(const ast::Type* type, const ast::Layout& layout);
    // From one element of an array of `type` to the next. `layout` is that of the variable or member.
    Id stride(const ast::Type* type, const ast::Layout& layout, ast::LayoutRules rules);
    Id offset_of(const ast::Type* structure, uint32_t member) { return lay_out(structure).offsets[member]; }

private:
    struct Extent {
        Id size;
        Id alignment;
    };
    struct LaidOut {
        Extent extent;
        std::span<Id> offsets;
    };

    Extent extent_of(const ast::Type* type, const ast::Layout& layout, ast::LayoutRules rules);
    const LaidOut& lay_out(const ast::Type* structure);
    Id apply(spv::Op opcode, Id left, Id right);
    Id round_up(Id offset, Id alignment);
    Id greater(Id left, Id right);

    Arena& arena_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Vector<const LaidOut*> structs_;  // by Type::id
};

}  // namespace mspglsl::spirv
