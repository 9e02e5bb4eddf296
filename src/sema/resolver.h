// Checks and types one shader stage. Every error of the language is reported here.
#pragma once

#include "ast/tree/shader.h"
#include "ast/tree/syntax.h"
#include "ast/tree/type_table.h"
#include "sema/common/descriptors.h"
#include "support/workspace.h"

namespace mspglsl::sema {

// Where the automatic bindings of some kinds of resource start.
struct BindingStart {
    Descriptors descriptors;
    uint32_t set = ast::unset;  // for all sets
    uint32_t first = 0;
    bool shifts_stated = false;
};

struct LimitSetting {
    std::string_view name;
    int32_t value;
};

struct BlockBacking {
    std::string_view block;
    ast::Storage storage;  // Uniform, Buffer or PushConstant
};

// For Target::is_relaxed.
struct RelaxedOptions {
    std::string_view uniform_block;
    uint32_t uniform_set = ast::unset;
    uint32_t uniform_binding = ast::unset;
    std::string_view counter_block;
    uint32_t counter_set = ast::unset;
    std::span<const BlockBacking> backings;
};

struct ResolverOptions {
    bool auto_map_locations = false;
    bool auto_bind_uniforms = false;
    bool hlsl_offsets = false;
    bool all_outputs_invariant = false;     // #pragma STDGL invariant(all)
    bool uses_vulkan_memory_model = false;  // #pragma use_vulkan_memory_model
    bool uses_storage_buffer = false;       // #pragma use_storage_buffer
    bool uses_variable_pointers = false;    // #pragma use_variable_pointers
    uint32_t default_set = 0;
    std::span<const BindingStart> binding_starts;
    std::span<const LimitSetting> limits;  // the last of a name holds
    RelaxedOptions relaxed;
};

// Whether linked stages go into one module, or each into its own.
enum class Modules : uint8_t { One, PerStage };

struct Resolvers;

class Resolver {
public:
    // `dialect` is the one that the parser keeps up to date.
    Resolver(Workspace& workspace, ast::TypeTable& types, const ast::Dialect& dialect, const ResolverOptions& options);

    // All of them are under the extensions that the dialect has now.
    void declare(std::span<ast::Declaration* const> declarations);

    // Makes the checks that need the whole stage; `end` is where errors about something missing go.
    void finish(Location end);

    // Settles the locations and bindings of one or more finished stages, all different, and checks them against one
    // another. The result is in pipeline order, and of no use if there were errors.
    static std::span<const ast::Shader* const> link(std::span<Resolver> stages, Modules modules);

private:
    Resolvers* resolvers_;
};

}  // namespace mspglsl::sema
