// NVIDIA's first form of the ray tracing stages. Its calls name a payload by the number of its location.
#pragma once

#include "builtins/extensions/ray_tracing.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::ray_tracing_nv {

using ray_tracing::tracing_stages;
using ray_tracing::traversal_stages;

constexpr Availability rays = with(NV_ray_tracing);

constexpr ExtensionRow extensions[] = {
    {.name = "GL_NV_ray_tracing", .profiles = Desktop, .older_form_of = EXT_ray_tracing},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityRayTracingNV, {"SPV_NV_ray_tracing"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "accelerationStructureNV",
     .availability = rays.or_with(NV_ray_tracing_motion_blur),
     .same_as = "accelerationStructureEXT"},
};

constexpr StorageRow storages[] = {
    {.noun = "a ray payload",
     .storage_class = StorageClassRayPayloadKHR,
     .name = "rayPayloadNV",
     .availability = rays.in(tracing_stages | AnyHit),
     .located_as = StorageClassRayPayloadKHR},
    {.noun = "an incoming ray payload",
     .storage_class = StorageClassIncomingRayPayloadKHR,
     .name = "rayPayloadInNV",
     .availability = rays.in({AnyHit, ClosestHit, Miss}),
     .is_single = true,
     .located_as = StorageClassRayPayloadKHR},
    {.noun = "callable data",
     .storage_class = StorageClassCallableDataKHR,
     .name = "callableDataNV",
     .availability = rays.in(tracing_stages | Callable),
     .located_as = StorageClassCallableDataKHR},
    {.noun = "incoming callable data",
     .storage_class = StorageClassIncomingCallableDataKHR,
     .name = "callableDataInNV",
     .availability = rays.in(Callable),
     .is_single = true,
     .located_as = StorageClassCallableDataKHR},
    {.noun = "a hit attribute",
     .storage_class = StorageClassHitAttributeKHR,
     .name = "hitAttributeNV",
     .availability = rays.in(hit_stages),
     .writers = Intersection,
     .is_single = true},
};

constexpr LayoutRow layouts[] = {
    choice("shaderRecordNV", LayoutKind::Storage, Storage::ShaderRecord, rays.in(ast::ray_stages)),
};

constexpr VariableRow variables[] = {
    {"gl_LaunchIDNV", "uvec3", in, BuiltInLaunchIdNV, rays.in(ast::ray_stages)},
    {"gl_LaunchSizeNV", "uvec3", in, BuiltInLaunchSizeNV, rays.in(ast::ray_stages)},
    {"gl_InstanceCustomIndexNV", "int", in, BuiltInInstanceCustomIndexNV, rays.in(hit_stages)},
    {"gl_WorldRayOriginNV", "vec3", in, BuiltInWorldRayOriginNV, rays.in(traversal_stages)},
    {"gl_WorldRayDirectionNV", "vec3", in, BuiltInWorldRayDirectionNV, rays.in(traversal_stages)},
    {"gl_ObjectRayOriginNV", "vec3", in, BuiltInObjectRayOriginNV, rays.in(hit_stages)},
    {"gl_ObjectRayDirectionNV", "vec3", in, BuiltInObjectRayDirectionNV, rays.in(hit_stages)},
    {"gl_RayTminNV", "float", in, BuiltInRayTminNV, rays.in(traversal_stages)},
    {"gl_RayTmaxNV", "float", in, BuiltInRayTmaxNV, rays.in(traversal_stages)},
    {"gl_HitTNV", "float", in, BuiltInRayTmaxNV, rays.in({AnyHit, ClosestHit})},
    {"gl_HitKindNV", "uint", in, BuiltInHitKindNV, rays.in({AnyHit, ClosestHit})},
    {"gl_IncomingRayFlagsNV", "uint", in, BuiltInIncomingRayFlagsNV, rays.in(traversal_stages)},
    {"gl_ObjectToWorldNV", "mat4x3", in, BuiltInObjectToWorldNV, rays.in(hit_stages)},
    {"gl_WorldToObjectNV", "mat4x3", in, BuiltInWorldToObjectNV, rays.in(hit_stages)},
};

constexpr ConstantRow constants[] = {
    {"gl_RayFlagsNoneNV", "uint", {0}, rays},
    {"gl_RayFlagsOpaqueNV", "uint", {1}, rays},
    {"gl_RayFlagsNoOpaqueNV", "uint", {2}, rays},
    {"gl_RayFlagsTerminateOnFirstHitNV", "uint", {4}, rays},
    {"gl_RayFlagsSkipClosestHitShaderNV", "uint", {8}, rays},
    {"gl_RayFlagsCullBackFacingTrianglesNV", "uint", {16}, rays},
    {"gl_RayFlagsCullFrontFacingTrianglesNV", "uint", {32}, rays},
    {"gl_RayFlagsCullOpaqueNV", "uint", {64}, rays},
    {"gl_RayFlagsCullNoOpaqueNV", "uint", {128}, rays},
};

constexpr WrittenFunction functions[] = {
    {"traceNV",
     "void(accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, location rayPayloadNV)",
     fixed, rays.in(tracing_stages), command(OpTraceNV)},
    {"executeCallableNV", "void(uint, location callableDataNV)", fixed, rays.in(tracing_stages | Callable),
     command(OpExecuteCallableNV)},
    {"reportIntersectionNV", "bool(float, uint)", fixed, rays.in(Intersection),
     command(OpReportIntersectionNV).with_effects()},
    {"ignoreIntersectionNV", "void()", fixed, rays.in(AnyHit), command(OpIgnoreIntersectionNV)},
    {"terminateRayNV", "void()", fixed, rays.in(AnyHit), command(OpTerminateRayNV)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .storages = storages,
                                  .layouts = layouts,
                                  .variables = variables,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::ray_tracing_nv
