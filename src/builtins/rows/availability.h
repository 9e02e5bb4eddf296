// When a built-in, keyword or qualifier exists: in which versions, under which extensions, stages and targets.
#pragma once

#include <algorithm>
#include <string>

#include "ast/basics/dialect.h"
#include "support/text/diagnostics.h"

namespace mspglsl::builtins {

constexpr uint16_t never = UINT16_MAX;

// Where glslc lets a shader call a function without its `#extension` line.
enum class Overlooked : uint8_t { Never, InEs, Always };

// Written as a chain: `since(400, 320).or_with(ARB_gpu_shader5).in(Stage::Fragment)`.
struct Availability {
    ast::Extensions extensions;                          // any one of them stands in for the version
    ast::Extension first_named = ast::Extension::Count;  // the one that a message suggests, if the profile has it
    uint16_t desktop_version = 0;
    uint16_t es_version = 0;
    uint16_t removed_in = never;  // from the core profile
    uint16_t es_removed_in = never;
    ast::Stages stages = ast::all_stages;
    Flags<ast::Api, ast::Api::OpenGl> apis{ast::Api::Vulkan, ast::Api::OpenGl};
    uint8_t spirv_minor = 0;
    // These two hold whatever `apis` says.
    bool in_relaxed_vulkan = false;
    bool in_plain_glsl = false;
    Overlooked overlooked = Overlooked::Never;

    template <class... More>
    [[nodiscard]] constexpr Availability or_with(ast::Extension first, More... more) const {
        Availability result = *this;
        if (extensions.empty()) result.first_named = first;
        result.extensions = extensions | ast::Extensions{first, more...};
        return result;
    }
    [[nodiscard]] constexpr Availability in(ast::Stages only) const {
        Availability result = *this;
        result.stages = only;
        return result;
    }
    [[nodiscard]] constexpr Availability only_for(ast::Api api) const {
        Availability result = *this;
        result.apis = api;
        return result;
    }
    [[nodiscard]] constexpr Availability or_relaxed_vulkan() const {
        Availability result = *this;
        result.in_relaxed_vulkan = true;
        return result;
    }
    [[nodiscard]] constexpr Availability only_for_relaxed_vulkan() const {
        Availability result = or_relaxed_vulkan();
        result.apis = {};
        return result;
    }
    [[nodiscard]] constexpr Availability only_for_plain_glsl() const {
        Availability result = *this;
        result.in_plain_glsl = true;
        result.apis = {};
        return result;
    }
    [[nodiscard]] constexpr Availability before(uint16_t version, uint16_t es = never) const {
        Availability result = *this;
        result.removed_in = version;
        result.es_removed_in = es;
        return result;
    }
    // No earlier than these versions, whatever it said.
    [[nodiscard]] constexpr Availability not_before(uint16_t desktop, uint16_t es) const {
        Availability result = *this;
        result.desktop_version = std::max(desktop_version, desktop);
        result.es_version = std::max(es_version, es);
        return result;
    }
    [[nodiscard]] constexpr Availability from_spirv(uint8_t minor) const {
        Availability result = *this;
        result.spirv_minor = minor;
        return result;
    }
    [[nodiscard]] constexpr Availability or_overlooked(Overlooked where) const {
        Availability result = *this;
        result.overlooked = where;
        return result;
    }

    [[nodiscard]] bool is_overlooked(const ast::Dialect& dialect) const {
        return overlooked == Overlooked::Always || (overlooked == Overlooked::InEs && dialect.es);
    }

    [[nodiscard]] bool is_in_version(const ast::Dialect& dialect) const {
        return dialect.version >= (dialect.es ? es_version : desktop_version);
    }

    // Whether the version or an extension has it. If not, its name is free for the shader's own use.
    [[nodiscard]] bool is_in_language(const ast::Dialect& dialect) const {
        return is_in_version(dialect) || dialect.extensions.has_any(extensions);
    }

    [[nodiscard]] bool suits(ast::Target target) const {
        return apis.has(target.api) || (in_relaxed_vulkan && target.has_relaxed_rules) ||
               (in_plain_glsl && target.is_plain);
    }
    [[nodiscard]] bool is_removed(const ast::Dialect& dialect) const {
        return removed_in != never && !dialect.compatibility && !dialect.is_before(removed_in, es_removed_in);
    }

    [[nodiscard]] bool allows(const ast::Dialect& dialect) const {
        return is_in_language(dialect) && stages.has(dialect.stage) && suits(dialect.target) &&
               dialect.target.spirv_minor >= spirv_minor && !is_removed(dialect);
    }

    // Why `allows` is false, with the fix, to follow a name: "needs '#version 420'".
    [[nodiscard]] std::string explain(const ast::Dialect& dialect) const;
};

// An extension of SPIR-V. From version 1.`core_minor` on, a module does not name it.
struct SpirvExtension {
    std::string_view name{};
    uint8_t core_minor = UINT8_MAX;

    [[nodiscard]] constexpr bool is_needed_in(unsigned spirv_minor) const {
        return !name.empty() && spirv_minor < core_minor;
    }
};

// Takes a name, and what `explain` says of it.
constexpr MessageFormat<2> unavailable_name = "'{}' {}";

constexpr Availability always;

constexpr Availability since(uint16_t desktop_version, uint16_t es_version) {
    Availability result;
    result.desktop_version = desktop_version;
    result.es_version = es_version;
    return result;
}

template <class... More>
constexpr Availability with(More... extensions) {
    return since(never, never).or_with(extensions...);
}

}  // namespace mspglsl::builtins
