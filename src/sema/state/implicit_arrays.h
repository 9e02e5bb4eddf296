// Arrays that are declared `[]`, and get their length later: from a redeclaration, the stage's layout, or their use.
#pragma once

#include "ast/tree/shader.h"
#include "ast/tree/type_table.h"
#include "support/text/diagnostics.h"

namespace mspglsl::sema {

// What it means to index such an array with something other than a constant.
enum class DynamicIndex : uint8_t { Forbidden, Allowed, MakesRunTime };

class ImplicitArrays {
public:
    // Where the array's type is kept: in a variable or in a member of a block.
    using Slot = const ast::Type**;

    ImplicitArrays(Arena& arena, Diagnostics& diagnostics, ast::TypeTable& types, const ast::Dialect& dialect)
        : arena_(arena), diagnostics_(diagnostics), types_(types), dialect_(dialect), arrays_(arena), by_slot_(arena) {}

    // `owner` is the variable that the slot belongs to or lies in.
    void track(Slot slot, ast::Variable& owner, DynamicIndex dynamic_index);
    [[nodiscard]] bool is_tracked(Slot slot) { return find(slot) != nullptr; }

    void note_constant_index(Slot slot, uint32_t index);
    // Says whether the array has now become a run-time array.
    bool note_dynamic_index(Slot slot, Location location);

    // Reports it if the array has been indexed past `length`.
    void set_length(Slot slot, uint32_t length, Location location);

    // Gives the others the length that their use needs.
    void finish();

private:
    struct Array {
        Slot slot;
        ast::Variable* owner;
        DynamicIndex dynamic_index;
        uint32_t least_length = 0;
        bool is_run_time = false;
    };

    Array*& find(Slot slot);

    Arena& arena_;
    Diagnostics& diagnostics_;
    ast::TypeTable& types_;
    const ast::Dialect& dialect_;
    Vector<Array*> arrays_;
    HashTable<Array*> by_slot_;
};

}  // namespace mspglsl::sema
