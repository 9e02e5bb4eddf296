// The coverage after the early tests, and a stencil reference that the shader gives.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::depth_and_stencil {

constexpr Availability early_and_late = with(AMD_shader_early_and_late_fragment_tests).in(Fragment);

constexpr LayoutRow amd_mode(std::string_view name, ModeSite site, ExecutionMode value,
                             ModeGroup group = ModeGroup::None) {
    LayoutRow row =
        mode(name, early_and_late, site, value, group, group != ModeGroup::None ? CapabilityStencilExportEXT : none);
    row.extension = "SPV_AMD_shader_early_and_late_fragment_tests";
    return row;
}

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_post_depth_coverage", Both},
    {"GL_ARB_shader_stencil_export", Desktop},
    {"GL_ARB_post_depth_coverage", Desktop},
    {"GL_EXT_conservative_depth", Es},
    {"GL_AMD_shader_early_and_late_fragment_tests", Both},
    {"GL_NV_sample_mask_override_coverage", Both},
    {"GL_NV_conservative_raster_underestimation", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilitySampleMaskPostDepthCoverage, {"SPV_KHR_post_depth_coverage"}},
    {CapabilityStencilExportEXT, {"SPV_EXT_shader_stencil_export"}},
    {CapabilitySampleMaskOverrideCoverageNV, {"SPV_NV_sample_mask_override_coverage"}},
    {CapabilityFragmentFullyCoveredEXT, {"SPV_EXT_fragment_fully_covered"}},
};

constexpr LayoutRow layouts[] = {
    mode("post_depth_coverage", with(ARB_post_depth_coverage, EXT_post_depth_coverage).in(Fragment), ModeSite::In,
         ExecutionModePostDepthCoverage, ModeGroup::None, CapabilitySampleMaskPostDepthCoverage),
    amd_mode("early_and_late_fragment_tests_amd", ModeSite::In, ExecutionModeEarlyAndLateFragmentTestsAMD),
    amd_mode("stencil_ref_unchanged_front_amd", ModeSite::FragStencil, ExecutionModeStencilRefUnchangedFrontAMD,
             ModeGroup::FrontStencil),
    amd_mode("stencil_ref_greater_front_amd", ModeSite::FragStencil, ExecutionModeStencilRefGreaterFrontAMD,
             ModeGroup::FrontStencil),
    amd_mode("stencil_ref_less_front_amd", ModeSite::FragStencil, ExecutionModeStencilRefLessFrontAMD,
             ModeGroup::FrontStencil),
    amd_mode("stencil_ref_unchanged_back_amd", ModeSite::FragStencil, ExecutionModeStencilRefUnchangedBackAMD,
             ModeGroup::BackStencil),
    amd_mode("stencil_ref_greater_back_amd", ModeSite::FragStencil, ExecutionModeStencilRefGreaterBackAMD,
             ModeGroup::BackStencil),
    amd_mode("stencil_ref_less_back_amd", ModeSite::FragStencil, ExecutionModeStencilRefLessBackAMD,
             ModeGroup::BackStencil),
    decorating("override_coverage", with(NV_sample_mask_override_coverage).in(Fragment), Storage::Output,
               DecorationOverrideCoverageNV, CapabilitySampleMaskOverrideCoverageNV, BuiltInSampleMask),
};

constexpr VariableRow variables[] = {
    {"gl_FragStencilRefARB", "int", out, BuiltInFragStencilRefEXT, with(ARB_shader_stencil_export).in(Fragment),
     CapabilityStencilExportEXT},
    {"gl_FragFullyCoveredNV", "bool", in, BuiltInFullyCoveredEXT,
     with(NV_conservative_raster_underestimation).in(Fragment), CapabilityFragmentFullyCoveredEXT},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .layouts = layouts, .variables = variables};

}  // namespace mspglsl::builtins::tables::depth_and_stencil
