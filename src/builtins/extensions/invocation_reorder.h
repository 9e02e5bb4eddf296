// Hits as objects, by which invocations are sorted before their shaders run.
#pragma once

#include "builtins/extensions/ray_tracing.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::invocation_reorder {

constexpr auto CapabilityShaderInvocationReorderEXT = static_cast<Capability>(5388);
constexpr auto DecorationHitObjectShaderRecordBufferEXT = static_cast<Decoration>(5389);
constexpr auto OpHitObjectRecordFromQueryEXT = static_cast<Op>(5304);
constexpr auto OpHitObjectRecordMissEXT = static_cast<Op>(5305);
constexpr auto OpHitObjectRecordMissMotionEXT = static_cast<Op>(5306);
constexpr auto OpHitObjectGetIntersectionTriangleVertexPositionsEXT = static_cast<Op>(5307);
constexpr auto OpHitObjectGetRayFlagsEXT = static_cast<Op>(5308);
constexpr auto OpHitObjectSetShaderBindingTableRecordIndexEXT = static_cast<Op>(5309);
constexpr auto OpHitObjectReorderExecuteShaderEXT = static_cast<Op>(5310);
constexpr auto OpHitObjectTraceReorderExecuteEXT = static_cast<Op>(5311);
constexpr auto OpHitObjectTraceMotionReorderExecuteEXT = static_cast<Op>(5312);
constexpr auto OpTypeHitObjectEXT = static_cast<Op>(5313);
constexpr auto OpReorderThreadWithHintEXT = static_cast<Op>(5314);
constexpr auto OpReorderThreadWithHitObjectEXT = static_cast<Op>(5315);
constexpr auto OpHitObjectTraceRayEXT = static_cast<Op>(5316);
constexpr auto OpHitObjectTraceRayMotionEXT = static_cast<Op>(5317);
constexpr auto OpHitObjectRecordEmptyEXT = static_cast<Op>(5318);
constexpr auto OpHitObjectExecuteShaderEXT = static_cast<Op>(5319);
constexpr auto OpHitObjectGetCurrentTimeEXT = static_cast<Op>(5320);
constexpr auto OpHitObjectGetAttributesEXT = static_cast<Op>(5321);
constexpr auto OpHitObjectGetHitKindEXT = static_cast<Op>(5322);
constexpr auto OpHitObjectGetPrimitiveIndexEXT = static_cast<Op>(5323);
constexpr auto OpHitObjectGetGeometryIndexEXT = static_cast<Op>(5324);
constexpr auto OpHitObjectGetInstanceIdEXT = static_cast<Op>(5325);
constexpr auto OpHitObjectGetInstanceCustomIndexEXT = static_cast<Op>(5326);
constexpr auto OpHitObjectGetObjectRayOriginEXT = static_cast<Op>(5327);
constexpr auto OpHitObjectGetObjectRayDirectionEXT = static_cast<Op>(5328);
constexpr auto OpHitObjectGetWorldRayDirectionEXT = static_cast<Op>(5329);
constexpr auto OpHitObjectGetWorldRayOriginEXT = static_cast<Op>(5330);
constexpr auto OpHitObjectGetObjectToWorldEXT = static_cast<Op>(5331);
constexpr auto OpHitObjectGetWorldToObjectEXT = static_cast<Op>(5332);
constexpr auto OpHitObjectGetRayTMaxEXT = static_cast<Op>(5333);
constexpr auto OpHitObjectGetRayTMinEXT = static_cast<Op>(5347);
constexpr auto OpHitObjectGetShaderBindingTableRecordIndexEXT = static_cast<Op>(5348);
constexpr auto OpHitObjectGetShaderRecordBufferHandleEXT = static_cast<Op>(5349);
constexpr auto OpHitObjectIsEmptyEXT = static_cast<Op>(5350);
constexpr auto OpHitObjectIsHitEXT = static_cast<Op>(5351);
constexpr auto OpHitObjectIsMissEXT = static_cast<Op>(5352);
constexpr auto StorageClassHitObjectAttributeEXT = static_cast<StorageClass>(5411);

constexpr Availability ext = with(EXT_shader_invocation_reorder).in(ray_tracing::tracing_stages).from_spirv(4);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_invocation_reorder", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShaderInvocationReorderEXT, {"SPV_EXT_shader_invocation_reorder"}},
};

