// What a shader is compiled for: its stage, the graphics API and the version of SPIR-V.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mspglsl/export.h"

namespace mspglsl {

enum class Stage : std::uint8_t {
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

enum class Environment : std::uint8_t {
    Vulkan1_0,
    Vulkan1_1,
    Vulkan1_2,
    Vulkan1_3,
    Vulkan1_4,
    OpenGL4_5,
    /// GLSL of any version, as a driver of OpenGL or WebGL reads it. It is checked and reflected, and gives no module.
    PlainGlsl,
};

/// The values are those of a module's header.
enum class SpirvVersion : std::uint32_t {
    V1_0 = 0x10000,
    V1_1 = 0x10100,
    V1_2 = 0x10200,
    V1_3 = 0x10300,
    V1_4 = 0x10400,
    V1_5 = 0x10500,
    V1_6 = 0x10600,
};

/// The newest version of SPIR-V that every implementation of the environment accepts.
[[nodiscard]] constexpr SpirvVersion spirv_version_of(Environment environment) {
    switch (environment) {
    case Environment::Vulkan1_0:
    case Environment::OpenGL4_5:
    case Environment::PlainGlsl: return SpirvVersion::V1_0;
    case Environment::Vulkan1_1: return SpirvVersion::V1_3;
    case Environment::Vulkan1_2: return SpirvVersion::V1_5;
    case Environment::Vulkan1_3:
    case Environment::Vulkan1_4: break;
    }
    return SpirvVersion::V1_6;
}

/// The stage with this name ("fragment") or file suffix ("frag").
[[nodiscard]] MSPGLSL_API std::optional<Stage> stage_named(std::string_view name);

}  // namespace mspglsl
