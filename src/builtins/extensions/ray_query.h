// Rays that any stage may trace, by stepping through their candidate hits.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::ray_query {

constexpr auto CapabilityDisplacementMicromapNV = static_cast<Capability>(5380);
constexpr auto CapabilityRayQueryPositionFetchKHR = static_cast<Capability>(5391);
constexpr auto OpRayQueryGetIntersectionTriangleVertexPositionsKHR = static_cast<Op>(5340);

constexpr Availability queries = with(EXT_ray_query);

constexpr Capability with_structures[] = {CapabilityRayTracingKHR, CapabilityRayTracingNV,
                                          CapabilityDisplacementMicromapNV};

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_ray_query", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityRayQueryKHR, {"SPV_KHR_ray_query"}},
    {CapabilityRayQueryPositionFetchKHR, {"SPV_KHR_ray_tracing_position_fetch"}},
    {.capability = CapabilityRayTraversalPrimitiveCullingKHR,
     .beside = {CapabilityRayQueryKHR, CapabilityRayTracingKHR}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "rayQueryEXT",
     .noun = "a ray query",
     .availability = queries,
     .home = Home::Variable,
     .opcode = OpTypeRayQueryKHR,
     .capability = CapabilityRayQueryKHR},
    {.name = "accelerationStructureEXT",
     .noun = "an acceleration structure",
     .availability = with(EXT_ray_tracing, EXT_ray_query, NV_displacement_micromap),
     .home = Home::Descriptor,
     .opcode = OpTypeAccelerationStructureKHR,
     .capability = CapabilityRayQueryKHR,
     .alternatives = with_structures,
     .descriptor = Descriptor::AccelerationStructure,
     .from_address = OpConvertUToAccelerationStructureKHR},
};

constexpr ConstantRow constants[] = {
    {"gl_RayQueryCandidateIntersectionEXT", "uint", {0}, queries},
    {"gl_RayQueryCommittedIntersectionEXT", "uint", {1}, queries},
    {"gl_RayQueryCommittedIntersectionNoneEXT", "uint", {0}, queries},
    {"gl_RayQueryCommittedIntersectionTriangleEXT", "uint", {1}, queries},
    {"gl_RayQueryCommittedIntersectionGeneratedEXT", "uint", {2}, queries},
    {"gl_RayQueryCandidateIntersectionTriangleEXT", "uint", {0}, queries},
    {"gl_RayQueryCandidateIntersectionAABBEXT", "uint", {1}, queries},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"rayQueryInitializeEXT",
        "void(rayQueryEXT, accelerationStructureEXT, mask 10, uint, vec3, float, vec3, float)", fixed,
        queries, command(OpRayQueryInitializeKHR)},
    {"rayQueryProceedEXT", "bool(rayQueryEXT)", fixed,
        queries, command(OpRayQueryProceedKHR).with_effects()},
    {"rayQueryTerminateEXT", "void(rayQueryEXT)", fixed,
        queries, command(OpRayQueryTerminateKHR)},
    {"rayQueryGenerateIntersectionEXT", "void(rayQueryEXT, float)", fixed,
        queries, command(OpRayQueryGenerateIntersectionKHR)},
    {"rayQueryConfirmIntersectionEXT", "void(rayQueryEXT)", fixed,
        queries, command(OpRayQueryConfirmIntersectionKHR)},
    {"rayQueryGetRayTMinEXT", "float(rayQueryEXT)", fixed,
        queries, command(OpRayQueryGetRayTMinKHR)},
    {"rayQueryGetRayFlagsEXT", "uint(rayQueryEXT)", fixed,
        queries, command(OpRayQueryGetRayFlagsKHR)},
    {"rayQueryGetWorldRayOriginEXT", "vec3(rayQueryEXT)", fixed,
        queries, command(OpRayQueryGetWorldRayOriginKHR)},
    {"rayQueryGetWorldRayDirectionEXT", "vec3(rayQueryEXT)", fixed,
        queries, command(OpRayQueryGetWorldRayDirectionKHR)},
    {"rayQueryGetIntersectionCandidateAABBOpaqueEXT", "bool(rayQueryEXT)", fixed,
        queries, command(OpRayQueryGetIntersectionCandidateAABBOpaqueKHR)},
    {"rayQueryGetIntersectionTypeEXT", "uint(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionTypeKHR)},
    {"rayQueryGetIntersectionTEXT", "float(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionTKHR)},
    {"rayQueryGetIntersectionInstanceCustomIndexEXT", "int(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionInstanceCustomIndexKHR)},
    {"rayQueryGetIntersectionInstanceIdEXT", "int(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionInstanceIdKHR)},
    {"rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT",
        "uint(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR)},
    {"rayQueryGetIntersectionGeometryIndexEXT", "int(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionGeometryIndexKHR)},
    {"rayQueryGetIntersectionPrimitiveIndexEXT", "int(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionPrimitiveIndexKHR)},
    {"rayQueryGetIntersectionBarycentricsEXT", "vec2(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionBarycentricsKHR)},
    {"rayQueryGetIntersectionFrontFaceEXT", "bool(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionFrontFaceKHR)},
    {"rayQueryGetIntersectionObjectRayDirectionEXT", "vec3(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionObjectRayDirectionKHR)},
    {"rayQueryGetIntersectionObjectRayOriginEXT", "vec3(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionObjectRayOriginKHR)},
    {"rayQueryGetIntersectionObjectToWorldEXT", "mat4x3(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionObjectToWorldKHR)},
    {"rayQueryGetIntersectionWorldToObjectEXT", "mat4x3(rayQueryEXT, enumerant bool)", fixed,
        queries, command(OpRayQueryGetIntersectionWorldToObjectKHR)},
    {"rayQueryGetIntersectionTriangleVertexPositionsEXT",
        "void(rayQueryEXT, enumerant bool, out vec3[3])", fixed,
        with(EXT_ray_tracing_position_fetch),
        command(OpRayQueryGetIntersectionTriangleVertexPositionsKHR)
            .needs(CapabilityRayQueryPositionFetchKHR)},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::ray_query
