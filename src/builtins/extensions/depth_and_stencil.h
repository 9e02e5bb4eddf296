// The coverage after the early tests, and a stencil reference that the shader gives.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::depth_and_stencil {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_post_depth_coverage", Both},
    {"GL_ARB_shader_stencil_export", Desktop},
    {"GL_ARB_post_depth_coverage", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilitySampleMaskPostDepthCoverage, {"SPV_KHR_post_depth_coverage"}},
    {CapabilityStencilExportEXT, {"SPV_EXT_shader_stencil_export"}},
};

constexpr LayoutRow layouts[] = {
    mode("post_depth_coverage", with(ARB_post_depth_coverage, EXT_post_depth_coverage).in(Fragment), ModeSite::In,
         ExecutionModePostDepthCoverage, ModeGroup::None, CapabilitySampleMaskPostDepthCoverage),
};

constexpr VariableRow variables[] = {
    {"gl_FragStencilRefARB", "int", out, BuiltInFragStencilRefEXT, with(ARB_shader_stencil_export).in(Fragment),
     CapabilityStencilExportEXT},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .layouts = layouts, .variables = variables};

}  // namespace mspglsl::builtins::tables::depth_and_stencil
