// The variables at module scope: their storage classes, and the capabilities that they need.
#pragma once

#include "spirv/code/specializations.h"
#include "spirv/debug/debug_info.h"
#include "spirv/module/constants.h"
#include "spirv/module/decorations.h"
#include "spirv/module/module_writer.h"
#include "spirv/module/options.h"
#include "spirv/module/types.h"
#include "spirv/places/allocator.h"
#include "spirv/places/places.h"

namespace mspglsl::spirv {

// A variable of the module that later stages may share.
struct DeclaredGlobal {
    const ast::Variable* variable;
    Id id;
};

using DeclaredGlobals = HashTable<const DeclaredGlobal*>;

inline bool has_constant_initializer(const ast::Variable& variable) {
    return variable.initializer != nullptr && variable.initializer->constness != ast::Constness::RunTime;
}

class Globals {
public:
    Globals(Arena& arena, const NameTable& names, const EmitterOptions& options, const ModuleTraits& traits,
            const ast::Shader& shader, ModuleWriter& module, Types& types, Constants& constants,
            Decorations& decorations, Specializations& specializations, DebugInfo& debug_info, Places& places,
            Allocator& allocator, DeclaredGlobals& declared_globals);

    // Declares all that the host or another stage may see, used or not. The others wait for their first use.
    void declare_visible();

    const Place& place(const ast::Variable& variable);

private:
    void keep(const ast::Variable& variable);
    Place declare(const ast::Variable& variable);
    Place absorbed_place(const ast::Variable& variable);
    const DeclaredGlobal*& find_declared(const ast::Variable& variable);
    [[nodiscard]] spv::StorageClass storage_class_of(const ast::Variable& variable) const;
    void describe_block(const Place& place);
    void describe_builtin(const ast::Variable& variable, Place& place);
    void require_small_storage(const Place& place);

    Arena& arena_;
    const NameTable& names_;
    const EmitterOptions& options_;
    const ModuleTraits& traits_;
    const ast::Shader& shader_;
    ModuleWriter& module_;
    Types& types_;
    Constants& constants_;
    Decorations& decorations_;
    Specializations& specializations_;
    DebugInfo& debug_info_;
    Places& places_;
    Allocator& allocator_;
    DeclaredGlobals& declared_globals_;

    std::span<const Place*> declared_;  // by Variable::index
    Id first_shared_block_ = no_id;
    bool has_several_shared_blocks_ = false;
};

}  // namespace mspglsl::spirv
