// NVIDIA's first form of the task and mesh stages.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::mesh_shader_nv {

constexpr Availability meshes = with(NV_mesh_shader).in({Task, Mesh});
constexpr Availability mesh = meshes.in(Mesh);

constexpr VariableRow vertex_members[] = {
    {"gl_Position", "vec4", out, BuiltInPosition, mesh, none},
    {"gl_PointSize", "float", out, BuiltInPointSize, mesh, none},
    {"gl_ClipDistance", "float[]", out, BuiltInClipDistance, mesh, CapabilityClipDistance},
    {"gl_CullDistance", "float[]", out, BuiltInCullDistance, mesh, CapabilityCullDistance},
    {"gl_PositionPerViewNV", "vec4", out, BuiltInPositionPerViewNV, mesh, none, Qualifier::PerView},
    {"gl_ClipDistancePerViewNV", "float[4]", out, BuiltInClipDistancePerViewNV, mesh, none, Qualifier::PerView},
    {"gl_CullDistancePerViewNV", "float[4]", out, BuiltInCullDistancePerViewNV, mesh, none, Qualifier::PerView},
};

constexpr VariableRow primitive_members[] = {
    {"gl_PrimitiveID", "int", out, BuiltInPrimitiveId, mesh, none, Qualifier::PerPrimitive},
    {"gl_Layer", "int", out, BuiltInLayer, mesh, none, Qualifier::PerPrimitive},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, mesh, none, Qualifier::PerPrimitive},
    {"gl_ViewportMask", "int[]", out, BuiltInViewportMaskNV, mesh, none, Qualifier::PerPrimitive},
    {"gl_LayerPerViewNV", "int", out, BuiltInLayerPerViewNV, mesh, none, {Qualifier::PerPrimitive, Qualifier::PerView}},
    {"gl_ViewportMaskPerViewNV",
     "int[1]",
     out,
     BuiltInViewportMaskPerViewNV,
     mesh,
     none,
     {Qualifier::PerPrimitive, Qualifier::PerView}},
};

constexpr ExtensionRow extensions[] = {
    {.name = "GL_NV_mesh_shader", .older_form_of = EXT_mesh_shader},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityMeshShadingNV, {"SPV_NV_mesh_shader"}},
};

constexpr CapabilityVariant variants[] = {
    {NV_mesh_shader, EXT_mesh_shader, CapabilityMeshShadingEXT, {CapabilityMeshShadingNV, {"SPV_NV_mesh_shader"}}},
};

constexpr StorageRow storages[] = {
    {.kind = Storage::TaskInput, .noun = "an input", .storage_class = StorageClassInput, .writers = {}},
    {Storage::TaskOutput, "an output", StorageClassOutput},
};

constexpr QualifierRow qualifiers[] = {
    {"perprimitiveNV", Qualifier::PerPrimitive, meshes.in({Mesh, Fragment})},
    {"perviewNV", Qualifier::PerView, mesh, DecorationPerViewNV, CapabilityMeshShadingNV},
    {"taskNV", Qualifier::PerTask, meshes, DecorationPerTaskNV, CapabilityMeshShadingNV},
};

constexpr VariableRow variables[] = {
    {"gl_TaskCountNV", "uint", out, BuiltInTaskCountNV, meshes.in(Task), none},
    {"gl_PrimitiveCountNV", "uint", out, BuiltInPrimitiveCountNV, mesh, none},
    {"gl_PrimitiveIndicesNV",
     "uint[]",
     out,
     BuiltInPrimitiveIndicesNV,
     mesh,
     none,
     {},
     Precision::High,
     ArraySource::OutputIndices},
    {"gl_MeshViewCountNV", "uint", in, BuiltInMeshViewCountNV, meshes},
    {"gl_MeshViewIndicesNV", "uint[4]", in, BuiltInMeshViewIndicesNV, meshes},
};

constexpr BlockRow blocks[] = {
    {"gl_MeshVerticesNV", "gl_MeshPerVertexNV", vertex_members, out, Mesh, ArraySource::OutputVertices},
    {"gl_MeshPrimitivesNV", "gl_MeshPerPrimitiveNV", primitive_members, out, Mesh, ArraySource::OutputPrimitives},
};

constexpr ConstantRow constants[] = {
    {"gl_MaxMeshOutputVerticesNV", "int", {256}, with(NV_mesh_shader)},
    {"gl_MaxMeshOutputPrimitivesNV", "int", {512}, with(NV_mesh_shader)},
    {"gl_MaxMeshWorkGroupSizeNV", "ivec3", {32, 1, 1}, with(NV_mesh_shader)},
    {"gl_MaxTaskWorkGroupSizeNV", "ivec3", {32, 1, 1}, with(NV_mesh_shader)},
    {"gl_MaxMeshViewCountNV", "int", {view_count}, with(NV_mesh_shader)},
};

constexpr WrittenFunction functions[] = {
    {"writePackedPrimitiveIndices4x8NV", "void(uint, uint)", fixed, mesh, command(OpWritePackedPrimitiveIndices4x8NV)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .variants = variants,
                                  .storages = storages,
                                  .qualifiers = qualifiers,
                                  .variables = variables,
                                  .blocks = blocks,
                                  .constants = constants,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::mesh_shader_nv
