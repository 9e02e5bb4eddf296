// One draw for several views, or for several devices.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::multiview {

constexpr Stages graphics_stages = ast::vertex_processing_stages | Stages{Task, Mesh, Fragment};

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_multiview", Both},
    {"GL_OVR_multiview", Both},
    {"GL_OVR_multiview2", Both, {OVR_multiview}},
    {"GL_EXT_device_group", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityDeviceGroup, {"SPV_KHR_device_group", 3}},
    {CapabilityMultiView, {"SPV_KHR_multiview", 3}},
};

constexpr LayoutRow layouts[] = {
    counted(mode("num_views", with(OVR_multiview).in(Vertex), ModeSite::In, ExecutionModeMax, ModeGroup::Views), 1),
};

constexpr VariableRow variables[] = {
    {"gl_ViewIndex", "int", in, BuiltInViewIndex, with(EXT_multiview).in(graphics_stages), CapabilityMultiView},
    {"gl_ViewID_OVR", "uint", in, BuiltInViewIndex, with(OVR_multiview).in(graphics_stages), CapabilityMultiView},
    {"gl_DeviceIndex", "int", in, BuiltInDeviceIndex, with(EXT_device_group), CapabilityDeviceGroup},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .layouts = layouts, .variables = variables};

}  // namespace mspglsl::builtins::tables::multiview
