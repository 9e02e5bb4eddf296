// Every extension that the compiler supports, each named once.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace mspglsl::ast {

// X(name without its "GL_", the profiles that predefine its macro)
#define MSPGLSL_EXTENSIONS(X)                             \
    X(GOOGLE_include_directive, Both)                     \
    X(GOOGLE_cpp_style_line_directive, Both)              \
    X(ARB_shading_language_include, Desktop)              \
    X(ARB_separate_shader_objects, Desktop)               \
    X(ARB_shading_language_420pack, Desktop)              \
    X(ARB_shading_language_packing, Desktop)              \
    X(ARB_explicit_attrib_location, Desktop)              \
    X(ARB_explicit_uniform_location, Desktop)             \
    X(ARB_enhanced_layouts, Desktop)                      \
    X(ARB_compute_shader, Desktop)                        \
    X(ARB_tessellation_shader, Desktop)                   \
    X(ARB_gpu_shader5, Desktop)                           \
    X(ARB_gpu_shader_fp64, Desktop)                       \
    X(ARB_vertex_attrib_64bit, Desktop)                   \
    X(ARB_arrays_of_arrays, Desktop)                      \
    X(ARB_texture_cube_map_array, Desktop)                \
    X(ARB_texture_gather, Desktop)                        \
    X(ARB_texture_multisample, Desktop)                   \
    X(ARB_texture_query_levels, Desktop)                  \
    X(ARB_texture_query_lod, Desktop)                     \
    X(ARB_texture_rectangle, Desktop)                     \
    X(ARB_viewport_array, Desktop)                        \
    X(ARB_derivative_control, Desktop)                    \
    X(ARB_sample_shading, Desktop)                        \
    X(ARB_uniform_buffer_object, Desktop)                 \
    X(ARB_shader_storage_buffer_object, Desktop)          \
    X(ARB_shader_bit_encoding, Desktop)                   \
    X(ARB_shader_image_load_store, Desktop)               \
    X(ARB_shader_image_size, Desktop)                     \
    X(ARB_shader_texture_image_samples, Desktop)          \
    X(ARB_shader_atomic_counters, Desktop)                \
    X(ARB_shader_atomic_counter_ops, Desktop)             \
    X(ARB_shader_draw_parameters, Desktop)                \
    X(ARB_shader_group_vote, Desktop)                     \
    X(ARB_conservative_depth, Desktop)                    \
    X(ARB_cull_distance, Desktop)                         \
    X(ARB_draw_instanced, Desktop)                        \
    X(ARB_fragment_coord_conventions, Desktop)            \
    X(EXT_shader_io_blocks, Es)                           \
    X(EXT_geometry_shader, Es)                            \
    X(EXT_geometry_point_size, Es)                        \
    X(EXT_tessellation_shader, Es)                        \
    X(EXT_tessellation_point_size, Es)                    \
    X(EXT_gpu_shader5, Es)                                \
    X(EXT_texture_buffer, Es)                             \
    X(EXT_texture_cube_map_array, Es)                     \
    X(EXT_clip_cull_distance, Es)                         \
    X(EXT_shader_implicit_conversions, Es)                \
    X(OES_shader_io_blocks, Es)                           \
    X(OES_geometry_shader, Es)                            \
    X(OES_geometry_point_size, Es)                        \
    X(OES_tessellation_shader, Es)                        \
    X(OES_tessellation_point_size, Es)                    \
    X(OES_gpu_shader5, Es)                                \
    X(OES_sample_variables, Es)                           \
    X(OES_shader_image_atomic, Es)                        \
    X(OES_shader_multisample_interpolation, Es)           \
    X(OES_texture_buffer, Es)                             \
    X(OES_texture_cube_map_array, Es)                     \
    X(OES_texture_storage_multisample_2d_array, Es)       \
    X(KHR_blend_equation_advanced, Es)                    \
    X(EXT_shader_integer_mix, Both)                       \
    X(EXT_shader_non_constant_global_initializers, Both)  \
    X(EXT_shader_explicit_arithmetic_types, Both)         \
    X(EXT_shader_explicit_arithmetic_types_int8, Both)    \
    X(EXT_shader_explicit_arithmetic_types_int16, Both)   \
    X(EXT_shader_explicit_arithmetic_types_int32, Both)   \
    X(EXT_shader_explicit_arithmetic_types_int64, Both)   \
    X(EXT_shader_explicit_arithmetic_types_float16, Both) \
    X(EXT_shader_explicit_arithmetic_types_float32, Both) \
    X(EXT_shader_explicit_arithmetic_types_float64, Both) \
    X(EXT_shader_16bit_storage, Both)                     \
    X(EXT_shader_8bit_storage, Both)                      \
    X(ARB_gpu_shader_int64, Desktop)                      \
    X(AMD_gpu_shader_half_float, Desktop)                 \
    X(AMD_gpu_shader_int16, Desktop)                      \
    X(ARB_shader_ballot, Desktop)                         \
    X(KHR_shader_subgroup_basic, Both)                    \
    X(KHR_shader_subgroup_vote, Both)                     \
    X(KHR_shader_subgroup_arithmetic, Both)               \
    X(KHR_shader_subgroup_ballot, Both)                   \
    X(KHR_shader_subgroup_shuffle, Both)                  \
    X(KHR_shader_subgroup_shuffle_relative, Both)         \
    X(KHR_shader_subgroup_clustered, Both)                \
    X(KHR_shader_subgroup_quad, Both)                     \
    X(KHR_shader_subgroup_rotate, Both)                   \
    X(EXT_shader_subgroup_extended_types_int8, Both)      \
    X(EXT_shader_subgroup_extended_types_int16, Both)     \
    X(EXT_shader_subgroup_extended_types_int64, Both)     \
    X(EXT_shader_subgroup_extended_types_float16, Both)   \
    X(EXT_shader_atomic_int64, Both)                      \
    X(KHR_memory_scope_semantics, Both)                   \
    X(EXT_shader_atomic_float, Both)                      \
    X(EXT_shader_atomic_float2, Both)                     \
    X(EXT_shader_image_int64, Both)                       \
    X(EXT_buffer_reference, Both)                         \
    X(EXT_buffer_reference2, Both)                        \
    X(EXT_buffer_reference_uvec2, Both)                   \
    X(EXT_scalar_block_layout, Both)                      \
    X(EXT_shared_memory_block, Both)                      \
    X(EXT_null_initializer, Both)                         \
    X(EXT_nonuniform_qualifier, Both)                     \
    X(EXT_samplerless_texture_functions, Both)            \
    X(EXT_shader_image_load_formatted, Both)              \
    X(EXT_texture_shadow_lod, Both)                       \
    X(ARB_sparse_texture2, Desktop)                       \
    X(ARB_sparse_texture_clamp, Desktop)                  \
    X(EXT_ray_tracing, Desktop)                           \
    X(EXT_ray_query, Desktop)                             \
    X(EXT_ray_flags_primitive_culling, Desktop)           \
    X(EXT_ray_cull_mask, Desktop)                         \
    X(EXT_ray_tracing_position_fetch, Desktop)            \
    X(EXT_mesh_shader, Both)                              \
    X(KHR_cooperative_matrix, Both)                       \
    X(EXT_integer_dot_product, Both)                      \
    X(EXT_control_flow_attributes, Both)                  \
    X(EXT_control_flow_attributes2, Both)                 \
    X(EXT_demote_to_helper_invocation, Both)              \
    X(EXT_terminate_invocation, Both)                     \
    X(EXT_maximal_reconvergence, Both)                    \
    X(EXT_subgroup_uniform_control_flow, Both)            \
    X(EXT_shader_quad_control, Both)                      \
    X(EXT_expect_assume, Both)                            \
    X(EXT_debug_printf, Both)                             \
    X(EXT_spirv_intrinsics, Both)                         \
    X(EXT_multiview, Both)                                \
    X(OVR_multiview, Both)                                \
    X(OVR_multiview2, Both)                               \
    X(EXT_device_group, Both)                             \
    X(EXT_fragment_shading_rate, Both)                    \
    X(EXT_fragment_shader_barycentric, Both)              \
    X(EXT_fragment_invocation_density, Both)              \
    X(EXT_post_depth_coverage, Both)                      \
    X(EXT_shader_realtime_clock, Both)                    \
    X(KHR_compute_shader_derivatives, Both)               \
    X(ARB_shader_viewport_layer_array, Desktop)           \
    X(ARB_fragment_shader_interlock, Desktop)             \
    X(ARB_shader_stencil_export, Desktop)                 \
    X(ARB_post_depth_coverage, Desktop)                   \
    X(ARB_shader_clock, Desktop)                          \
    X(AMD_shader_trinary_minmax, Desktop)                 \
    X(MSP_goto, Both)

