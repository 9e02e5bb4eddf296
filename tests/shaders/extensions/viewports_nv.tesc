// GL_NV_viewport_array2 names these outputs in the control stage, but Vulkan does not have them there.
#version 450
#extension GL_NV_viewport_array2 : require
layout(vertices = 3) out;

// --- one may be redeclared
// check: BuiltIn ViewportMaskNV
layout(viewport_relative) out int gl_Layer;
void main() { gl_out[gl_InvocationID].gl_ViewportMask[0] = 1; }

// --- none may be used
// error-anywhere: Vulkan has no 'gl_Layer' in the tessellation control stage
// error-anywhere: Vulkan has no 'gl_ViewportIndex' in the tessellation control stage
void main() { gl_out[gl_InvocationID].gl_ViewportMask[0] = gl_Layer + gl_ViewportIndex; }
