// The task and mesh stages.
#pragma once

#include "builtins/core/stage_variables.h"
#include "builtins/rows/notation.h"

namespace mspglsl::spirv {
builtins::LowerHook lower_mesh_tasks;
builtins::LowerHook lower_mesh_outputs;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::mesh_shader {

using stage_variables::per_vertex_members;

constexpr Availability meshes = with(EXT_mesh_shader).from_spirv(4);
constexpr Availability mesh = with(EXT_mesh_shader).in(Mesh);
constexpr Availability mesh_stage = always.in(Mesh);

constexpr VariableRow primitive_indices(std::string_view name, TypePattern type, BuiltIn builtin) {
    return {name, type, out, builtin, mesh, none, {}, Precision::High, ArraySource::OutputPrimitives};
}

constexpr VariableRow per_primitive_members[] = {
    {"gl_PrimitiveID", "int", out, BuiltInPrimitiveId, mesh, none, Qualifier::PerPrimitive},
    {"gl_Layer", "int", out, BuiltInLayer, mesh, none, Qualifier::PerPrimitive},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, mesh, none, Qualifier::PerPrimitive},
    {"gl_CullPrimitiveEXT", "bool", out, BuiltInCullPrimitiveEXT, mesh, none, Qualifier::PerPrimitive},
    {"gl_PrimitiveShadingRateEXT", "int", out, BuiltInPrimitiveShadingRateKHR, with(EXT_fragment_shading_rate),
     CapabilityFragmentShadingRateKHR, Qualifier::PerPrimitive},
};

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_mesh_shader", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityMeshShadingEXT, {"SPV_EXT_mesh_shader"}},
};

constexpr StorageRow storages[] = {
    {.noun = "the task's payload",
     .storage_class = StorageClassTaskPayloadWorkgroupEXT,
     .name = "taskPayloadSharedEXT",
     .availability = with(EXT_mesh_shader).in({Task, Mesh}),
     .writers = Task,
     .is_single = true,
     .is_shared_memory = true},
};

constexpr QualifierRow qualifiers[] = {
    {"perprimitiveEXT", Qualifier::PerPrimitive, with(EXT_mesh_shader).in({Mesh, Fragment}).from_spirv(4),
     DecorationPerPrimitiveEXT, CapabilityMeshShadingEXT},
};

constexpr LayoutRow layouts[] = {
    mode("triangles", mesh_stage, ModeSite::Out, ExecutionModeOutputTrianglesEXT, ModeGroup::OutputPrimitive),
    mode("lines", mesh_stage, ModeSite::Out, ExecutionModeOutputLinesEXT, ModeGroup::OutputPrimitive),
    counted(mode("max_primitives", mesh_stage, ModeSite::Out, ExecutionModeOutputPrimitivesEXT,
                 ModeGroup::OutputPrimitives),
            0),
};

constexpr VariableRow variables[] = {
    primitive_indices("gl_PrimitivePointIndicesEXT", "uint[]", BuiltInPrimitivePointIndicesEXT),
    primitive_indices("gl_PrimitiveLineIndicesEXT", "uvec2[]", BuiltInPrimitiveLineIndicesEXT),
    primitive_indices("gl_PrimitiveTriangleIndicesEXT", "uvec3[]", BuiltInPrimitiveTriangleIndicesEXT),
};

constexpr BlockRow blocks[] = {
    {"gl_MeshVerticesEXT", "gl_MeshPerVertexEXT", per_vertex_members, out, Mesh, ArraySource::OutputVertices},
    {"gl_MeshPrimitivesEXT", "gl_MeshPerPrimitiveEXT", per_primitive_members, out, Mesh, ArraySource::OutputPrimitives},
};

constexpr LimitRow limits[] = {
    {"MaxMeshOutputVerticesEXT", 256},  {"MaxMeshOutputPrimitivesEXT", 256}, {"MaxMeshWorkGroupSizeX_EXT", 128},
    {"MaxMeshWorkGroupSizeY_EXT", 128}, {"MaxMeshWorkGroupSizeZ_EXT", 128},  {"MaxTaskWorkGroupSizeX_EXT", 128},
    {"MaxTaskWorkGroupSizeY_EXT", 128}, {"MaxTaskWorkGroupSizeZ_EXT", 128},  {"MaxMeshViewCountEXT", 4},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"EmitMeshTasksEXT",  "void(uint, uint, uint)", fixed, meshes.in(Task),
                          lowering(Family::Terminator, OpEmitMeshTasksEXT).lowered_by(spirv::lower_mesh_tasks)},
    {"SetMeshOutputsEXT", "void(uint, uint)",       fixed, meshes.in(Mesh),
                          command(OpSetMeshOutputsEXT).lowered_by(spirv::lower_mesh_outputs)},
};
// clang-format on

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .storages = storages,
                                  .qualifiers = qualifiers,
                                  .layouts = layouts,
                                  .variables = variables,
                                  .blocks = blocks,
                                  .limits = limits,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::mesh_shader
