// A fragment's place within its primitive, and the inputs of each of its vertices.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::barycentrics {

constexpr Availability barycentric = with(EXT_fragment_shader_barycentric).in(Fragment);

constexpr Availability older = with(NV_fragment_shader_barycentric).in(Fragment);
constexpr Availability explicit_vertices = with(AMD_shader_explicit_vertex_parameter).in(Fragment);
constexpr const char* amd = "SPV_AMD_shader_explicit_vertex_parameter";

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_fragment_shader_barycentric", Both},
    {"GL_NV_fragment_shader_barycentric", Both},
    {"GL_AMD_shader_explicit_vertex_parameter", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityFragmentBarycentricKHR, {"SPV_KHR_fragment_shader_barycentric"}},
};

constexpr QualifierRow qualifiers[] = {
    {"pervertexEXT", Qualifier::PerVertex, barycentric, DecorationPerVertexKHR, CapabilityFragmentBarycentricKHR},
    {"pervertexNV", Qualifier::PerVertex, older},
    {"__explicitInterpAMD",
     Qualifier::ExplicitInterpolation,
     explicit_vertices.in(ast::all_stages),
     DecorationExplicitInterpAMD,
     none,
     {amd}},
};

constexpr VariableRow variables[] = {
    {"gl_BaryCoordEXT", "vec3", in, BuiltInBaryCoordKHR, barycentric, CapabilityFragmentBarycentricKHR},
    {"gl_BaryCoordNoPerspEXT", "vec3", in, BuiltInBaryCoordNoPerspKHR, barycentric, CapabilityFragmentBarycentricKHR},
    {"gl_BaryCoordNV", "vec3", in, BuiltInBaryCoordNV, older, CapabilityFragmentBarycentricKHR},
    {"gl_BaryCoordNoPerspNV", "vec3", in, BuiltInBaryCoordNoPerspNV, older, CapabilityFragmentBarycentricKHR},
    {.name = "gl_BaryCoordNoPerspAMD",
     .type = "vec2",
     .builtin = BuiltInBaryCoordNoPerspAMD,
     .availability = explicit_vertices},
    {.name = "gl_BaryCoordNoPerspCentroidAMD",
     .type = "vec2",
     .builtin = BuiltInBaryCoordNoPerspCentroidAMD,
     .availability = explicit_vertices},
    {.name = "gl_BaryCoordNoPerspSampleAMD",
     .type = "vec2",
     .builtin = BuiltInBaryCoordNoPerspSampleAMD,
     .availability = explicit_vertices},
    {.name = "gl_BaryCoordSmoothAMD",
     .type = "vec2",
     .builtin = BuiltInBaryCoordSmoothAMD,
     .availability = explicit_vertices},
    {.name = "gl_BaryCoordSmoothCentroidAMD",
     .type = "vec2",
     .builtin = BuiltInBaryCoordSmoothCentroidAMD,
     .availability = explicit_vertices},
    {.name = "gl_BaryCoordSmoothSampleAMD",
     .type = "vec2",
     .builtin = BuiltInBaryCoordSmoothSampleAMD,
     .availability = explicit_vertices},
    {.name = "gl_BaryCoordPullModelAMD",
     .type = "vec3",
     .builtin = BuiltInBaryCoordPullModelAMD,
     .availability = explicit_vertices},
};

constexpr CapabilityVariant variants[] = {
    {NV_fragment_shader_barycentric,
     EXT_fragment_shader_barycentric,
     CapabilityFragmentBarycentricKHR,
     {CapabilityFragmentBarycentricNV, {"SPV_NV_fragment_shader_barycentric"}}},
};

constexpr WrittenFunction functions[] = {
    {"interpolateAtVertexAMD", "T(interpolant T, const uint)", short_floats | integers32, explicit_vertices,
     lowering(Family::Interpolation, 1).from_set(amd)},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .variants = variants,
                                  .qualifiers = qualifiers,
                                  .variables = variables,
                                  .functions = functions};

}  // namespace mspglsl::builtins::tables::barycentrics
