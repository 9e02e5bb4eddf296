// A fragment's place within its primitive, and the inputs of each of its vertices.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::barycentrics {

constexpr Availability barycentric = with(EXT_fragment_shader_barycentric).in(Fragment);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_fragment_shader_barycentric", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityFragmentBarycentricKHR, {"SPV_KHR_fragment_shader_barycentric"}},
};

constexpr QualifierRow qualifiers[] = {
    {"pervertexEXT", Qualifier::PerVertex, barycentric, DecorationPerVertexKHR, CapabilityFragmentBarycentricKHR},
};

constexpr VariableRow variables[] = {
    {"gl_BaryCoordEXT", "vec3", in, BuiltInBaryCoordKHR, barycentric, CapabilityFragmentBarycentricKHR},
    {"gl_BaryCoordNoPerspEXT", "vec3", in, BuiltInBaryCoordNoPerspKHR, barycentric, CapabilityFragmentBarycentricKHR},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .qualifiers = qualifiers, .variables = variables};

}  // namespace mspglsl::builtins::tables::barycentrics
