// NVIDIA's form of hit objects, with instructions of its own.
#pragma once

#include "builtins/extensions/ray_tracing.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::invocation_reorder_nv {

constexpr Availability nv = with(NV_shader_invocation_reorder).in(ray_tracing::tracing_stages).from_spirv(4);

constexpr ExtensionRow extensions[] = {
    {"GL_NV_shader_invocation_reorder", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShaderInvocationReorderNV, {"SPV_NV_shader_invocation_reorder"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "hitObjectNV",
     .noun = "a hit object",
     .availability = nv.in(ast::all_stages),
     .opcode = OpTypeHitObjectNV,
     .capability = CapabilityShaderInvocationReorderNV},
};

constexpr StorageRow storages[] = {
    {.noun = "the attributes of a hit object",
     .storage_class = StorageClassHitObjectAttributeNV,
     .name = "hitObjectAttributeNV",
     .availability = nv,
     .capability = CapabilityShaderInvocationReorderNV,
     .located_as = StorageClassHitObjectAttributeNV},
};

constexpr LayoutRow layouts[] = {
    {.name = "hitObjectShaderRecordNV",
     .kind = LayoutKind::Extra,
     .availability = nv,
     .capability = CapabilityShaderInvocationReorderNV,
     .storages = Storage::Buffer,
     .decoration = DecorationHitObjectShaderRecordBufferNV,
     .decorates_variable = false,
     .decorates_block = true},
};

constexpr WrittenFunction functions[] = {
    {"hitObjectTraceRayNV",
     "void(hitObjectNV, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, at "
     "rayPayloadEXT)",
     fixed, nv, command(OpHitObjectTraceRayNV)},
    {"hitObjectTraceRayMotionNV",
     "void(hitObjectNV, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, float, at "
     "rayPayloadEXT)",
     fixed, nv, command(OpHitObjectTraceRayMotionNV)},
    {"hitObjectRecordHitNV",
     "void(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, uint, vec3, float, vec3, float, at "
     "hitObjectAttributeNV)",
     fixed, nv, command(OpHitObjectRecordHitNV)},
    {"hitObjectRecordHitMotionNV",
     "void(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, uint, vec3, float, vec3, float, float, at "
     "hitObjectAttributeNV)",
     fixed, nv, command(OpHitObjectRecordHitMotionNV)},
    {"hitObjectRecordHitWithIndexNV",
     "void(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, vec3, float, vec3, float, at "
     "hitObjectAttributeNV)",
     fixed, nv, command(OpHitObjectRecordHitWithIndexNV)},
    {"hitObjectRecordHitWithIndexMotionNV",
     "void(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, vec3, float, vec3, float, float, at "
     "hitObjectAttributeNV)",
     fixed, nv, command(OpHitObjectRecordHitWithIndexMotionNV)},
    {"hitObjectRecordMissNV", "void(hitObjectNV, uint, vec3, float, vec3, float)", fixed, nv,
     command(OpHitObjectRecordMissNV)},
    {"hitObjectRecordMissMotionNV", "void(hitObjectNV, uint, vec3, float, vec3, float, float)", fixed, nv,
     command(OpHitObjectRecordMissMotionNV)},
    {"hitObjectRecordEmptyNV", "void(hitObjectNV)", fixed, nv, command(OpHitObjectRecordEmptyNV)},
    {"hitObjectExecuteShaderNV", "void(hitObjectNV, at rayPayloadEXT)", fixed, nv, command(OpHitObjectExecuteShaderNV)},
    {"hitObjectGetAttributesNV", "void(hitObjectNV, at hitObjectAttributeNV)", fixed, nv,
     command(OpHitObjectGetAttributesNV)},
    {"hitObjectIsEmptyNV", "bool(hitObjectNV)", fixed, nv, command(OpHitObjectIsEmptyNV)},
    {"hitObjectIsMissNV", "bool(hitObjectNV)", fixed, nv, command(OpHitObjectIsMissNV)},
    {"hitObjectIsHitNV", "bool(hitObjectNV)", fixed, nv, command(OpHitObjectIsHitNV)},
    {"hitObjectGetRayTMinNV", "float(hitObjectNV)", fixed, nv, command(OpHitObjectGetRayTMinNV)},
    {"hitObjectGetRayTMaxNV", "float(hitObjectNV)", fixed, nv, command(OpHitObjectGetRayTMaxNV)},
    {"hitObjectGetWorldRayOriginNV", "vec3(hitObjectNV)", fixed, nv, command(OpHitObjectGetWorldRayOriginNV)},
    {"hitObjectGetWorldRayDirectionNV", "vec3(hitObjectNV)", fixed, nv, command(OpHitObjectGetWorldRayDirectionNV)},
    {"hitObjectGetObjectRayOriginNV", "vec3(hitObjectNV)", fixed, nv, command(OpHitObjectGetObjectRayOriginNV)},
    {"hitObjectGetObjectRayDirectionNV", "vec3(hitObjectNV)", fixed, nv, command(OpHitObjectGetObjectRayDirectionNV)},
    {"hitObjectGetWorldToObjectNV", "mat4x3(hitObjectNV)", fixed, nv, command(OpHitObjectGetWorldToObjectNV)},
    {"hitObjectGetObjectToWorldNV", "mat4x3(hitObjectNV)", fixed, nv, command(OpHitObjectGetObjectToWorldNV)},
    {"hitObjectGetInstanceCustomIndexNV", "int(hitObjectNV)", fixed, nv, command(OpHitObjectGetInstanceCustomIndexNV)},
    {"hitObjectGetInstanceIdNV", "int(hitObjectNV)", fixed, nv, command(OpHitObjectGetInstanceIdNV)},
    {"hitObjectGetGeometryIndexNV", "int(hitObjectNV)", fixed, nv, command(OpHitObjectGetGeometryIndexNV)},
    {"hitObjectGetPrimitiveIndexNV", "int(hitObjectNV)", fixed, nv, command(OpHitObjectGetPrimitiveIndexNV)},
    {"hitObjectGetHitKindNV", "uint(hitObjectNV)", fixed, nv, command(OpHitObjectGetHitKindNV)},
    {"hitObjectGetShaderBindingTableRecordIndexNV", "uint(hitObjectNV)", fixed, nv,
     command(OpHitObjectGetShaderBindingTableRecordIndexNV)},
    {"hitObjectGetShaderRecordBufferHandleNV", "uvec2(hitObjectNV)", fixed, nv,
     command(OpHitObjectGetShaderRecordBufferHandleNV)},
    {"hitObjectGetCurrentTimeNV", "float(hitObjectNV)", fixed, nv, command(OpHitObjectGetCurrentTimeNV)},
    {"reorderThreadNV", "void(uint, uint)", fixed, nv.in(RayGeneration),
     command(OpReorderThreadWithHintNV).needs(CapabilityShaderInvocationReorderNV)},
    {"reorderThreadNV", "void(hitObjectNV, [uint, uint])", fixed, nv.in(RayGeneration),
     command(OpReorderThreadWithHitObjectNV)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .storages = storages,
                                  .layouts = layouts,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::invocation_reorder_nv
