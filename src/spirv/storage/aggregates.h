// Work on whole arrays and structs: changing their form, and comparing them. Large ones take loops, so that the code
// does not grow with their size.
#pragma once

#include "spirv/code/code.h"
#include "spirv/code/operators.h"
#include "spirv/code/values.h"
#include "spirv/flow/control_flow.h"
#include "spirv/module/constants.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/types.h"
#include "spirv/places/allocator.h"
#include "spirv/places/places.h"
#include "spirv/storage/memory.h"

namespace mspglsl::spirv {

class Aggregates {
public:
    Aggregates(Arena& arena, ModuleWriter& module, Types& types, Constants& constants, Code& code, Values& values,
               Operators& operators, ControlFlow& flow, Places& places, Allocator& allocator, Memory& memory);

    // Whether the type is too large for `change_form`, or its size is not known yet.
    [[nodiscard]] bool needs_loops(const ast::Type* type) const { return is_large(type) && !can_copy_logically(type); }
    Id change_form(const ast::Type* type, Id value, Form from, Form to);
    Id load_in_parts(const Place& place);
    void store_in_parts(const Place& place, Id value);

    static bool is_large(const ast::Type* type);
    Id are_equal(const Place& left, const Place& right);

private:
    [[nodiscard]] bool can_copy_logically(const ast::Type* type) const;
    void copy_parts(const Place& target, const Place& source);
    template <class Visit>
    Id for_each_part(const Place& first, const Place& second, Id initial, Visit visit);

    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Code& code_;
    Values& values_;
    Operators& operators_;
    ControlFlow& flow_;
    Places& places_;
    Allocator& allocator_;
    Memory& memory_;

    Vector<uint32_t> parts_;
};

}  // namespace mspglsl::spirv
