// What the options of a compile ask of sema.
#pragma once

#include <span>
#include <string_view>

#include "ast/basics/dialect.h"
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

struct UniformLocation {
    std::string_view name;
    uint32_t location;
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
    ast::Linkage linkage = ast::Linkage::Program;
    bool auto_map_locations = false;
    bool auto_bind_uniforms = false;
    bool bindings_per_kind = false;
    bool hlsl_offsets = false;
    uint32_t uniform_base = 0;
    std::span<const UniformLocation> uniform_locations;  // the first of a name holds
    uint32_t default_set = 0;
    std::span<const BindingStart> binding_starts;
    std::span<const LimitSetting> limits;  // the last of a name holds
    RelaxedOptions relaxed;
};

// Whether linked stages go into one module, or each into its own.
enum class Modules : uint8_t { One, PerStage };

struct LinkOptions {
    Modules modules = Modules::One;
    bool matches_stages = false;  // in separate modules too, an input that is read needs an output
    bool drops_unread_outputs = false;
};

}  // namespace mspglsl::sema