constexpr OpaqueRow opaque_types[] = {
    {.name = "hitObjectEXT",
     .noun = "a hit object",
     .availability = ext,
     .opcode = OpTypeHitObjectEXT,
     .capability = CapabilityShaderInvocationReorderEXT},
};

constexpr StorageRow storages[] = {
    {.noun = "the attributes of a hit object",
     .storage_class = StorageClassHitObjectAttributeEXT,
     .name = "hitObjectAttributeEXT",
     .availability = ext,
     .capability = CapabilityShaderInvocationReorderEXT,
     .located_as = StorageClassHitObjectAttributeEXT},
};

constexpr LayoutRow layouts[] = {
    {.name = "hitObjectShaderRecordEXT",
     .kind = LayoutKind::Extra,
     .availability = ext,
     .capability = CapabilityShaderInvocationReorderEXT,
     .storages = Storage::Buffer,
     .decoration = DecorationHitObjectShaderRecordBufferEXT,
     .decorates_variable = false,
     .decorates_block = true},
};

constexpr WrittenFunction functions[] = {
    {"hitObjectTraceRayEXT",
     "void(hitObjectEXT, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, at "
     "rayPayloadEXT)",
     fixed, ext, command(OpHitObjectTraceRayEXT)},
    {"hitObjectTraceRayMotionEXT",
     "void(hitObjectEXT, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, float, "
     "at rayPayloadEXT)",
     fixed, ext, command(OpHitObjectTraceRayMotionEXT)},
    {"hitObjectRecordMissEXT", "void(hitObjectEXT, uint, uint, vec3, float, vec3, float)", fixed, ext,
     command(OpHitObjectRecordMissEXT)},
    {"hitObjectRecordMissMotionEXT", "void(hitObjectEXT, uint, uint, vec3, float, vec3, float, float)", fixed, ext,
     command(OpHitObjectRecordMissMotionEXT)},
    {"hitObjectRecordEmptyEXT", "void(hitObjectEXT)", fixed, ext, command(OpHitObjectRecordEmptyEXT)},
    {"hitObjectExecuteShaderEXT", "void(hitObjectEXT, at rayPayloadEXT)", fixed, ext,
     command(OpHitObjectExecuteShaderEXT)},
    {"hitObjectGetAttributesEXT", "void(hitObjectEXT, at hitObjectAttributeEXT)", fixed, ext,
     command(OpHitObjectGetAttributesEXT)},
    {"hitObjectIsEmptyEXT", "bool(hitObjectEXT)", fixed, ext, command(OpHitObjectIsEmptyEXT)},
    {"hitObjectIsMissEXT", "bool(hitObjectEXT)", fixed, ext, command(OpHitObjectIsMissEXT)},
    {"hitObjectIsHitEXT", "bool(hitObjectEXT)", fixed, ext, command(OpHitObjectIsHitEXT)},
    {"hitObjectGetRayTMinEXT", "float(hitObjectEXT)", fixed, ext, command(OpHitObjectGetRayTMinEXT)},
    {"hitObjectGetRayTMaxEXT", "float(hitObjectEXT)", fixed, ext, command(OpHitObjectGetRayTMaxEXT)},
    {"hitObjectGetWorldRayOriginEXT", "vec3(hitObjectEXT)", fixed, ext, command(OpHitObjectGetWorldRayOriginEXT)},
    {"hitObjectGetWorldRayDirectionEXT", "vec3(hitObjectEXT)", fixed, ext, command(OpHitObjectGetWorldRayDirectionEXT)},
    {"hitObjectGetObjectRayOriginEXT", "vec3(hitObjectEXT)", fixed, ext, command(OpHitObjectGetObjectRayOriginEXT)},
    {"hitObjectGetObjectRayDirectionEXT", "vec3(hitObjectEXT)", fixed, ext,
     command(OpHitObjectGetObjectRayDirectionEXT)},
    {"hitObjectGetWorldToObjectEXT", "mat4x3(hitObjectEXT)", fixed, ext, command(OpHitObjectGetWorldToObjectEXT)},
    {"hitObjectGetObjectToWorldEXT", "mat4x3(hitObjectEXT)", fixed, ext, command(OpHitObjectGetObjectToWorldEXT)},
    {"hitObjectGetInstanceCustomIndexEXT", "int(hitObjectEXT)", fixed, ext,
     command(OpHitObjectGetInstanceCustomIndexEXT)},
    {"hitObjectGetInstanceIdEXT", "int(hitObjectEXT)", fixed, ext, command(OpHitObjectGetInstanceIdEXT)},
    {"hitObjectGetGeometryIndexEXT", "int(hitObjectEXT)", fixed, ext, command(OpHitObjectGetGeometryIndexEXT)},
    {"hitObjectGetPrimitiveIndexEXT", "int(hitObjectEXT)", fixed, ext, command(OpHitObjectGetPrimitiveIndexEXT)},
    {"hitObjectGetHitKindEXT", "uint(hitObjectEXT)", fixed, ext, command(OpHitObjectGetHitKindEXT)},
    {"hitObjectGetShaderBindingTableRecordIndexEXT", "uint(hitObjectEXT)", fixed, ext,
     command(OpHitObjectGetShaderBindingTableRecordIndexEXT)},
    {"hitObjectGetShaderRecordBufferHandleEXT", "uvec2(hitObjectEXT)", fixed, ext,
     command(OpHitObjectGetShaderRecordBufferHandleEXT)},
    {"hitObjectGetCurrentTimeEXT", "float(hitObjectEXT)", fixed, ext, command(OpHitObjectGetCurrentTimeEXT)},
    {"reorderThreadEXT", "void(uint, uint)", fixed, ext.in(RayGeneration),
     command(OpReorderThreadWithHintEXT).needs(CapabilityShaderInvocationReorderEXT)},
    {"reorderThreadEXT", "void(hitObjectEXT, [uint, uint])", fixed, ext.in(RayGeneration),
     command(OpReorderThreadWithHitObjectEXT)},
    {"hitObjectGetRayFlagsEXT", "uint(hitObjectEXT)", fixed, ext, command(OpHitObjectGetRayFlagsEXT)},
    {"hitObjectSetShaderBindingTableRecordIndexEXT", "void(hitObjectEXT, uint)", fixed, ext,
     command(OpHitObjectSetShaderBindingTableRecordIndexEXT)},
    {"hitObjectGetIntersectionTriangleVertexPositionsEXT", "void(hitObjectEXT, out vec3[3])", fixed, ext,
     command(OpHitObjectGetIntersectionTriangleVertexPositionsEXT)
         .needs(ray_tracing::CapabilityRayTracingPositionFetchKHR)},
    {"hitObjectRecordFromQueryEXT", "void(hitObjectEXT, rayQueryEXT, uint, at hitObjectAttributeEXT, [uint])", fixed,
     ext, command(OpHitObjectRecordFromQueryEXT)},
    {"hitObjectReorderExecuteEXT", "void(hitObjectEXT, at rayPayloadEXT)", fixed, ext.in(RayGeneration),
     command(OpHitObjectReorderExecuteShaderEXT)},
    {"hitObjectReorderExecuteEXT", "void(hitObjectEXT, uint, uint, at rayPayloadEXT)", fixed, ext.in(RayGeneration),
     command(OpHitObjectReorderExecuteShaderEXT).in_order("0312")},
    {"hitObjectTraceReorderExecuteEXT",
     "void(hitObjectEXT, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, at "
     "rayPayloadEXT)",
     fixed, ext.in(RayGeneration), command(OpHitObjectTraceReorderExecuteEXT)},
    {"hitObjectTraceReorderExecuteEXT",
     "void(hitObjectEXT, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, uint, "
     "uint, at rayPayloadEXT)",
     fixed, ext.in(RayGeneration), command(OpHitObjectTraceReorderExecuteEXT).in_order("0123456789adbc")},
    {"hitObjectTraceMotionReorderExecuteEXT",
     "void(hitObjectEXT, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, float, "
     "at rayPayloadEXT)",
     fixed, ext.in(RayGeneration), command(OpHitObjectTraceMotionReorderExecuteEXT)},
    {"hitObjectTraceMotionReorderExecuteEXT",
     "void(hitObjectEXT, accelerationStructureEXT, mask 10, uint, uint, uint, uint, vec3, float, vec3, float, float, "
     "uint, uint, at rayPayloadEXT)",
     fixed, ext.in(RayGeneration), command(OpHitObjectTraceMotionReorderExecuteEXT).in_order("0123456789abecd")},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .opaque_types = opaque_types,
                                  .storages = storages,
                                  .layouts = layouts,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::invocation_reorder
