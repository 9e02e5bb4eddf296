// Extensions that shaders still name, though SPIR-V has nothing of its own for them, or the core has their features.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::older_names {

constexpr Availability external = with(OES_EGL_image_external_essl3, OES_EGL_image_external);

// The box is a hint that SPIR-V cannot pass on, so it is an ordinary global.
constexpr VariableRow bounding_box(std::string_view name, Availability availability) {
    return {name, "vec4[2]", Storage::Global, BuiltInMax, availability.in(TessControl)};
}

constexpr ExtensionRow extensions[] = {
    {"GL_OES_texture_3D", Es},
    {"GL_OES_standard_derivatives", Es},
    {"GL_EXT_frag_depth", Es},
    {"GL_EXT_shader_texture_lod", Es},
    {"GL_EXT_shadow_samplers", Es},
    {"GL_EXT_blend_func_extended", Es},
    {"GL_OES_EGL_image_external", Es},
    {"GL_OES_EGL_image_external_essl3", Es},
    {"GL_EXT_YUV_target", Es},
    {"GL_EXT_primitive_bounding_box", Es},
    {"GL_OES_primitive_bounding_box", Es},
    {"GL_NV_shader_noperspective_interpolation", Es},
    {"GL_3DL_array_objects", Desktop},
    {"GL_ARB_shader_texture_lod", Desktop},
    {"GL_EXT_draw_instanced", Desktop},
    {"GL_EXT_texture_array", Desktop},
    {"GL_NV_desktop_lowp_mediump", Desktop},
    {"GL_NV_explicit_typecast", Both},
    {"GL_ANDROID_extension_pack_es31a",
     Es,
     {KHR_blend_equation_advanced, OES_sample_variables, OES_shader_image_atomic, OES_shader_multisample_interpolation,
      OES_texture_storage_multisample_2d_array, EXT_geometry_shader, EXT_gpu_shader5, EXT_primitive_bounding_box,
      EXT_shader_io_blocks, EXT_tessellation_shader, EXT_texture_buffer, EXT_texture_cube_map_array}},
};

constexpr ImageRow images[] = {
    {"samplerExternalOES", Float32, {}, external},
    {"__samplerExternal2DY2YEXT", Float32, {}, with(EXT_YUV_target)},
};

constexpr VariableRow variables[] = {
    bounding_box("gl_BoundingBox", since(never, 320)),
    bounding_box("gl_BoundingBoxEXT", with(EXT_primitive_bounding_box)),
    bounding_box("gl_BoundingBoxOES", with(OES_primitive_bounding_box)),
    {"gl_FragDepthEXT", "float", out, BuiltInFragDepth, with(EXT_frag_depth).in(Fragment)},
    {"gl_InstanceIDARB", "int", in, BuiltInInstanceId, with(ARB_draw_instanced).only_for(ast::Api::OpenGl).in(Vertex)},
    {"gl_InstanceIDARB", "int", in, BuiltInInstanceIndex,
     with(ARB_draw_instanced).only_for_relaxed_vulkan().in(Vertex)},
};

constexpr Description description{.extensions = extensions, .images = images, .variables = variables};

}  // namespace mspglsl::builtins::tables::older_names