enum class Extension : uint8_t {
#define MSPGLSL_ENUMERATOR(name, profiles) name,
    MSPGLSL_EXTENSIONS(MSPGLSL_ENUMERATOR)
#undef MSPGLSL_ENUMERATOR
        Count
};

constexpr size_t extension_count = static_cast<size_t>(Extension::Count);

class Extensions {
public:
    constexpr Extensions() = default;
    constexpr Extensions(std::initializer_list<Extension> extensions) {
        for (const Extension extension : extensions) add(extension);
    }

    [[nodiscard]] constexpr bool has(Extension extension) const {
        return (words_[word_of(extension)] & bit_of(extension)) != 0;
    }
    [[nodiscard]] constexpr bool has_any(const Extensions& other) const {
        uint64_t common = 0;
        for (size_t word = 0; word < words_.size(); ++word) common |= words_[word] & other.words_[word];
        return common != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return !has_any(*this); }

    template <class Visit>
    void for_each(Visit visit) const {
        for (size_t word = 0; word < words_.size(); ++word) {
            for (uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(static_cast<Extension>(word * 64 + static_cast<size_t>(std::countr_zero(bits))));
            }
        }
    }

    constexpr void add(Extension extension) { words_[word_of(extension)] |= bit_of(extension); }
    constexpr void remove(Extension extension) { words_[word_of(extension)] &= ~bit_of(extension); }
    constexpr Extensions operator|(Extensions other) const {
        for (size_t word = 0; word < words_.size(); ++word) other.words_[word] |= words_[word];
        return other;
    }

private:
    static constexpr size_t word_of(Extension extension) { return static_cast<size_t>(extension) / 64; }
    static constexpr uint64_t bit_of(Extension extension) { return uint64_t{1} << static_cast<size_t>(extension) % 64; }

    std::array<uint64_t, (extension_count + 63) / 64> words_{};
};

}  // namespace mspglsl::ast
