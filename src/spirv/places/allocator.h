// Makes the variables of one shader, and lists those that its entry point must name.
#pragma once

#include "spirv/code/code.h"
#include "spirv/module/decorations.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/types.h"
#include "spirv/places/place.h"

namespace mspglsl::spirv {

class Allocator {
public:
    Allocator(Arena& arena, ModuleWriter& module, Types& types, Decorations& decorations, Code& code);

    // At module scope.
    Id add_variable(const ast::Type* type, Form form, spv::StorageClass storage, Id initializer);
    // For a variable that an earlier shader of the module made.
    void add_to_interface(Id variable, spv::StorageClass storage);
    // A new variable of the function.
    Place temporary(const ast::Type* type, const ast::Qualifiers& qualifiers = {});
    Place add_private(const ast::Type* type, Id initializer = no_id);
    // The one variable through which this constant is indexed at run time.
    Place table(const ast::Type* type, Id constant);

    // What the entry point must list.
    [[nodiscard]] Words interface() const { return interface_.all(); }

private:
    struct Table {
        Id constant = no_id;
        Id variable = no_id;
        bool operator==(const Table&) const = default;
    };

    ModuleWriter& module_;
    Types& types_;
    Decorations& decorations_;
    Code& code_;

    Vector<uint32_t> interface_;
    HashTable<Table> tables_;
};

}  // namespace mspglsl::spirv
