// One primitive for several viewports or views, and a geometry stage that passes its primitive through.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::viewports_nv {

constexpr Stages last_stages{Vertex, TessEvaluation, Geometry};
constexpr Availability masks = with(NV_viewport_array2).in(ast::vertex_processing_stages);
constexpr Availability stereo = with(NV_stereo_view_rendering).in(ast::vertex_processing_stages);
constexpr Availability per_view = with(NVX_multiview_per_view_attributes).in(ast::vertex_processing_stages);
constexpr Availability early = masks.in({Vertex, TessControl, TessEvaluation});

constexpr ExtensionRow extensions[] = {
    {"GL_NV_viewport_array2", Desktop},
    {"GL_NV_stereo_view_rendering", Desktop},
    {"GL_NVX_multiview_per_view_attributes", Desktop},
    {"GL_NV_geometry_shader_passthrough", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShaderViewportMaskNV, {"SPV_NV_viewport_array2"}},
    {CapabilityShaderStereoViewNV, {"SPV_NV_stereo_view_rendering"}},
    {CapabilityPerViewAttributesNV, {"SPV_NVX_multiview_per_view_attributes"}},
    {CapabilityGeometryShaderPassthroughNV, {"SPV_NV_geometry_shader_passthrough"}},
};

constexpr LayoutRow layouts[] = {
    decorating("viewport_relative", masks, Storage::Output, DecorationViewportRelativeNV,
               CapabilityShaderViewportMaskNV, BuiltInLayer),
    counted(decorating("secondary_view_offset", stereo, Storage::Output, DecorationSecondaryViewportRelativeNV,
                       CapabilityShaderStereoViewNV, BuiltInLayer),
            0),
    decorating("passthrough", with(NV_geometry_shader_passthrough).in(Geometry), Storage::Input,
               DecorationPassthroughNV, CapabilityGeometryShaderPassthroughNV),
};

constexpr VariableRow variables[] = {
    {"gl_Layer", "int", out, BuiltInLayer, early, CapabilityShaderViewportIndexLayerEXT},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, early, CapabilityShaderViewportIndexLayerEXT},
    {"gl_ViewportMask", "int[]", out, BuiltInViewportMaskNV, masks.in(last_stages), CapabilityShaderViewportMaskNV},
    {"gl_SecondaryPositionNV", "vec4", out, BuiltInSecondaryPositionNV, stereo.in(last_stages),
     CapabilityShaderStereoViewNV},
    {"gl_SecondaryViewportMaskNV", "int[]", out, BuiltInSecondaryViewportMaskNV, stereo.in(last_stages),
     CapabilityShaderStereoViewNV},
    {"gl_PositionPerViewNV", "vec4[]", out, BuiltInPositionPerViewNV, per_view.in(last_stages),
     CapabilityPerViewAttributesNV},
    {"gl_ViewportMaskPerViewNV", "int[]", out, BuiltInViewportMaskPerViewNV, per_view.in(last_stages),
     CapabilityPerViewAttributesNV},
};

constexpr BlockMemberRow block_members[] = {
    {"gl_in",
     {"gl_SecondaryPositionNV", "vec4", out, BuiltInSecondaryPositionNV, stereo, CapabilityShaderStereoViewNV}},
    {"gl_in",
     {"gl_PositionPerViewNV", "vec4[]", out, BuiltInPositionPerViewNV, per_view, CapabilityPerViewAttributesNV}},
    {"gl_out", {"gl_ViewportMask", "int[]", out, BuiltInViewportMaskNV, masks, CapabilityShaderViewportMaskNV}},
    {"gl_out",
     {"gl_SecondaryPositionNV", "vec4", out, BuiltInSecondaryPositionNV, stereo, CapabilityShaderStereoViewNV}},
    {"gl_out",
     {"gl_SecondaryViewportMaskNV", "int[]", out, BuiltInSecondaryViewportMaskNV, stereo,
      CapabilityShaderStereoViewNV}},
    {"gl_out",
     {"gl_PositionPerViewNV", "vec4[]", out, BuiltInPositionPerViewNV, per_view, CapabilityPerViewAttributesNV}},
    {"gl_out",
     {"gl_ViewportMaskPerViewNV", "int[]", out, BuiltInViewportMaskPerViewNV, per_view, CapabilityPerViewAttributesNV}},
};

constexpr Description description{.extensions = extensions,
                                  .capabilities = capabilities,
                                  .layouts = layouts,
                                  .variables = variables,
                                  .block_members = block_members};

}  // namespace mspglsl::builtins::tables::viewports_nv
