// Choosing the layer and the viewport without a geometry stage.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::viewport_layer {

constexpr Availability early = with(ARB_shader_viewport_layer_array).in({Vertex, TessEvaluation});

constexpr ExtensionRow extensions[] = {
    {"GL_ARB_shader_viewport_layer_array", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityShaderViewportIndexLayerEXT, {"SPV_EXT_shader_viewport_index_layer"}},
};

constexpr VariableRow variables[] = {
    {"gl_Layer", "int", out, BuiltInLayer, early, CapabilityShaderViewportIndexLayerEXT},
    {"gl_ViewportIndex", "int", out, BuiltInViewportIndex, early, CapabilityShaderViewportIndexLayerEXT},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .variables = variables};

}  // namespace mspglsl::builtins::tables::viewport_layer
