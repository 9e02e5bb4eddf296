// The six stages of a ray tracing pipeline, and the flags of rays. The acceleration structure is in ray_query.h.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::ray_tracing {

constexpr auto CapabilityRayTracingPositionFetchKHR = static_cast<Capability>(5336);
constexpr auto BuiltInHitTriangleVertexPositionsKHR = static_cast<BuiltIn>(5335);

constexpr Stages traversal_stages = hit_stages | Miss;
constexpr Stages tracing_stages{RayGeneration, ClosestHit, Miss};

constexpr Availability rays = with(EXT_ray_tracing);
constexpr Availability ray_calls = rays.from_spirv(4);
constexpr Availability rays_or_queries = with(EXT_ray_tracing, EXT_ray_query);
constexpr Availability primitive_culling = with(EXT_ray_flags_primitive_culling);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_ray_tracing", Desktop},
    {"GL_EXT_ray_flags_primitive_culling", Desktop},
    {"GL_EXT_ray_cull_mask", Desktop},
    {"GL_EXT_ray_tracing_position_fetch", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityRayTracingKHR, {"SPV_KHR_ray_tracing"}},
    {CapabilityRayCullMaskKHR, {"SPV_KHR_ray_cull_mask"}},
    {CapabilityRayTracingPositionFetchKHR, {"SPV_KHR_ray_tracing_position_fetch"}},
};

constexpr JumpRow jumps[] = {
    {"terminateRayEXT", JumpKind::Terminate, rays.in(AnyHit), OpTerminateRayKHR, CapabilityRayTracingKHR},
    {"ignoreIntersectionEXT", JumpKind::Terminate, rays.in(AnyHit), OpIgnoreIntersectionKHR, CapabilityRayTracingKHR},
};

constexpr StorageRow storages[] = {
    {.noun = "a ray payload",
     .storage_class = StorageClassRayPayloadKHR,
     .name = "rayPayloadEXT",
     .availability = rays_or_queries.in(tracing_stages),
     .located_as = StorageClassRayPayloadKHR},
    {.noun = "an incoming ray payload",
     .storage_class = StorageClassIncomingRayPayloadKHR,
     .name = "rayPayloadInEXT",
     .availability = rays_or_queries.in({AnyHit, ClosestHit, Miss}),
     .is_single = true,
     .located_as = StorageClassRayPayloadKHR},
    {.noun = "callable data",
     .storage_class = StorageClassCallableDataKHR,
     .name = "callableDataEXT",
     .availability = rays_or_queries.in(tracing_stages | Callable),
     .located_as = StorageClassCallableDataKHR},
    {.noun = "incoming callable data",
     .storage_class = StorageClassIncomingCallableDataKHR,
     .name = "callableDataInEXT",
     .availability = rays_or_queries.in(Callable),
     .is_single = true,
     .located_as = StorageClassCallableDataKHR},
    {.noun = "a hit attribute",
     .storage_class = StorageClassHitAttributeKHR,
     .name = "hitAttributeEXT",
     .availability = rays_or_queries.in(hit_stages),
     .writers = Intersection,
     .is_single = true},
    {.kind = Storage::ShaderRecord,
     .noun = "a shader record",
     .storage_class = StorageClassShaderRecordBufferKHR,
     .writers = {}},
};

constexpr QualifierRow qualifiers[] = {
    {"shadercallcoherent", Qualifier::ShaderCallCoherent, rays.in(ast::ray_stages)},
};

constexpr LayoutRow layouts[] = {
    choice("shaderRecordEXT", LayoutKind::Storage, Storage::ShaderRecord, rays.in(ast::ray_stages)),
    mode("primitive_culling", primitive_culling, ModeSite::Alone, ExecutionModeMax, ModeGroup::None,
         CapabilityRayTraversalPrimitiveCullingKHR),
};

