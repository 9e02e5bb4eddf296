// Checks and types one shader stage. Every error of the language is reported here.
#pragma once

#include <array>

#include "ast/shader.h"
#include "ast/syntax.h"
#include "ast/type_table.h"
#include "support/workspace.h"

namespace mspglsl::sema {

enum class ResourceKind : uint8_t { Sampler, Texture, Image, UniformBuffer, StorageBuffer, Other };
constexpr size_t resource_kind_count = 6;

struct ResolverOptions {
    bool auto_map_locations = false;
    bool auto_bind_uniforms = false;
    std::array<uint32_t, resource_kind_count> binding_bases{};  // the first automatic binding, by ResourceKind
    bool all_outputs_invariant = false;                         // #pragma STDGL invariant(all)
    bool uses_vulkan_memory_model = false;                      // #pragma use_vulkan_memory_model
    bool uses_storage_buffer = false;                           // #pragma use_storage_buffer
    bool uses_variable_pointers = false;                        // #pragma use_variable_pointers
};

struct Resolvers;

class Resolver {
public:
    // `dialect` is the one that the parser keeps up to date.
    Resolver(Workspace& workspace, ast::TypeTable& types, const ast::Dialect& dialect, const ResolverOptions& options);

    void declare(ast::Declaration& declaration);

    // Makes the checks that need the whole stage; `end` is where errors about something missing go.
    void finish(Location end);

    // Settles the locations and bindings of one or more finished stages, all different, and checks them against one
    // another. The result is in pipeline order, and of no use if there were errors.
    static std::span<const ast::Shader* const> link(std::span<Resolver> stages);

private:
    Resolvers* resolvers_;
};

}  // namespace mspglsl::sema
