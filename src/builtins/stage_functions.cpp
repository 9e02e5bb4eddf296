// The functions that belong to a stage or speak to the pipeline: derivatives, primitives, rays, clocks and printing.
#include "builtins/function_tables.h"

namespace mspglsl::builtins {
namespace {

using namespace tables;

constexpr Lowering derivative(Op opcode) { return lowering(Family::Derivative, opcode); }
constexpr Lowering controlled(Op opcode) { return derivative(opcode).needs(CapabilityDerivativeControl); }
constexpr Lowering interpolate(GLSLstd450 instruction) {
    return lowering(Family::Interpolation, instruction).needs(CapabilityInterpolationFunction);
}
constexpr Lowering streamed(Op opcode) { return command(opcode).needs(CapabilityGeometryStreams); }
constexpr Lowering read_clock(Scope scope) {
    return command(OpReadClockKHR).at(scope).with_effects().needs(CapabilityShaderClockKHR);
}

constexpr Availability derivative_control = since(450, never).or_with(ARB_derivative_control);
constexpr Availability interpolation =
    since(400, 320).or_with(ARB_gpu_shader5, OES_shader_multisample_interpolation).in(Stage::Fragment);
constexpr Availability interlock = with(ARB_fragment_shader_interlock).in(Stage::Fragment);
constexpr Availability geometry = always.in(Stage::Geometry);
constexpr Availability streams = since(400, never).or_with(ARB_gpu_shader5).in(Stage::Geometry);
constexpr Availability meshes = with(EXT_mesh_shader).from_spirv(4);
constexpr Availability rays = with(EXT_ray_tracing).from_spirv(4);
constexpr Availability queries = with(EXT_ray_query);

constexpr ast::Stages tracing_stages{Stage::RayGeneration, Stage::ClosestHit, Stage::Miss};

// clang-format off
constexpr FunctionRow rows[] = {
    {"dFdx",         "T(T)", short_floats, always,             derivative(OpDPdx)},
    {"dFdy",         "T(T)", short_floats, always,             derivative(OpDPdy)},
    {"fwidth",       "T(T)", short_floats, always,             derivative(OpFwidth)},
    {"dFdxFine",     "T(T)", short_floats, derivative_control, controlled(OpDPdxFine)},
    {"dFdyFine",     "T(T)", short_floats, derivative_control, controlled(OpDPdyFine)},
    {"fwidthFine",   "T(T)", short_floats, derivative_control, controlled(OpFwidthFine)},
    {"dFdxCoarse",   "T(T)", short_floats, derivative_control, controlled(OpDPdxCoarse)},
    {"dFdyCoarse",   "T(T)", short_floats, derivative_control, controlled(OpDPdyCoarse)},
    {"fwidthCoarse", "T(T)", short_floats, derivative_control, controlled(OpFwidthCoarse)},

    {"interpolateAtCentroid", "T(interpolant T)",       short_floats, interpolation,
                              interpolate(GLSLstd450InterpolateAtCentroid)},
    {"interpolateAtSample",   "T(interpolant T, int)",  short_floats, interpolation,
                              interpolate(GLSLstd450InterpolateAtSample)},
    {"interpolateAtOffset",   "T(interpolant T, vec2)", short_floats, interpolation,
                              interpolate(GLSLstd450InterpolateAtOffset)},

    {"helperInvocationEXT", "bool()", fixed, with(EXT_demote_to_helper_invocation).in(Stage::Fragment),
                            command(OpIsHelperInvocationEXT).needs(CapabilityDemoteToHelperInvocation)},
    {"beginInvocationInterlockARB", "void()", fixed, interlock, command(OpBeginInvocationInterlockEXT)},
    {"endInvocationInterlockARB",   "void()", fixed, interlock, command(OpEndInvocationInterlockEXT)},

    {"EmitVertex",         "void()",       fixed, geometry, command(OpEmitVertex)},
    {"EndPrimitive",       "void()",       fixed, geometry, command(OpEndPrimitive)},
    {"EmitStreamVertex",   "void(stream)", fixed, streams,  streamed(OpEmitStreamVertex)},
    {"EndStreamPrimitive", "void(stream)", fixed, streams,  streamed(OpEndStreamPrimitive)},

    {"EmitMeshTasksEXT",  "void(uint, uint, uint)", fixed, meshes.in(Stage::Task),
                          lowering(Family::MeshTasks, OpEmitMeshTasksEXT)},
    {"SetMeshOutputsEXT", "void(uint, uint)",       fixed, meshes.in(Stage::Mesh), command(OpSetMeshOutputsEXT)},

    {"traceRayEXT", "void(accelerationStructure, uint, uint, uint, uint, uint, vec3, float, vec3, float, payload)",
                    fixed, rays.in(tracing_stages), command(OpTraceRayKHR)},
    {"executeCallableEXT",    "void(uint, callable)", fixed, rays.in(tracing_stages | Stage::Callable),
                              command(OpExecuteCallableKHR)},
    {"reportIntersectionEXT", "bool(float, uint)",    fixed, rays.in(Stage::Intersection),
                              command(OpReportIntersectionKHR).with_effects()},

    {"rayQueryInitializeEXT", "void(query, accelerationStructure, uint, uint, vec3, float, vec3, float)",
                              fixed, queries, command(OpRayQueryInitializeKHR)},
    {"rayQueryProceedEXT",              "bool(query)",        fixed, queries,
                                        command(OpRayQueryProceedKHR).with_effects()},
    {"rayQueryTerminateEXT",            "void(query)",        fixed, queries, command(OpRayQueryTerminateKHR)},
    {"rayQueryGenerateIntersectionEXT", "void(query, float)", fixed, queries,
                                        command(OpRayQueryGenerateIntersectionKHR)},
    {"rayQueryConfirmIntersectionEXT",  "void(query)",        fixed, queries,
                                        command(OpRayQueryConfirmIntersectionKHR)},
    {"rayQueryGetRayTMinEXT",           "float(query)",       fixed, queries, command(OpRayQueryGetRayTMinKHR)},
    {"rayQueryGetRayFlagsEXT",          "uint(query)",        fixed, queries, command(OpRayQueryGetRayFlagsKHR)},
    {"rayQueryGetWorldRayOriginEXT",    "vec3(query)",        fixed, queries, command(OpRayQueryGetWorldRayOriginKHR)},
    {"rayQueryGetWorldRayDirectionEXT", "vec3(query)",        fixed, queries,
                                        command(OpRayQueryGetWorldRayDirectionKHR)},
    {"rayQueryGetIntersectionCandidateAABBOpaqueEXT", "bool(query)", fixed, queries,
        command(OpRayQueryGetIntersectionCandidateAABBOpaqueKHR)},
    {"rayQueryGetIntersectionTypeEXT", "uint(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionTypeKHR)},
    {"rayQueryGetIntersectionTEXT", "float(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionTKHR)},
    {"rayQueryGetIntersectionInstanceCustomIndexEXT", "int(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionInstanceCustomIndexKHR)},
    {"rayQueryGetIntersectionInstanceIdEXT", "int(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionInstanceIdKHR)},
    {"rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT", "uint(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR)},
    {"rayQueryGetIntersectionGeometryIndexEXT", "int(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionGeometryIndexKHR)},
    {"rayQueryGetIntersectionPrimitiveIndexEXT", "int(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionPrimitiveIndexKHR)},
    {"rayQueryGetIntersectionBarycentricsEXT", "vec2(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionBarycentricsKHR)},
    {"rayQueryGetIntersectionFrontFaceEXT", "bool(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionFrontFaceKHR)},
    {"rayQueryGetIntersectionObjectRayDirectionEXT", "vec3(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionObjectRayDirectionKHR)},
    {"rayQueryGetIntersectionObjectRayOriginEXT", "vec3(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionObjectRayOriginKHR)},
    {"rayQueryGetIntersectionObjectToWorldEXT", "mat4x3(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionObjectToWorldKHR)},
    {"rayQueryGetIntersectionWorldToObjectEXT", "mat4x3(query, committed)", fixed, queries,
        command(OpRayQueryGetIntersectionWorldToObjectKHR)},
    {"rayQueryGetIntersectionTriangleVertexPositionsEXT", "void(query, committed, out positions)", fixed,
        with(EXT_ray_tracing_position_fetch),
        command(recent::OpRayQueryGetIntersectionTriangleVertexPositionsKHR)
            .needs(recent::CapabilityRayQueryPositionFetchKHR)},

    {"clockARB",             "uint64_t()",    fixed, with(ARB_shader_clock),          read_clock(ScopeSubgroup)},
    {"clock2x32ARB",         "highp uvec2()", fixed, with(ARB_shader_clock),          read_clock(ScopeSubgroup)},
    {"clockRealtimeEXT",     "uint64_t()",    fixed, with(EXT_shader_realtime_clock), read_clock(ScopeDevice)},
    {"clockRealtime2x32EXT", "highp uvec2()", fixed, with(EXT_shader_realtime_clock), read_clock(ScopeDevice)},

    {"assumeEXT", "void(bool)", fixed, with(EXT_expect_assume),
                  command(OpAssumeTrueKHR).needs(CapabilityExpectAssumeKHR)},
    {"debugPrintfEXT", "void(string, ...)", fixed, with(EXT_debug_printf), lowering(Family::Print)},
};
// clang-format on

constexpr auto by_name = index_rows(rows);

}  // namespace

std::span<const FunctionRow> find_stage_functions(const Spelling& name) { return by_name.find(name); }

std::span<const FunctionRow> stage_functions() { return rows; }

}  // namespace mspglsl::builtins
