// What rays may hit beside triangles and boxes: micromaps, clusters, spheres, and geometry that moves.
#pragma once

#include "builtins/extensions/ray_query.h"
#include "builtins/extensions/ray_tracing.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::ray_geometry {

constexpr auto BuiltInHitMicroTriangleVertexPositionsNV = static_cast<BuiltIn>(5337);
constexpr auto BuiltInHitMicroTriangleVertexBarycentricsNV = static_cast<BuiltIn>(5344);
constexpr auto BuiltInHitIsSphereNV = static_cast<BuiltIn>(5359);
constexpr auto BuiltInHitIsLSSNV = static_cast<BuiltIn>(5360);
constexpr auto BuiltInHitSpherePositionNV = static_cast<BuiltIn>(5361);
constexpr auto BuiltInHitLSSPositionsNV = static_cast<BuiltIn>(5396);
constexpr auto BuiltInHitKindFrontFacingMicroTriangleNV = static_cast<BuiltIn>(5405);
constexpr auto BuiltInHitKindBackFacingMicroTriangleNV = static_cast<BuiltIn>(5406);
constexpr auto BuiltInHitSphereRadiusNV = static_cast<BuiltIn>(5420);
constexpr auto BuiltInHitLSSRadiiNV = static_cast<BuiltIn>(5421);
constexpr auto BuiltInClusterIDNV = static_cast<BuiltIn>(5436);
constexpr auto CapabilityRayTracingDisplacementMicromapNV = static_cast<Capability>(5409);
constexpr auto CapabilityRayTracingSpheresGeometryNV = static_cast<Capability>(5418);
constexpr auto CapabilityRayTracingLinearSweptSpheresGeometryNV = static_cast<Capability>(5419);
constexpr auto CapabilityRayTracingClusterAccelerationStructureNV = static_cast<Capability>(5437);
constexpr auto CapabilityRayTracingOpacityMicromapExecutionModeKHR = static_cast<Capability>(6032);
constexpr auto ExecutionModeOpacityMicromapIdKHR = static_cast<ExecutionMode>(6031);
constexpr auto OpFetchMicroTriangleVertexPositionNV = static_cast<Op>(5300);
constexpr auto OpFetchMicroTriangleVertexBarycentricNV = static_cast<Op>(5301);
constexpr auto OpRayQueryGetIntersectionClusterIdNV = static_cast<Op>(5345);
constexpr auto OpHitObjectGetClusterIdNV = static_cast<Op>(5346);
constexpr auto OpRayQueryGetIntersectionSpherePositionNV = static_cast<Op>(5427);
constexpr auto OpRayQueryGetIntersectionSphereRadiusNV = static_cast<Op>(5428);
constexpr auto OpRayQueryGetIntersectionLSSPositionsNV = static_cast<Op>(5429);
constexpr auto OpRayQueryGetIntersectionLSSRadiiNV = static_cast<Op>(5430);
constexpr auto OpRayQueryGetIntersectionLSSHitValueNV = static_cast<Op>(5431);
constexpr auto OpHitObjectGetSpherePositionNV = static_cast<Op>(5432);
constexpr auto OpHitObjectGetSphereRadiusNV = static_cast<Op>(5433);
constexpr auto OpHitObjectGetLSSPositionsNV = static_cast<Op>(5434);
constexpr auto OpHitObjectGetLSSRadiiNV = static_cast<Op>(5435);
constexpr auto OpHitObjectIsSphereHitNV = static_cast<Op>(5436);
constexpr auto OpHitObjectIsLSSHitNV = static_cast<Op>(5437);
constexpr auto OpRayQueryIsSphereHitNV = static_cast<Op>(5438);
constexpr auto OpRayQueryIsLSSHitNV = static_cast<Op>(5439);

using ray_query::CapabilityDisplacementMicromapNV;

