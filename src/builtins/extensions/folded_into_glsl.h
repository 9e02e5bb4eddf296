// The extensions that GLSL 4.60 has taken in. Their rows stand in core/, beside the version that has them.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::folded_into_glsl {

constexpr ExtensionRow extensions[] = {
    {"GL_ARB_separate_shader_objects", Desktop},
    {"GL_ARB_shading_language_420pack", Desktop},
    {"GL_ARB_shading_language_packing", Desktop},
    {"GL_ARB_explicit_attrib_location", Desktop},
    {"GL_ARB_explicit_uniform_location", Desktop},
    {"GL_ARB_enhanced_layouts", Desktop},
    {"GL_ARB_compute_shader", Desktop},
    {"GL_ARB_tessellation_shader", Desktop},
    {"GL_ARB_gpu_shader5", Desktop},
    {"GL_ARB_gpu_shader_fp64", Desktop},
    {"GL_ARB_vertex_attrib_64bit", Desktop},
    {"GL_ARB_arrays_of_arrays", Desktop},
    {"GL_ARB_texture_cube_map_array", Desktop},
    {"GL_ARB_texture_gather", Desktop},
    {"GL_ARB_texture_multisample", Desktop},
    {"GL_ARB_texture_query_levels", Desktop},
    {"GL_ARB_texture_query_lod", Desktop},
    {"GL_ARB_texture_rectangle", Desktop},
    {"GL_ARB_viewport_array", Desktop},
    {"GL_ARB_derivative_control", Desktop},
    {"GL_ARB_sample_shading", Desktop},
    {"GL_ARB_uniform_buffer_object", Desktop},
    {"GL_ARB_shader_storage_buffer_object", Desktop},
    {"GL_ARB_shader_bit_encoding", Desktop},
    {"GL_ARB_shader_image_load_store", Desktop},
    {"GL_ARB_shader_image_size", Desktop},
    {"GL_ARB_shader_texture_image_samples", Desktop},
    {"GL_ARB_shader_atomic_counters", Desktop},
    {"GL_ARB_shader_atomic_counter_ops", Desktop},
    {"GL_ARB_shader_draw_parameters", Desktop},
    {"GL_ARB_conservative_depth", Desktop},
    {"GL_ARB_cull_distance", Desktop},
    {"GL_ARB_draw_instanced", Desktop},
    {"GL_ARB_fragment_coord_conventions", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityDrawParameters, {"SPV_KHR_shader_draw_parameters", 3}},
    {CapabilityAtomicStorageOps, {"SPV_KHR_shader_atomic_counter_ops"}},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities};

}  // namespace mspglsl::builtins::tables::folded_into_glsl
