// The values and structs of libshaderc's binary interface. Its own headers declare the functions for programs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "mspglsl/target.h"

namespace mspglsl::compat {

enum class Status : int { Success = 0, InvalidStage = 1, CompilationError = 2, InternalError = 3, InvalidAssembly = 5 };
enum class Language : int { Glsl, Hlsl };
enum class Profile : int { None, Core, Compatibility, Es };
enum class Level : int { Zero, Size, Performance };
enum class Api : int { Vulkan, OpenGl, OpenGlCompatibility, WebGpu };
enum class UniformKind : int { Image, Sampler, Texture, Buffer, StorageBuffer, UnorderedAccessView };
enum class IncludeType : int { Relative, Standard };

/// What a `shaderc_shader_kind` says.
struct Kind {
    std::optional<Stage> stage;
    /// Whether `#pragma shader_stage` goes before it.
    bool yields = true;
};

inline Kind kind_of(int number) {
    using enum Stage;
    static constexpr Kind kinds[] = {{Vertex, false},
                                     {Fragment, false},
                                     {Compute, false},
                                     {Geometry, false},
                                     {TessControl, false},
                                     {TessEvaluation, false},
                                     {},  // infer_from_source
                                     {Vertex},
                                     {Fragment},
                                     {Compute},
                                     {Geometry},
                                     {TessControl},
                                     {TessEvaluation},
                                     {},  // spirv_assembly
                                     {RayGeneration, false},
                                     {AnyHit, false},
                                     {ClosestHit, false},
                                     {Miss, false},
                                     {Intersection, false},
                                     {Callable, false},
                                     {RayGeneration},
                                     {AnyHit},
                                     {ClosestHit},
                                     {Miss},
                                     {Intersection},
                                     {Callable},
                                     {Task, false},
                                     {Mesh, false},
                                     {Task},
                                     {Mesh}};
    return static_cast<std::size_t>(number) < std::size(kinds) ? kinds[number] : Kind();
}

/// Without a name it is a failure, and the content says why.
struct IncludeResult {
    const char* name;
    std::size_t name_size;
    const char* content;
    std::size_t content_size;
    void* user_data;
};

struct IncludeCallbacks {
    IncludeResult* (*resolve)(void* user_data, const char* requested, IncludeType type, const char* requesting,
                              std::size_t depth) = nullptr;
    void (*release)(void* user_data, IncludeResult* result) = nullptr;
    void* user_data = nullptr;
};

}  // namespace mspglsl::compat