constexpr Stages shading_stages{AnyHit, ClosestHit};
constexpr Availability motion = with(NV_ray_tracing_motion_blur);
constexpr Availability displaced = with(NV_displacement_micromap);
constexpr Availability clusters = with(NV_cluster_acceleration_structure).from_spirv(4);
constexpr Availability spheres = with(NV_linear_swept_spheres).from_spirv(4);
constexpr Availability hit_spheres = spheres.in(ray_tracing::tracing_stages);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_opacity_micromap", Desktop},
    {"GL_EXT_opacity_micromap_ray_query_mode", Desktop},
    {"GL_NV_ray_tracing_motion_blur", Desktop},
    {"GL_NV_displacement_micromap", Desktop},
    {"GL_NV_cluster_acceleration_structure", Desktop},
    {"GL_NV_linear_swept_spheres", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityRayTracingOpacityMicromapEXT,
     {"SPV_EXT_opacity_micromap"},
     {CapabilityRayQueryKHR, CapabilityRayTracingKHR}},
    {CapabilityRayTracingOpacityMicromapExecutionModeKHR, {"SPV_KHR_opacity_micromap"}},
    {CapabilityRayTracingMotionBlurNV, {"SPV_NV_ray_tracing_motion_blur"}},
    {CapabilityDisplacementMicromapNV, {"SPV_NV_displacement_micromap"}},
    {CapabilityRayTracingDisplacementMicromapNV, {"SPV_NV_displacement_micromap"}},
    {CapabilityRayTracingClusterAccelerationStructureNV, {"SPV_NV_cluster_acceleration_structure"}},
    {CapabilityRayTracingSpheresGeometryNV, {"SPV_NV_linear_swept_spheres"}},
    {CapabilityRayTracingLinearSweptSpheresGeometryNV, {"SPV_NV_linear_swept_spheres"}},
};

constexpr VariableRow variables[] = {
    {"gl_CurrentRayTimeNV", "float", in, BuiltInCurrentRayTimeNV, motion.in(ray_tracing::traversal_stages),
     CapabilityRayTracingMotionBlurNV},
    {"gl_ClusterIDNV", "int", in, BuiltInClusterIDNV, clusters.in(shading_stages),
     CapabilityRayTracingClusterAccelerationStructureNV},
    {"gl_HitMicroTriangleVertexPositionsNV", "vec3[3]", in, BuiltInHitMicroTriangleVertexPositionsNV,
     displaced.in(shading_stages), CapabilityRayTracingDisplacementMicromapNV},
    {"gl_HitMicroTriangleVertexBarycentricsNV", "vec2[3]", in, BuiltInHitMicroTriangleVertexBarycentricsNV,
     displaced.in(shading_stages), CapabilityRayTracingDisplacementMicromapNV},
    {"gl_HitKindFrontFacingMicroTriangleNV", "uint", in, BuiltInHitKindFrontFacingMicroTriangleNV,
     displaced.in(ast::ray_stages), CapabilityRayTracingDisplacementMicromapNV},
    {"gl_HitKindBackFacingMicroTriangleNV", "uint", in, BuiltInHitKindBackFacingMicroTriangleNV,
     displaced.in(ast::ray_stages), CapabilityRayTracingDisplacementMicromapNV},
    {"gl_HitIsSphereNV", "bool", in, BuiltInHitIsSphereNV, spheres.in(shading_stages),
     CapabilityRayTracingSpheresGeometryNV},
    {"gl_HitSpherePositionNV", "vec3", in, BuiltInHitSpherePositionNV, spheres.in(shading_stages),
     CapabilityRayTracingSpheresGeometryNV},
    {"gl_HitSphereRadiusNV", "float", in, BuiltInHitSphereRadiusNV, spheres.in(shading_stages),
     CapabilityRayTracingSpheresGeometryNV},
    {"gl_HitIsLSSNV", "bool", in, BuiltInHitIsLSSNV, spheres.in(shading_stages),
     CapabilityRayTracingLinearSweptSpheresGeometryNV},
    {"gl_HitLSSPositionsNV", "vec3[2]", in, BuiltInHitLSSPositionsNV, spheres.in(shading_stages),
     CapabilityRayTracingLinearSweptSpheresGeometryNV},
    {"gl_HitLSSRadiiNV", "float[2]", in, BuiltInHitLSSRadiiNV, spheres.in(shading_stages),
     CapabilityRayTracingLinearSweptSpheresGeometryNV},
};

constexpr ConstantRow constants[] = {
    {"gl_RayFlagsForceOpacityMicromap2StateEXT",
     "uint",
     {1024},
     with(EXT_opacity_micromap),
     ExecutionModeMax,
     CapabilityRayTracingOpacityMicromapEXT},
    {"gl_EnableOpacityMicromapEXT",
     "bool",
     {0},
     with(EXT_opacity_micromap_ray_query_mode).from_spirv(4),
     ExecutionModeOpacityMicromapIdKHR,
     CapabilityRayTracingOpacityMicromapExecutionModeKHR},
    {"gl_RayFlagsSkipBuiltinPrimitivesNV", "uint", {256}, with(NV_linear_swept_spheres)},
    {"gl_ClusterIDNoneNV", "int", {-1}, with(NV_cluster_acceleration_structure)},
};

