// Fragments that cover several pixels, by a rate or by a density map.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::shading_rate {

constexpr Availability rates = with(EXT_fragment_shading_rate);
constexpr Availability density = with(EXT_fragment_invocation_density).in(Fragment);

constexpr Availability rate_image = with(NV_shading_rate_image).in(Fragment);

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_fragment_shading_rate", Both},
    {"GL_EXT_fragment_invocation_density", Both},
    {"GL_NV_shading_rate_image", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityFragmentShadingRateKHR, {"SPV_KHR_fragment_shading_rate"}},
    {CapabilityFragmentDensityEXT, {"SPV_EXT_fragment_invocation_density"}},
};

constexpr VariableRow variables[] = {
    {"gl_PrimitiveShadingRateEXT", "int", out, BuiltInPrimitiveShadingRateKHR, rates.in({Vertex, Geometry}),
     CapabilityFragmentShadingRateKHR},
    {"gl_ShadingRateEXT", "int", in, BuiltInShadingRateKHR, rates.in(Fragment), CapabilityFragmentShadingRateKHR},
    {"gl_FragSizeEXT", "ivec2", in, BuiltInFragSizeEXT, density, CapabilityFragmentDensityEXT},
    {"gl_FragInvocationCountEXT", "int", in, BuiltInFragInvocationCountEXT, density, CapabilityFragmentDensityEXT},
    {"gl_FragmentSizeNV", "ivec2", in, BuiltInFragmentSizeNV, rate_image, CapabilityFragmentDensityEXT},
    {"gl_InvocationsPerPixelNV", "int", in, BuiltInInvocationsPerPixelNV, rate_image, CapabilityFragmentDensityEXT},
};

constexpr ConstantRow constants[] = {
    {"gl_ShadingRateFlag2VerticalPixelsEXT", "int", {1}, rates},
    {"gl_ShadingRateFlag4VerticalPixelsEXT", "int", {2}, rates},
    {"gl_ShadingRateFlag2HorizontalPixelsEXT", "int", {4}, rates},
    {"gl_ShadingRateFlag4HorizontalPixelsEXT", "int", {8}, rates},
};

constexpr CapabilityVariant variants[] = {
    {NV_shading_rate_image,
     EXT_fragment_invocation_density,
     CapabilityFragmentDensityEXT,
     {CapabilityShadingRateNV, {"SPV_NV_shading_rate"}}},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .variants = variants,
                                  .variables = variables,
                                  .constants = constants};

}  // namespace mspglsl::builtins::tables::shading_rate
