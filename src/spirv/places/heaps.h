// Places in the heaps of GL_EXT_descriptor_heap. A heap is one untyped variable, and a place in it is an offset until
// it has been narrowed to one descriptor. From there on it is ordinary memory.
#pragma once

#include "spirv/code/values.h"
#include "spirv/module/decorations.h"
#include "spirv/places/allocator.h"
#include "spirv/places/heap_layout.h"

namespace mspglsl::spirv {

class Heaps {
public:
    Heaps(Arena& arena, ModuleWriter& module, Types& types, Constants& constants, Decorations& decorations, Code& code,
          Values& values, Allocator& allocator)
        : module_(module),
          types_(types),
          constants_(constants),
          decorations_(decorations),
          code_(code),
          values_(values),
          allocator_(allocator),
          layout_(arena, module, types, constants) {}

    static Place place(const ast::Variable& variable);
    void to_element(Place& place, Id index);
    void to_member(Place& place, uint32_t member);
    // Of data, as opposed to descriptors.
    Id load(const Place& place);

private:
    void move_by(Place& place, Id bytes);
    void enter_descriptor(Place& place, Id index);
    Id load_scalar(const Place& place);
    Id start_of(const Place& place);
    Id heap(spv::BuiltIn builtin);
    TypeId array_of(TypeId element, Id stride);
    TypeId qualified(TypeId member, ast::QualifierFlags qualifiers);
    Id chain(Words operands, Marks marks = {});

    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Decorations& decorations_;
    Code& code_;
    Values& values_;
    Allocator& allocator_;
    HeapLayout layout_;
    Id resource_heap_ = no_id;
    Id sampler_heap_ = no_id;
};

}  // namespace mspglsl::spirv
