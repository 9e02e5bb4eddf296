#include "compat/limits.h"

#include <iterator>

namespace mspglsl::compat {

std::string_view limit_name(int number) {
    // clang-format off
    static constexpr std::string_view names[] = {
        "MaxLights", "MaxClipPlanes", "MaxTextureUnits", "MaxTextureCoords", "MaxVertexAttribs",
        "MaxVertexUniformComponents", "MaxVaryingFloats", "MaxVertexTextureImageUnits",
        "MaxCombinedTextureImageUnits", "MaxTextureImageUnits", "MaxFragmentUniformComponents", "MaxDrawBuffers",
        "MaxVertexUniformVectors", "MaxVaryingVectors", "MaxFragmentUniformVectors", "MaxVertexOutputVectors",
        "MaxFragmentInputVectors", "MinProgramTexelOffset", "MaxProgramTexelOffset", "MaxClipDistances",
        "MaxComputeWorkGroupCountX", "MaxComputeWorkGroupCountY", "MaxComputeWorkGroupCountZ",
        "MaxComputeWorkGroupSizeX", "MaxComputeWorkGroupSizeY", "MaxComputeWorkGroupSizeZ",
        "MaxComputeUniformComponents", "MaxComputeTextureImageUnits", "MaxComputeImageUniforms",
        "MaxComputeAtomicCounters", "MaxComputeAtomicCounterBuffers", "MaxVaryingComponents",
        "MaxVertexOutputComponents", "MaxGeometryInputComponents", "MaxGeometryOutputComponents",
        "MaxFragmentInputComponents", "MaxImageUnits", "MaxCombinedImageUnitsAndFragmentOutputs",
        "MaxCombinedShaderOutputResources", "MaxImageSamples", "MaxVertexImageUniforms",
        "MaxTessControlImageUniforms", "MaxTessEvaluationImageUniforms", "MaxGeometryImageUniforms",
        "MaxFragmentImageUniforms", "MaxCombinedImageUniforms", "MaxGeometryTextureImageUnits",
        "MaxGeometryOutputVertices", "MaxGeometryTotalOutputComponents", "MaxGeometryUniformComponents",
        "MaxGeometryVaryingComponents", "MaxTessControlInputComponents", "MaxTessControlOutputComponents",
        "MaxTessControlTextureImageUnits", "MaxTessControlUniformComponents", "MaxTessControlTotalOutputComponents",
        "MaxTessEvaluationInputComponents", "MaxTessEvaluationOutputComponents", "MaxTessEvaluationTextureImageUnits",
        "MaxTessEvaluationUniformComponents", "MaxTessPatchComponents", "MaxPatchVertices", "MaxTessGenLevel",
        "MaxViewports", "MaxVertexAtomicCounters", "MaxTessControlAtomicCounters", "MaxTessEvaluationAtomicCounters",
        "MaxGeometryAtomicCounters", "MaxFragmentAtomicCounters", "MaxCombinedAtomicCounters",
        "MaxAtomicCounterBindings", "MaxVertexAtomicCounterBuffers", "MaxTessControlAtomicCounterBuffers",
        "MaxTessEvaluationAtomicCounterBuffers", "MaxGeometryAtomicCounterBuffers", "MaxFragmentAtomicCounterBuffers",
        "MaxCombinedAtomicCounterBuffers", "MaxAtomicCounterBufferSize", "MaxTransformFeedbackBuffers",
        "MaxTransformFeedbackInterleavedComponents", "MaxCullDistances", "MaxCombinedClipAndCullDistances",
        "MaxSamples", "MaxMeshOutputVerticesNV", "MaxMeshOutputPrimitivesNV", "MaxMeshWorkGroupSizeX_NV",
        "MaxMeshWorkGroupSizeY_NV", "MaxMeshWorkGroupSizeZ_NV", "MaxTaskWorkGroupSizeX_NV",
        "MaxTaskWorkGroupSizeY_NV", "MaxTaskWorkGroupSizeZ_NV", "MaxMeshViewCountNV", "MaxMeshOutputVerticesEXT",
        "MaxMeshOutputPrimitivesEXT", "MaxMeshWorkGroupSizeX_EXT", "MaxMeshWorkGroupSizeY_EXT",
        "MaxMeshWorkGroupSizeZ_EXT", "MaxTaskWorkGroupSizeX_EXT", "MaxTaskWorkGroupSizeY_EXT",
        "MaxTaskWorkGroupSizeZ_EXT", "MaxMeshViewCountEXT", "MaxDualSourceDrawBuffersEXT"};
    // clang-format on
    return static_cast<std::size_t>(number) < std::size(names) ? names[number] : std::string_view();
}

}  // namespace mspglsl::compat
