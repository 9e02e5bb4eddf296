// The built-in constants. The limits have the values that glslc gives them.
#include "builtins/variables.h"
#include "builtins/vocabulary.h"
#include "support/row_index.h"

namespace mspglsl::builtins {
namespace {

using enum ast::Extension;

constexpr Availability scopes = with(KHR_memory_scope_semantics);
constexpr Availability rays = with(EXT_ray_tracing, EXT_ray_query);
constexpr Availability ray_queries = with(EXT_ray_query);
constexpr Availability primitive_culling = with(EXT_ray_flags_primitive_culling);
constexpr Availability shading_rate = with(EXT_fragment_shading_rate);
constexpr Availability matrices = with(KHR_cooperative_matrix);

constexpr ConstantRow rows[] = {
    {"gl_MaxLights", "int", {8}},
    {"gl_MaxClipPlanes", "int", {6}},
    {"gl_MaxTextureUnits", "int", {2}},
    {"gl_MaxTextureCoords", "int", {8}},
    {"gl_MaxVertexAttribs", "int", {16}},
    {"gl_MaxVertexUniformComponents", "int", {4096}},
    {"gl_MaxVaryingFloats", "int", {60}},
    {"gl_MaxVertexTextureImageUnits", "int", {16}},
    {"gl_MaxCombinedTextureImageUnits", "int", {80}},
    {"gl_MaxTextureImageUnits", "int", {16}},
    {"gl_MaxFragmentUniformComponents", "int", {1024}},
    {"gl_MaxDrawBuffers", "int", {8}},
    {"gl_MaxVertexUniformVectors", "int", {256}},
    {"gl_MaxVaryingVectors", "int", {15}},
    {"gl_MaxFragmentUniformVectors", "int", {256}},
    {"gl_MaxVertexOutputVectors", "int", {16}},
    {"gl_MaxFragmentInputVectors", "int", {15}},
    {"gl_MinProgramTexelOffset", "int", {-8}},
    {"gl_MaxProgramTexelOffset", "int", {7}},
    {"gl_MaxClipDistances", "int", {8}},
    {"gl_MaxComputeWorkGroupCount", "ivec3", {65535, 65535, 65535}},
    {"gl_MaxComputeWorkGroupSize", "ivec3", {1024, 1024, 64}},
    {"gl_MaxComputeUniformComponents", "int", {512}},
    {"gl_MaxComputeTextureImageUnits", "int", {16}},
    {"gl_MaxComputeImageUniforms", "int", {8}},
    {"gl_MaxComputeAtomicCounters", "int", {8}},
    {"gl_MaxComputeAtomicCounterBuffers", "int", {1}},
    {"gl_MaxVaryingComponents", "int", {60}},
    {"gl_MaxVertexOutputComponents", "int", {64}},
    {"gl_MaxGeometryInputComponents", "int", {64}},
    {"gl_MaxGeometryOutputComponents", "int", {128}},
    {"gl_MaxFragmentInputComponents", "int", {128}},
    {"gl_MaxImageUnits", "int", {8}},
    {"gl_MaxCombinedImageUnitsAndFragmentOutputs", "int", {8}},
    {"gl_MaxCombinedShaderOutputResources", "int", {8}},
    {"gl_MaxImageSamples", "int", {0}},
    {"gl_MaxVertexImageUniforms", "int", {0}},
    {"gl_MaxTessControlImageUniforms", "int", {0}},
    {"gl_MaxTessEvaluationImageUniforms", "int", {0}},
    {"gl_MaxGeometryImageUniforms", "int", {0}},
    {"gl_MaxFragmentImageUniforms", "int", {8}},
    {"gl_MaxCombinedImageUniforms", "int", {8}},
    {"gl_MaxGeometryTextureImageUnits", "int", {16}},
    {"gl_MaxGeometryOutputVertices", "int", {256}},
    {"gl_MaxGeometryTotalOutputComponents", "int", {1024}},
    {"gl_MaxGeometryUniformComponents", "int", {512}},
    {"gl_MaxGeometryVaryingComponents", "int", {60}},
    {"gl_MaxTessControlInputComponents", "int", {128}},
    {"gl_MaxTessControlOutputComponents", "int", {128}},
    {"gl_MaxTessControlTextureImageUnits", "int", {16}},
    {"gl_MaxTessControlUniformComponents", "int", {1024}},
    {"gl_MaxTessControlTotalOutputComponents", "int", {4096}},
    {"gl_MaxTessEvaluationInputComponents", "int", {128}},
    {"gl_MaxTessEvaluationOutputComponents", "int", {128}},
    {"gl_MaxTessEvaluationTextureImageUnits", "int", {16}},
    {"gl_MaxTessEvaluationUniformComponents", "int", {1024}},
    {"gl_MaxTessPatchComponents", "int", {120}},
    {"gl_MaxPatchVertices", "int", {32}},
    {"gl_MaxTessGenLevel", "int", {64}},
    {"gl_MaxViewports", "int", {16}},
    {"gl_MaxVertexAtomicCounters", "int", {0}},
    {"gl_MaxTessControlAtomicCounters", "int", {0}},
    {"gl_MaxTessEvaluationAtomicCounters", "int", {0}},
    {"gl_MaxGeometryAtomicCounters", "int", {0}},
    {"gl_MaxFragmentAtomicCounters", "int", {8}},
    {"gl_MaxCombinedAtomicCounters", "int", {8}},
    {"gl_MaxAtomicCounterBindings", "int", {1}},
    {"gl_MaxVertexAtomicCounterBuffers", "int", {0}},
    {"gl_MaxTessControlAtomicCounterBuffers", "int", {0}},
    {"gl_MaxTessEvaluationAtomicCounterBuffers", "int", {0}},
    {"gl_MaxGeometryAtomicCounterBuffers", "int", {0}},
    {"gl_MaxFragmentAtomicCounterBuffers", "int", {0}},
    {"gl_MaxCombinedAtomicCounterBuffers", "int", {1}},
    {"gl_MaxAtomicCounterBufferSize", "int", {32}},
    {"gl_MaxTransformFeedbackBuffers", "int", {4}},
    {"gl_MaxTransformFeedbackInterleavedComponents", "int", {64}},
    {"gl_MaxCullDistances", "int", {8}},
    {"gl_MaxCombinedClipAndCullDistances", "int", {8}},
    {"gl_MaxSamples", "int", {4}},

    {"gl_ScopeDevice", "int", {1}, scopes},
    {"gl_ScopeWorkgroup", "int", {2}, scopes},
    {"gl_ScopeSubgroup", "int", {3}, scopes},
    {"gl_ScopeInvocation", "int", {4}, scopes},
    {"gl_ScopeQueueFamily", "int", {5}, scopes},
    {"gl_ScopeShaderCallEXT", "int", {6}, scopes},
    {"gl_SemanticsRelaxed", "int", {0}, scopes},
    {"gl_SemanticsAcquire", "int", {0x2}, scopes},
    {"gl_SemanticsRelease", "int", {0x4}, scopes},
    {"gl_SemanticsAcquireRelease", "int", {0x8}, scopes},
    {"gl_SemanticsMakeAvailable", "int", {0x2000}, scopes},
    {"gl_SemanticsMakeVisible", "int", {0x4000}, scopes},
    {"gl_SemanticsVolatile", "int", {0x8000}, scopes},
    {"gl_StorageSemanticsNone", "int", {0}, scopes},
    {"gl_StorageSemanticsBuffer", "int", {0x40}, scopes},
    {"gl_StorageSemanticsShared", "int", {0x100}, scopes},
    {"gl_StorageSemanticsImage", "int", {0x800}, scopes},
    {"gl_StorageSemanticsOutput", "int", {0x1000}, scopes},

    {"gl_RayFlagsNoneEXT", "uint", {0}, rays},
    {"gl_RayFlagsOpaqueEXT", "uint", {1}, rays},
    {"gl_RayFlagsNoOpaqueEXT", "uint", {2}, rays},
    {"gl_RayFlagsTerminateOnFirstHitEXT", "uint", {4}, rays},
    {"gl_RayFlagsSkipClosestHitShaderEXT", "uint", {8}, rays},
    {"gl_RayFlagsCullBackFacingTrianglesEXT", "uint", {16}, rays},
    {"gl_RayFlagsCullFrontFacingTrianglesEXT", "uint", {32}, rays},
    {"gl_RayFlagsCullOpaqueEXT", "uint", {64}, rays},
    {"gl_RayFlagsCullNoOpaqueEXT", "uint", {128}, rays},
    {"gl_HitKindFrontFacingTriangleEXT", "uint", {254}, rays},
    {"gl_HitKindBackFacingTriangleEXT", "uint", {255}, rays},

    {"gl_RayFlagsSkipTrianglesEXT", "uint", {256}, primitive_culling},
    {"gl_RayFlagsSkipAABBEXT", "uint", {512}, primitive_culling},

    {"gl_RayQueryCandidateIntersectionEXT", "uint", {0}, ray_queries},
    {"gl_RayQueryCommittedIntersectionEXT", "uint", {1}, ray_queries},
    {"gl_RayQueryCommittedIntersectionNoneEXT", "uint", {0}, ray_queries},
    {"gl_RayQueryCommittedIntersectionTriangleEXT", "uint", {1}, ray_queries},
    {"gl_RayQueryCommittedIntersectionGeneratedEXT", "uint", {2}, ray_queries},
    {"gl_RayQueryCandidateIntersectionTriangleEXT", "uint", {0}, ray_queries},
    {"gl_RayQueryCandidateIntersectionAABBEXT", "uint", {1}, ray_queries},

    {"gl_ShadingRateFlag2VerticalPixelsEXT", "int", {1}, shading_rate},
    {"gl_ShadingRateFlag4VerticalPixelsEXT", "int", {2}, shading_rate},
    {"gl_ShadingRateFlag2HorizontalPixelsEXT", "int", {4}, shading_rate},
    {"gl_ShadingRateFlag4HorizontalPixelsEXT", "int", {8}, shading_rate},

    {"gl_MatrixUseA", "int", {0}, matrices},
    {"gl_MatrixUseB", "int", {1}, matrices},
    {"gl_MatrixUseAccumulator", "int", {2}, matrices},
    {"gl_MatrixOperandsSaturatingAccumulation", "int", {0x10}, matrices},
    {"gl_CooperativeMatrixLayoutRowMajor", "int", {0}, matrices},
    {"gl_CooperativeMatrixLayoutColumnMajor", "int", {1}, matrices},
};
constexpr auto index = index_rows(rows);

// The limits that are no constant of the languages that we read.
constexpr std::pair<std::string_view, int32_t> other_limits[] = {
    {"MaxMeshOutputVerticesNV", 256},   {"MaxMeshOutputPrimitivesNV", 512},  {"MaxMeshWorkGroupSizeX_NV", 32},
    {"MaxMeshWorkGroupSizeY_NV", 1},    {"MaxMeshWorkGroupSizeZ_NV", 1},     {"MaxTaskWorkGroupSizeX_NV", 32},
    {"MaxTaskWorkGroupSizeY_NV", 1},    {"MaxTaskWorkGroupSizeZ_NV", 1},     {"MaxMeshViewCountNV", 4},
    {"MaxMeshOutputVerticesEXT", 256},  {"MaxMeshOutputPrimitivesEXT", 256}, {"MaxMeshWorkGroupSizeX_EXT", 128},
    {"MaxMeshWorkGroupSizeY_EXT", 128}, {"MaxMeshWorkGroupSizeZ_EXT", 128},  {"MaxTaskWorkGroupSizeX_EXT", 128},
    {"MaxTaskWorkGroupSizeY_EXT", 128}, {"MaxTaskWorkGroupSizeZ_EXT", 128},  {"MaxMeshViewCountEXT", 4},
    {"MaxDualSourceDrawBuffersEXT", 1},
};

}  // namespace

const ConstantRow* find_constant(const Spelling& name) { return index.find(name).data(); }

std::string limit_name(const ConstantRow& row, size_t component) {
    std::string name(row.name.substr(std::string_view("gl_").size()));
    if (row.type.rows > 1) name += "XYZ"[component];
    return name;
}

std::vector<std::pair<std::string, int32_t>> default_limits() {
    std::vector<std::pair<std::string, int32_t>> limits;
    for (const ConstantRow& row : rows) {
        if (!row.name.starts_with("gl_Max") && !row.name.starts_with("gl_Min")) continue;
        for (size_t component = 0; component < row.type.rows; ++component)
            limits.emplace_back(limit_name(row, component), row.values[component]);
    }
    limits.insert(limits.end(), std::begin(other_limits), std::end(other_limits));
    return limits;
}

void offer_constants(ClosestSpelling& closest, const ast::Dialect& dialect) { offer_available(closest, rows, dialect); }

}  // namespace mspglsl::builtins
