// The built-in variables of the core.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::stage_variables {

constexpr Availability workgroup = always.in(ast::workgroup_stages);
constexpr Availability clip_distance = since(130, never).or_with(EXT_clip_cull_distance);
constexpr Availability cull_distance = since(450, never).or_with(ARB_cull_distance, EXT_clip_cull_distance);
constexpr Availability es_geometry =
    since(150, 320).or_with(EXT_geometry_shader, OES_geometry_shader, EXT_mesh_shader, NV_mesh_shader);
constexpr Availability viewport_array = since(410, never).or_with(ARB_viewport_array);
constexpr Availability old_outputs = always.before(420, 300).in(Fragment);
constexpr Availability es_samples = since(never, 320).or_with(OES_sample_variables).in(Fragment);
constexpr Availability samples = since(400, 320).or_with(ARB_sample_shading, OES_sample_variables).in(Fragment);
constexpr Availability draw_parameters = since(460, never).in(Vertex);
constexpr Availability draw_parameters_arb = with(ARB_shader_draw_parameters).in(Vertex);

constexpr VariableRow per_vertex_members[] = {
    {"gl_Position", "vec4", out, BuiltInPosition, always},
    {"gl_PointSize", "float", out, BuiltInPointSize, always},
    {"gl_ClipDistance", "float[]", out, BuiltInClipDistance, clip_distance, CapabilityClipDistance},
    {"gl_CullDistance", "float[]", out, BuiltInCullDistance, cull_distance, CapabilityCullDistance},
};

constexpr VariableRow variables[] = {
    // Vertex processing.
    {"gl_VertexIndex", "int", in, BuiltInVertexIndex, vulkan.in(Vertex)},
    {"gl_InstanceIndex", "int", in, BuiltInInstanceIndex, vulkan.in(Vertex)},
    {"gl_VertexID", "int", in, BuiltInVertexId, modern.only_for(ast::Api::OpenGl).in(Vertex)},
    {"gl_VertexID", "int", in, BuiltInVertexIndex, always.only_for_relaxed_vulkan().in(Vertex)},
    {"gl_InstanceID", "int", in, BuiltInInstanceId, since(140, 300).only_for(ast::Api::OpenGl).in(Vertex)},
    {"gl_InstanceID", "int", in, BuiltInInstanceIndex, always.only_for_relaxed_vulkan().in(Vertex)},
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
    {"gl_Layer", "int", in, BuiltInLayer, es_geometry.in(Fragment), CapabilityGeometry},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, viewport_array.in(Geometry), CapabilityMultiViewport},
    {"gl_ViewportIndex", "int", in, BuiltInViewportIndex, viewport_array.in(Fragment), CapabilityMultiViewport},

    // Fragments.
    {"gl_FragCoord", "vec4", in, BuiltInFragCoord, always.in(Fragment)},
    {"gl_FrontFacing", "bool", in, BuiltInFrontFacing, always.in(Fragment)},
    {"gl_PointCoord", "vec2", in, BuiltInPointCoord, always.in(Fragment), none, {}, Precision::Medium},
    {"gl_FragColor", "vec4", out, BuiltInMax, old_outputs},
    {"gl_FragData", "vec4[8]", out, BuiltInMax, old_outputs},
    {"gl_FragDepth", "float", out, BuiltInFragDepth, since(110, 300).in(Fragment)},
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
    {"gl_NumSamples", "int", in, fixed_function_builtin, samples.only_for_plain_glsl()},
    {"gl_SampleMaskIn", "int[1]", in, BuiltInSampleMask, es_samples},
    {"gl_SampleMaskIn", "int[]", in, BuiltInSampleMask, samples.or_with(ARB_gpu_shader5)},
    {"gl_SampleMask", "int[1]", out, BuiltInSampleMask, es_samples},
    {"gl_SampleMask", "int[]", out, BuiltInSampleMask, samples},

    // Workgroups.
    {"gl_NumWorkGroups", "uvec3", in, BuiltInNumWorkgroups, workgroup},
    {"gl_WorkGroupID", "uvec3", in, BuiltInWorkgroupId, workgroup},
    {"gl_LocalInvocationID", "uvec3", in, BuiltInLocalInvocationId, workgroup},
    {"gl_GlobalInvocationID", "uvec3", in, BuiltInGlobalInvocationId, workgroup},
    {"gl_LocalInvocationIndex", "uint", in, BuiltInLocalInvocationIndex, workgroup},
    read_as(Reading::WorkgroupSize, {"gl_WorkGroupSize", "uvec3", in, BuiltInWorkgroupSize, workgroup}),
};

constexpr BlockRow blocks[] = {
    {"", "gl_PerVertex", per_vertex_members, out, {Vertex, TessEvaluation, Geometry}, ArraySource::None},
    {"gl_in", "gl_PerVertex", per_vertex_members, in, tessellation | Geometry, ArraySource::InputVertices},
    {"gl_out", "gl_PerVertex", per_vertex_members, out, TessControl, ArraySource::OutputVertices},
};

constexpr Description description{.variables = variables, .blocks = blocks};

}  // namespace mspglsl::builtins::tables::stage_variables