constexpr WrittenFunction functions[] = {
    {"traceRayMotionNV",
     "void(accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, float, at "
     "rayPayloadEXT)",
     fixed, motion.in(ray_tracing::tracing_stages).from_spirv(4),
     command(OpTraceRayMotionNV).needs(CapabilityRayTracingMotionBlurNV)},
    {"fetchMicroTriangleVertexPositionNV", "vec3(accelerationStructureEXT, int, int, int, ivec2)", fixed,
     displaced.in({RayGeneration, Compute, Mesh}),
     command(OpFetchMicroTriangleVertexPositionNV).needs(CapabilityDisplacementMicromapNV)},
    {"fetchMicroTriangleVertexBarycentricNV", "vec2(accelerationStructureEXT, int, int, int, ivec2)", fixed,
     displaced.in({RayGeneration, Compute, Mesh}),
     command(OpFetchMicroTriangleVertexBarycentricNV).needs(CapabilityDisplacementMicromapNV)},
    {"rayQueryGetIntersectionClusterIdNV", "int(rayQueryEXT, enumerant bool)", fixed, clusters,
     command(OpRayQueryGetIntersectionClusterIdNV).needs(CapabilityRayTracingClusterAccelerationStructureNV)},
    {"hitObjectGetClusterIdNV", "int(hitObjectNV)", fixed, clusters.in(ray_tracing::tracing_stages),
     command(OpHitObjectGetClusterIdNV).needs(CapabilityRayTracingClusterAccelerationStructureNV)},
    {"rayQueryGetIntersectionSpherePositionNV", "vec3(rayQueryEXT, enumerant bool)", fixed, spheres,
     command(OpRayQueryGetIntersectionSpherePositionNV).needs(CapabilityRayTracingSpheresGeometryNV)},
    {"rayQueryGetIntersectionSphereRadiusNV", "float(rayQueryEXT, enumerant bool)", fixed, spheres,
     command(OpRayQueryGetIntersectionSphereRadiusNV).needs(CapabilityRayTracingSpheresGeometryNV)},
    {"rayQueryIsSphereHitNV", "bool(rayQueryEXT, enumerant bool)", fixed, spheres,
     command(OpRayQueryIsSphereHitNV).needs(CapabilityRayTracingSpheresGeometryNV)},
    {"rayQueryGetIntersectionLSSHitValueNV", "float(rayQueryEXT, enumerant bool)", fixed, spheres,
     command(OpRayQueryGetIntersectionLSSHitValueNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
    {"rayQueryGetIntersectionLSSPositionsNV", "void(rayQueryEXT, enumerant bool, out vec3[2])", fixed, spheres,
     command(OpRayQueryGetIntersectionLSSPositionsNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
    {"rayQueryGetIntersectionLSSRadiiNV", "void(rayQueryEXT, enumerant bool, out float[2])", fixed, spheres,
     command(OpRayQueryGetIntersectionLSSRadiiNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
    {"rayQueryIsLSSHitNV", "bool(rayQueryEXT, enumerant bool)", fixed, spheres,
     command(OpRayQueryIsLSSHitNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
    {"hitObjectGetSpherePositionNV", "vec3(hitObjectNV)", fixed, hit_spheres,
     command(OpHitObjectGetSpherePositionNV).needs(CapabilityRayTracingSpheresGeometryNV)},
    {"hitObjectGetSphereRadiusNV", "float(hitObjectNV)", fixed, hit_spheres,
     command(OpHitObjectGetSphereRadiusNV).needs(CapabilityRayTracingSpheresGeometryNV)},
    {"hitObjectIsSphereHitNV", "bool(hitObjectNV)", fixed, hit_spheres,
     command(OpHitObjectIsSphereHitNV).needs(CapabilityRayTracingSpheresGeometryNV)},
    {"hitObjectGetLSSPositionsNV", "void(hitObjectNV, out vec3[2])", fixed, hit_spheres,
     command(OpHitObjectGetLSSPositionsNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
    {"hitObjectGetLSSRadiiNV", "void(hitObjectNV, out float[2])", fixed, hit_spheres,
     command(OpHitObjectGetLSSRadiiNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
    {"hitObjectIsLSSHitNV", "bool(hitObjectNV)", fixed, hit_spheres,
     command(OpHitObjectIsLSSHitNV).needs(CapabilityRayTracingLinearSweptSpheresGeometryNV)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .variables = variables,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::ray_geometry
