// What sema gathers about one stage, from all of its units.
#pragma once

#include "builtins/rows/availability.h"
#include "sema/state/implicit_arrays.h"
#include "sema/state/non_finite_constants.h"
#include "sema/state/options.h"
#include "sema/state/services.h"

namespace mspglsl::sema {

constexpr builtins::Availability vulkan_memory_model = builtins::always.only_for(ast::Api::Vulkan).from_spirv(3);

// An assignment or initializer, kept so that `precise` can be traced back through it.
struct Definition {
    const ast::Variable* variable;  // null for memory behind a reference
    ast::Expression* expression;    // the whole assignment, or the initializer
};

// Something that is at fault only if the module has its function: a stage may share a header with others.
struct Use {
    const ast::Function* function;  // null in the initializer of a global
    Location location;
};

struct StageState : Services {
    ast::Dialect dialect;  // with the latest version of its units, and every named extension and pragma of any
    const ResolverOptions options;

    Vector<ast::Variable*> globals{arena};
    Vector<const ast::Type*> structs{arena};  // plain ones and referenced blocks, in order of definition
    ImplicitArrays implicit_arrays{arena, diagnostics, types, dialect};

    NonFiniteConstants non_finite_constants{arena, diagnostics};
    Vector<const ast::Bits*> specialization_defaults{arena};  // by Variable::index
    Vector<ast::Variable*> specialized_lengths{arena};        // by Type::id
    uint32_t folded_components = 0;

    Vector<Definition> definitions{arena};
    Vector<ast::Expression*> precise_results{arena};  // returned by `precise` functions
    bool uses_precise = false;

    Vector<Use> mesh_output_reads{arena};
    Vector<spv::Capability> capabilities{arena};  // see Shader::capabilities

    // By a pragma, or because the shader has something that needs it.
    bool uses_vulkan_memory_model = dialect.has(ast::Pragma::UseVulkanMemoryModel);
    bool uses_storage_buffer = false;

    // The storage is not that of a local or a parameter.
    ast::Variable* add_global(Name name, Location location, const ast::Type* type, ast::Storage storage,
                              ast::Qualifiers qualifiers) {
        auto* variable = arena.make<ast::Variable>(name, location, type, qualifiers);
        variable->storage = storage;
        variable->index = globals.size();
        return globals.push_back(variable);
    }
};

}  // namespace mspglsl::sema
