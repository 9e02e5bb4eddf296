// The variables at module scope: their storage classes, and the capabilities that they need.
#pragma once

#include "spirv/storage/place.h"

namespace mspglsl::spirv {

// A variable of the module that later stages may share.
struct DeclaredGlobal {
    const ast::Variable* variable;
    Id id;
};

class Globals {
public:
    explicit Globals(const Context& context);

    // Declares all that the host or another stage may see, used or not. The others wait for their first use.
    void declare_visible();
    // Runs the initializers that are not constant, in the open block.
    void initialize();

    const Place& place(const ast::Variable& variable);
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

    Place declare(const ast::Variable& variable);
    Place absorbed_place(const ast::Variable& variable);
    const DeclaredGlobal*& find_declared(const ast::Variable& variable);
    void add_to_interface(Id variable, spv::StorageClass storage);
    Id add_variable(const ast::Type* type, Form form, spv::StorageClass storage, Id initializer);
    [[nodiscard]] spv::StorageClass storage_class_of(const ast::Variable& variable) const;
    void describe_block(const Place& place);
    void describe_builtin(const ast::Variable& variable, Place& place);
    void require_small_storage(const Place& place);

    const Context& context_;
    std::span<const Place*> places_;  // by Variable::index
    Vector<Id> interface_;
    Id first_shared_block_ = no_id;
    bool has_several_shared_blocks_ = false;
    HashTable<Table> tables_;
};

}  // namespace mspglsl::spirv
