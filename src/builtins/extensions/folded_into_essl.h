// The extensions that bring features of GLSL to ESSL. Their rows stand in core/.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::folded_into_essl {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_shader_io_blocks", Es},
    {"GL_EXT_geometry_shader", Es, {EXT_shader_io_blocks}},
    {"GL_EXT_geometry_point_size", Es},
    {"GL_EXT_tessellation_shader", Es, {EXT_shader_io_blocks}},
    {"GL_EXT_tessellation_point_size", Es},
    {"GL_EXT_gpu_shader5", Es},
    {"GL_EXT_texture_buffer", Es},
    {"GL_EXT_texture_cube_map_array", Es},
    {"GL_EXT_clip_cull_distance", Es},
    {"GL_EXT_shader_implicit_conversions", Es},
    {"GL_OES_shader_io_blocks", Es},
    {"GL_OES_geometry_shader", Es, {OES_shader_io_blocks}},
    {"GL_OES_geometry_point_size", Es},
    {"GL_OES_tessellation_shader", Es, {OES_shader_io_blocks}},
    {"GL_OES_tessellation_point_size", Es},
    {"GL_OES_gpu_shader5", Es},
    {"GL_OES_sample_variables", Es},
    {"GL_OES_shader_image_atomic", Es},
    {"GL_OES_shader_multisample_interpolation", Es},
    {"GL_OES_texture_buffer", Es},
    {"GL_OES_texture_cube_map_array", Es},
    {"GL_OES_texture_storage_multisample_2d_array", Es},
    {"GL_EXT_shader_integer_mix", Both},
    {"GL_EXT_shader_non_constant_global_initializers", Both},
};

constexpr Description description{.extensions = extensions};

}  // namespace mspglsl::builtins::tables::folded_into_essl