constexpr VariableRow variables[] = {
    {"gl_InstanceID", "int", in, BuiltInInstanceId, rays.or_with(NV_ray_tracing).in(hit_stages)},
    {"gl_LaunchIDEXT", "uvec3", in, BuiltInLaunchIdKHR, rays.in(ast::ray_stages)},
    {"gl_LaunchSizeEXT", "uvec3", in, BuiltInLaunchSizeKHR, rays.in(ast::ray_stages)},
    {"gl_InstanceCustomIndexEXT", "int", in, BuiltInInstanceCustomIndexKHR, rays.in(hit_stages)},
    {"gl_GeometryIndexEXT", "int", in, BuiltInRayGeometryIndexKHR, rays.in(hit_stages), CapabilityRayTracingKHR},
    {"gl_WorldRayOriginEXT", "vec3", in, BuiltInWorldRayOriginKHR, rays.in(traversal_stages)},
    {"gl_WorldRayDirectionEXT", "vec3", in, BuiltInWorldRayDirectionKHR, rays.in(traversal_stages)},
    {"gl_ObjectRayOriginEXT", "vec3", in, BuiltInObjectRayOriginKHR, rays.in(hit_stages)},
    {"gl_ObjectRayDirectionEXT", "vec3", in, BuiltInObjectRayDirectionKHR, rays.in(hit_stages)},
    {"gl_RayTminEXT", "float", in, BuiltInRayTminKHR, rays.in(traversal_stages)},
    {"gl_RayTmaxEXT", "float", in, BuiltInRayTmaxKHR, rays.in({AnyHit, ClosestHit, Miss})},
    {"gl_RayTmaxEXT", "float", in, BuiltInRayTmaxKHR, rays.in(Intersection), none, Qualifier::Volatile},
    {"gl_HitTEXT", "float", in, BuiltInRayTmaxKHR, rays.in({AnyHit, ClosestHit})},
    {"gl_IncomingRayFlagsEXT", "uint", in, BuiltInIncomingRayFlagsKHR, rays.in(traversal_stages)},
    {"gl_HitKindEXT", "uint", in, BuiltInHitKindKHR, rays.in({AnyHit, ClosestHit})},
    {"gl_ObjectToWorldEXT", "mat4x3", in, BuiltInObjectToWorldKHR, rays.in(hit_stages)},
    {"gl_WorldToObjectEXT", "mat4x3", in, BuiltInWorldToObjectKHR, rays.in(hit_stages)},
    read_as(Reading::Transposed,
            {"gl_ObjectToWorld3x4EXT", "mat4x3", in, BuiltInObjectToWorldKHR, rays.in(hit_stages)}),
    read_as(Reading::Transposed,
            {"gl_WorldToObject3x4EXT", "mat4x3", in, BuiltInWorldToObjectKHR, rays.in(hit_stages)}),
    {"gl_CullMaskEXT", "uint", in, BuiltInCullMaskKHR, with(EXT_ray_cull_mask).in(traversal_stages),
     CapabilityRayCullMaskKHR},
    {"gl_HitTriangleVertexPositionsEXT", "vec3[3]", in, BuiltInHitTriangleVertexPositionsKHR,
     with(EXT_ray_tracing_position_fetch).in({AnyHit, ClosestHit}), CapabilityRayTracingPositionFetchKHR},
};

constexpr ConstantRow constants[] = {
    {"gl_RayFlagsNoneEXT", "uint", {0}, rays_or_queries},
    {"gl_RayFlagsOpaqueEXT", "uint", {1}, rays_or_queries},
    {"gl_RayFlagsNoOpaqueEXT", "uint", {2}, rays_or_queries},
    {"gl_RayFlagsTerminateOnFirstHitEXT", "uint", {4}, rays_or_queries},
    {"gl_RayFlagsSkipClosestHitShaderEXT", "uint", {8}, rays_or_queries},
    {"gl_RayFlagsCullBackFacingTrianglesEXT", "uint", {16}, rays_or_queries},
    {"gl_RayFlagsCullFrontFacingTrianglesEXT", "uint", {32}, rays_or_queries},
    {"gl_RayFlagsCullOpaqueEXT", "uint", {64}, rays_or_queries},
    {"gl_RayFlagsCullNoOpaqueEXT", "uint", {128}, rays_or_queries},
    {"gl_HitKindFrontFacingTriangleEXT", "uint", {254}, rays_or_queries},
    {"gl_HitKindBackFacingTriangleEXT", "uint", {255}, rays_or_queries},

    {"gl_RayFlagsSkipTrianglesEXT", "uint", {256}, primitive_culling},
    {"gl_RayFlagsSkipAABBEXT", "uint", {512}, primitive_culling},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"traceRayEXT",
        "void(accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, at rayPayloadEXT)",
                    fixed, ray_calls.in(tracing_stages), command(OpTraceRayKHR).needs(CapabilityRayTracingKHR)},
    {"executeCallableEXT",    "void(uint, at callableDataEXT)", fixed, ray_calls.in(tracing_stages | Callable),
                              command(OpExecuteCallableKHR).needs(CapabilityRayTracingKHR)},
    {"reportIntersectionEXT", "bool(float, uint)",    fixed, ray_calls.in(Intersection),
                              command(OpReportIntersectionKHR).with_effects()},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .jumps = jumps,
                                  .storages = storages,
                                  .qualifiers = qualifiers,
                                  .layouts = layouts,
                                  .variables = variables,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::ray_tracing
