#include "builtins/variables.h"

#include "builtins/vocabulary.h"
#include "support/row_index.h"

namespace mspglsl::builtins {
namespace {

using ast::Precision;
using ast::Qualifier;
using ast::Stages;
using enum ast::Extension;
using enum ast::Stage;
using namespace spv;  // NOLINT(*-using-namespace): every row names enumerants

constexpr ast::Storage in = ast::Storage::Input;
constexpr ast::Storage out = ast::Storage::Output;
constexpr Capability none = no_capability;

constexpr Stages tessellation{TessControl, TessEvaluation};
constexpr Stages hit_stages{Intersection, AnyHit, ClosestHit};
constexpr Stages traversal_stages = hit_stages | Miss;
constexpr Stages graphics_stages = ast::vertex_processing_stages | Stages{Task, Mesh, Fragment};

constexpr Availability vulkan = always.only_for(ast::Api::Vulkan);
constexpr Availability opengl = always.only_for(ast::Api::OpenGl);
constexpr Availability workgroup = always.in(ast::workgroup_stages);
constexpr Availability clip_distance = since(140, never).or_with(EXT_clip_cull_distance);
constexpr Availability cull_distance = since(450, never).or_with(ARB_cull_distance, EXT_clip_cull_distance);
constexpr Availability es_geometry = since(150, 320).or_with(EXT_geometry_shader, OES_geometry_shader, EXT_mesh_shader);
constexpr Availability viewport_array = since(410, never).or_with(ARB_viewport_array);
constexpr Availability viewport_layer = with(ARB_shader_viewport_layer_array).in({Vertex, TessEvaluation});
constexpr Availability old_outputs = since(140, never).before(420).in(Fragment);
constexpr Availability es_samples = since(never, 320).or_with(OES_sample_variables).in(Fragment);
constexpr Availability samples = since(400, 320).or_with(ARB_sample_shading, OES_sample_variables).in(Fragment);
constexpr Availability draw_parameters = since(460, never).in(Vertex);
constexpr Availability draw_parameters_arb = with(ARB_shader_draw_parameters).in(Vertex);
constexpr Availability subgroups = with(KHR_shader_subgroup_basic).from_spirv(3);
constexpr Availability ballot = with(KHR_shader_subgroup_ballot).from_spirv(3);
constexpr Availability ballot_arb = with(ARB_shader_ballot);
constexpr Availability mesh = with(EXT_mesh_shader).in(Mesh);
constexpr Availability rays = with(EXT_ray_tracing);
constexpr Availability shading_rate = with(EXT_fragment_shading_rate);
constexpr Availability barycentric = with(EXT_fragment_shader_barycentric).in(Fragment);
constexpr Availability density = with(EXT_fragment_invocation_density).in(Fragment);

constexpr VariableRow read_as(Reading reading, VariableRow row) {
    row.reading = reading;
    return row;
}

constexpr VariableRow primitive_indices(std::string_view name, TypePattern type, BuiltIn builtin) {
    return {name, type, out, builtin, mesh, none, {}, Precision::High, ArraySource::OutputPrimitives};
}

constexpr VariableRow per_vertex_members[] = {
    {"gl_Position", "vec4", out, BuiltInPosition, always},
    {"gl_PointSize", "float", out, BuiltInPointSize, always},
    {"gl_ClipDistance", "float[]", out, BuiltInClipDistance, clip_distance, CapabilityClipDistance},
    {"gl_CullDistance", "float[]", out, BuiltInCullDistance, cull_distance, CapabilityCullDistance},
};

constexpr VariableRow per_primitive_members[] = {
    {"gl_PrimitiveID", "int", out, BuiltInPrimitiveId, mesh, none, Qualifier::PerPrimitive},
    {"gl_Layer", "int", out, BuiltInLayer, mesh, none, Qualifier::PerPrimitive},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, mesh, none, Qualifier::PerPrimitive},
    {"gl_CullPrimitiveEXT", "bool", out, BuiltInCullPrimitiveEXT, mesh, none, Qualifier::PerPrimitive},
    {"gl_PrimitiveShadingRateEXT", "int", out, BuiltInPrimitiveShadingRateKHR, shading_rate,
     CapabilityFragmentShadingRateKHR, Qualifier::PerPrimitive},
};

constexpr BlockRow blocks[] = {
    {"", "gl_PerVertex", per_vertex_members, out, {Vertex, TessEvaluation, Geometry}, ArraySource::None},
    {"gl_in", "gl_PerVertex", per_vertex_members, in, tessellation | Geometry, ArraySource::InputVertices},
    {"gl_out", "gl_PerVertex", per_vertex_members, out, TessControl, ArraySource::OutputVertices},
    {"gl_MeshVerticesEXT", "gl_MeshPerVertexEXT", per_vertex_members, out, Mesh, ArraySource::OutputVertices},
    {"gl_MeshPrimitivesEXT", "gl_MeshPerPrimitiveEXT", per_primitive_members, out, Mesh, ArraySource::OutputPrimitives},
};

constexpr VariableRow rows[] = {
    // Vertex processing.
    {"gl_VertexIndex", "int", in, BuiltInVertexIndex, vulkan.in(Vertex)},
    {"gl_InstanceIndex", "int", in, BuiltInInstanceIndex, vulkan.in(Vertex)},
    {"gl_VertexID", "int", in, BuiltInVertexId, opengl.in(Vertex)},
    {"gl_VertexID", "int", in, BuiltInVertexIndex, always.only_for_relaxed_vulkan().in(Vertex)},
    {"gl_InstanceID", "int", in, BuiltInInstanceId, opengl.in(Vertex)},
    {"gl_InstanceID", "int", in, BuiltInInstanceIndex, always.only_for_relaxed_vulkan().in(Vertex)},
    {"gl_InstanceID", "int", in, BuiltInInstanceId, rays.in(hit_stages)},
    {"gl_BaseVertex", "int", in, BuiltInBaseVertex, draw_parameters, CapabilityDrawParameters},
    {"gl_BaseInstance", "int", in, BuiltInBaseInstance, draw_parameters, CapabilityDrawParameters},
    {"gl_DrawID", "int", in, BuiltInDrawIndex, draw_parameters.in({Vertex, Task, Mesh}), CapabilityDrawParameters},
    {"gl_BaseVertexARB", "int", in, BuiltInBaseVertex, draw_parameters_arb, CapabilityDrawParameters},
    {"gl_BaseInstanceARB", "int", in, BuiltInBaseInstance, draw_parameters_arb, CapabilityDrawParameters},
    {"gl_DrawIDARB", "int", in, BuiltInDrawIndex, draw_parameters_arb.in({Vertex, Task, Mesh}),
     CapabilityDrawParameters},
    {"gl_PatchVerticesIn", "int", in, BuiltInPatchVertices, always.in(tessellation)},
    {"gl_InvocationID", "int", in, BuiltInInvocationId, always.in(TessControl)},
    {"gl_InvocationID", "int", in, BuiltInInvocationId, since(400, 310).or_with(ARB_gpu_shader5).in(Geometry)},
    {"gl_TessCoord", "vec3", in, BuiltInTessCoord, always.in(TessEvaluation)},
    {"gl_TessLevelOuter", "float[4]", out, BuiltInTessLevelOuter, always.in(TessControl), none, Qualifier::Patch},
    {"gl_TessLevelOuter", "float[4]", in, BuiltInTessLevelOuter, always.in(TessEvaluation), none, Qualifier::Patch},
    {"gl_TessLevelInner", "float[2]", out, BuiltInTessLevelInner, always.in(TessControl), none, Qualifier::Patch},
    {"gl_TessLevelInner", "float[2]", in, BuiltInTessLevelInner, always.in(TessEvaluation), none, Qualifier::Patch},
    {"gl_PrimitiveIDIn", "int", in, BuiltInPrimitiveId, always.in(Geometry)},
    {"gl_PrimitiveID", "int", in, BuiltInPrimitiveId, always.in(tessellation | hit_stages)},
    {"gl_PrimitiveID", "int", out, BuiltInPrimitiveId, always.in(Geometry)},
    {"gl_PrimitiveID", "int", in, BuiltInPrimitiveId, es_geometry.in(Fragment), CapabilityGeometry},
    {"gl_Layer", "int", out, BuiltInLayer, always.in(Geometry)},
    {"gl_Layer", "int", out, BuiltInLayer, viewport_layer, CapabilityShaderViewportIndexLayerEXT},
    {"gl_Layer", "int", in, BuiltInLayer, es_geometry.in(Fragment), CapabilityGeometry},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, viewport_array.in(Geometry), CapabilityMultiViewport},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, viewport_layer, CapabilityShaderViewportIndexLayerEXT},
    {"gl_ViewportIndex", "int", in, BuiltInViewportIndex, viewport_array.in(Fragment), CapabilityMultiViewport},
    {"gl_PrimitiveShadingRateEXT", "int", out, BuiltInPrimitiveShadingRateKHR, shading_rate.in({Vertex, Geometry}),
     CapabilityFragmentShadingRateKHR},

    // Fragments.
    {"gl_FragCoord", "vec4", in, BuiltInFragCoord, always.in(Fragment)},
    {"gl_FrontFacing", "bool", in, BuiltInFrontFacing, always.in(Fragment)},
    {"gl_PointCoord", "vec2", in, BuiltInPointCoord, always.in(Fragment), none, {}, Precision::Medium},
    {"gl_FragColor", "vec4", out, BuiltInMax, old_outputs},
    {"gl_FragData", "vec4[8]", out, BuiltInMax, old_outputs},
    {"gl_FragDepth", "float", out, BuiltInFragDepth, always.in(Fragment)},
    {"gl_HelperInvocation", "bool", in, BuiltInHelperInvocation, since(450, 310).in(Fragment)},
    {"gl_ClipDistance", "float[]", in, BuiltInClipDistance, clip_distance.in(Fragment), CapabilityClipDistance},
    {"gl_CullDistance", "float[]", in, BuiltInCullDistance, cull_distance.in(Fragment), CapabilityCullDistance},
    {"gl_SampleID", "int", in, BuiltInSampleId, samples, CapabilitySampleRateShading, {}, Precision::Low},
    {"gl_SamplePosition",
     "vec2",
     in,
     BuiltInSamplePosition,
     samples,
     CapabilitySampleRateShading,
     {},
     Precision::Medium},
    {"gl_SampleMaskIn", "int[1]", in, BuiltInSampleMask, es_samples},
    {"gl_SampleMaskIn", "int[]", in, BuiltInSampleMask, samples.or_with(ARB_gpu_shader5)},
    {"gl_SampleMask", "int[1]", out, BuiltInSampleMask, es_samples},
    {"gl_SampleMask", "int[]", out, BuiltInSampleMask, samples},
    {"gl_FragStencilRefARB", "int", out, BuiltInFragStencilRefEXT, with(ARB_shader_stencil_export).in(Fragment),
     CapabilityStencilExportEXT},
    {"gl_ShadingRateEXT", "int", in, BuiltInShadingRateKHR, shading_rate.in(Fragment),
     CapabilityFragmentShadingRateKHR},
    {"gl_BaryCoordEXT", "vec3", in, BuiltInBaryCoordKHR, barycentric, CapabilityFragmentBarycentricKHR},
    {"gl_BaryCoordNoPerspEXT", "vec3", in, BuiltInBaryCoordNoPerspKHR, barycentric, CapabilityFragmentBarycentricKHR},
    {"gl_FragSizeEXT", "ivec2", in, BuiltInFragSizeEXT, density, CapabilityFragmentDensityEXT},
    {"gl_FragInvocationCountEXT", "int", in, BuiltInFragInvocationCountEXT, density, CapabilityFragmentDensityEXT},

    // Views and devices.
    {"gl_ViewIndex", "int", in, BuiltInViewIndex, with(EXT_multiview).in(graphics_stages), CapabilityMultiView},
    {"gl_ViewID_OVR", "uint", in, BuiltInViewIndex, with(OVR_multiview).in(graphics_stages), CapabilityMultiView},
    {"gl_DeviceIndex", "int", in, BuiltInDeviceIndex, with(EXT_device_group), CapabilityDeviceGroup},

    // Workgroups and subgroups.
    {"gl_NumWorkGroups", "uvec3", in, BuiltInNumWorkgroups, workgroup},
    {"gl_WorkGroupID", "uvec3", in, BuiltInWorkgroupId, workgroup},
    {"gl_LocalInvocationID", "uvec3", in, BuiltInLocalInvocationId, workgroup},
    {"gl_GlobalInvocationID", "uvec3", in, BuiltInGlobalInvocationId, workgroup},
    {"gl_LocalInvocationIndex", "uint", in, BuiltInLocalInvocationIndex, workgroup},
    {"gl_NumSubgroups", "uint", in, BuiltInNumSubgroups, subgroups.in(ast::workgroup_stages),
     CapabilityGroupNonUniform},
    {"gl_SubgroupID", "uint", in, BuiltInSubgroupId, subgroups.in(ast::workgroup_stages), CapabilityGroupNonUniform},
    {"gl_SubgroupSize", "uint", in, BuiltInSubgroupSize, subgroups, CapabilityGroupNonUniform, {}, Precision::Medium},
    {"gl_SubgroupInvocationID",
     "uint",
     in,
     BuiltInSubgroupLocalInvocationId,
     subgroups,
     CapabilityGroupNonUniform,
     {},
     Precision::Medium},
    {"gl_SubgroupEqMask", "uvec4", in, BuiltInSubgroupEqMask, ballot, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupGeMask", "uvec4", in, BuiltInSubgroupGeMask, ballot, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupGtMask", "uvec4", in, BuiltInSubgroupGtMask, ballot, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupLeMask", "uvec4", in, BuiltInSubgroupLeMask, ballot, CapabilityGroupNonUniformBallot},
    {"gl_SubgroupLtMask", "uvec4", in, BuiltInSubgroupLtMask, ballot, CapabilityGroupNonUniformBallot},
    {"gl_SubGroupSizeARB", "uint", in, BuiltInSubgroupSize, ballot_arb, CapabilitySubgroupBallotKHR},
    {"gl_SubGroupInvocationARB", "uint", in, BuiltInSubgroupLocalInvocationId, ballot_arb, CapabilitySubgroupBallotKHR},
    read_as(Reading::LowHalf,
            {"gl_SubGroupEqMaskARB", "uvec4", in, BuiltInSubgroupEqMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupGeMaskARB", "uvec4", in, BuiltInSubgroupGeMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupGtMaskARB", "uvec4", in, BuiltInSubgroupGtMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupLeMaskARB", "uvec4", in, BuiltInSubgroupLeMask, ballot_arb, CapabilitySubgroupBallotKHR}),
    read_as(Reading::LowHalf,
            {"gl_SubGroupLtMaskARB", "uvec4", in, BuiltInSubgroupLtMask, ballot_arb, CapabilitySubgroupBallotKHR}),

    // Meshes.
    primitive_indices("gl_PrimitivePointIndicesEXT", "uint[]", BuiltInPrimitivePointIndicesEXT),
    primitive_indices("gl_PrimitiveLineIndicesEXT", "uvec2[]", BuiltInPrimitiveLineIndicesEXT),
    primitive_indices("gl_PrimitiveTriangleIndicesEXT", "uvec3[]", BuiltInPrimitiveTriangleIndicesEXT),

    // Rays.
    {"gl_LaunchIDEXT", "uvec3", in, BuiltInLaunchIdKHR, rays.in(ast::ray_stages)},
    {"gl_LaunchSizeEXT", "uvec3", in, BuiltInLaunchSizeKHR, rays.in(ast::ray_stages)},
    {"gl_InstanceCustomIndexEXT", "int", in, BuiltInInstanceCustomIndexKHR, rays.in(hit_stages)},
    {"gl_GeometryIndexEXT", "int", in, BuiltInRayGeometryIndexKHR, rays.in(hit_stages)},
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
    {"gl_HitTriangleVertexPositionsEXT", "vec3[3]", in, recent::BuiltInHitTriangleVertexPositionsKHR,
     with(EXT_ray_tracing_position_fetch).in({AnyHit, ClosestHit}), recent::CapabilityRayTracingPositionFetchKHR},
};
constexpr auto index = index_rows(rows);

}  // namespace

std::span<const VariableRow> find_variable(const Spelling& name) { return index.find(name); }

std::span<const BlockRow> builtin_blocks() { return blocks; }

void offer_variables(ClosestSpelling& closest, const ast::Dialect& dialect) {
    offer_available(closest, rows, dialect);
    for (const BlockRow& block : blocks) {
        if (!block.stages.has(dialect.stage)) continue;
        closest.offer(block.name);
        if (block.name.empty()) offer_available(closest, block.members, dialect);
    }
}

}  // namespace mspglsl::builtins
