// What the options of a compile ask of sema.
#pragma once

#include <span>
#include <string_view>

#include "ast/basics/qualifiers.h"
#include "builtins/rows/type_rows.h"

namespace mspglsl::sema {

// Where the automatic bindings of some kinds of resource start.
struct BindingStart {
    builtins::Descriptors descriptors;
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

// For Target::has_relaxed_rules.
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
    bool has_long_indices = false;          // #pragma shader_64bit_indexing
    bool promotes_indices = false;          // #pragma promote_uint32_indices
    uint32_t default_set = 0;
    std::span<const BindingStart> binding_starts;
    std::span<const LimitSetting> limits;  // the last of a name holds
    RelaxedOptions relaxed;
};

// Whether linked stages go into one module, or each into its own.
enum class Modules : uint8_t { One, PerStage };

}  // namespace mspglsl::sema
