// Which language a shader is written in, and for what: version, stage, extensions and target.
#pragma once

#include <cstdint>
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
};

struct Dialect {
    Target target;
    Stage stage = Stage::Fragment;
    uint16_t version = 450;
    bool es = false;
    Extensions extensions;  // those enabled at the point that the compile has reached

    [[nodiscard]] bool is_vulkan() const { return target.api == Api::Vulkan; }
    [[nodiscard]] bool has(Extension extension) const { return extensions.has(extension); }
};

}  // namespace mspglsl::ast
