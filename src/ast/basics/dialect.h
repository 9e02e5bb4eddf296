// Which language a shader is written in, and for what: version, stage, extensions and target.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ast/basics/extension.h"
#include "support/containers/flags.h"

namespace mspglsl::ast {

// In pipeline order.
enum class Stage : uint8_t {
    Vertex,
    TessControl,
    TessEvaluation,
    Geometry,
    Task,
    Mesh,
    Fragment,
    Compute,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
};
using Stages = Flags<Stage, Stage::Callable>;

constexpr Stages workgroup_stages{Stage::Compute, Stage::Task, Stage::Mesh};
constexpr Stages ray_stages{Stage::RayGeneration, Stage::Intersection, Stage::AnyHit,
                            Stage::ClosestHit,    Stage::Miss,         Stage::Callable};
constexpr Stages vertex_processing_stages{Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry};
constexpr Stages all_stages = vertex_processing_stages | Stage::Fragment | workgroup_stages | ray_stages;

// As in "the {} stage".
std::string_view describe(Stage stage);

enum class Api : uint8_t { Vulkan, OpenGl };

struct Target {
    Api api = Api::Vulkan;
    uint8_t vulkan_minor = 0;
    uint8_t spirv_minor = 0;
    bool has_relaxed_rules = false;  // Vulkan with GL_EXT_vulkan_glsl_relaxed
    bool combines_samplers = false;  // each texture is bound with its sampler, and samplers are not bound
    bool is_plain = false;           // OpenGL's driver reads the GLSL itself, so SPIR-V restricts nothing

    // The versions before GLSL 1.40 and ESSL 3.10, and the compatibility profile.
    [[nodiscard]] bool takes_old_versions() const { return is_plain || has_relaxed_rules; }
};

enum class Profile : uint8_t { Unstated, Core, Compatibility, Es };

// What a `#version` line says.
struct Version {
    uint16_t number = 450;
    Profile profile = Profile::Unstated;

    [[nodiscard]] constexpr bool is_es() const { return profile == Profile::Es || number == 100; }
};

// As in "310 es".
std::string describe(Version version);

enum class Pragma : uint8_t {
    InvariantAll,          // STDGL invariant(all)
    UseStorageBuffer,      // use_storage_buffer
    UseVulkanMemoryModel,  // use_vulkan_memory_model
    UseVariablePointers,   // use_variable_pointers
    LongIndices,           // shader_64bit_indexing
    PromoteIndices,        // promote_uint32_indices
};
using Pragmas = Flags<Pragma, Pragma::PromoteIndices>;

// Which functions of a stage the module has: those that `main` reaches; all; or all for other modules to call, and no
// entry point.
enum class Linkage : uint8_t { Program, KeepUncalled, Library };

struct Dialect {
    Target target;
    Stage stage = Stage::Fragment;
    uint16_t version = 450;
    bool es = false;
    Extensions extensions;  // those enabled at the point that the compile has reached
    bool compatibility = false;
    Pragmas pragmas{};
    Extensions unnamed_extensions{};  // those that nothing but `#extension all` enables

    [[nodiscard]] bool is_vulkan() const { return target.api == Api::Vulkan; }
    [[nodiscard]] bool is_before(uint16_t desktop_version, uint16_t es_version) const {
        return version < (es ? es_version : desktop_version);
    }
    [[nodiscard]] bool has(Pragma pragma) const { return pragmas.has(pragma); }
    [[nodiscard]] bool has(Extension extension) const { return extensions.has(extension); }
    // `all` makes names available. Only these decide what the module is like.
    [[nodiscard]] Extensions named_extensions() const { return extensions - unnamed_extensions; }
    [[nodiscard]] Dialect with_named_extensions() const {
        Dialect named = *this;
        named.extensions = named_extensions();
        return named;
    }
};

}  // namespace mspglsl::ast
