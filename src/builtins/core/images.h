// The types of textures, images and subpass inputs, and their functions. A signature here leaves out the parameters
// that follow from the image's type and the function's flags: matching/image_signatures.cpp puts those in after the
// image.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::images {

using enum Sampling;

template <class... Flag>
constexpr Lowering sample(Flag... flags) {
    Lowering result = lowering(Family::Sample);
    result.sampling = SamplingFlags{flags...};
    return result;
}

constexpr Lowering query(Family family, Op opcode) { return lowering(family, opcode).needs(CapabilityImageQuery); }

// The type of a 64-bit image has an extension of its own, so its functions need none.
constexpr Scalars integer_texels = integers32 | integers64;
constexpr Scalars any_texel = integer_texels | Float32;

constexpr Availability gather = since(400, 310).or_with(ARB_texture_gather, ARB_gpu_shader5);
constexpr Availability gather_offsets = since(400, 320).or_with(ARB_gpu_shader5, EXT_gpu_shader5, OES_gpu_shader5);
constexpr Availability query_lod = since(150, never).or_with(ARB_texture_query_lod);  // as early as glslc has it
constexpr Availability query_lod_arb = with(ARB_texture_query_lod).or_overlooked(Overlooked::Always);
constexpr Availability query_levels = since(430, never).or_with(ARB_texture_query_levels);
constexpr Availability query_samples = since(450, never).or_with(ARB_shader_texture_image_samples);
constexpr Availability storage_images = since(420, 310).or_with(ARB_shader_image_load_store);
constexpr Availability atomics = since(420, 320).or_with(ARB_shader_image_load_store, OES_shader_image_atomic);
constexpr Availability subpasses = vulkan.not_before(140, 310).in(Fragment);

constexpr const char* plain = "V4(sampler)";
constexpr const char* update_texel = "highp S(image, S, [scope, storage, semantics])";

constexpr PlainTypeRow plain_types[] = {
    {"sampler", &ast::sampler_type, vulkan.not_before(140, 310)},
    {"samplerShadow", &ast::shadow_sampler_type, vulkan.not_before(140, 310)},
};

constexpr ImageFamily image_families[] = {
    {Dim1D, false, false, true, desktop},
    {Dim1D, true, false, true, since(130, never).or_with(EXT_texture_array)},
    {Dim2D, false, false, true, always},
    {Dim2D, true, false, true, modern.or_with(EXT_texture_array)},
    {Dim2D, false, true, false, since(150, 310).or_with(ARB_texture_multisample)},
    {Dim2D, true, true, false,
     since(150, 320).or_with(ARB_texture_multisample, OES_texture_storage_multisample_2d_array)},
    {Dim3D, false, false, false, since(110, 300).or_with(OES_texture_3D)},
    {DimCube, false, false, true, always},
    {DimCube, true, false, true,
     since(400, 320).or_with(ARB_texture_cube_map_array, EXT_texture_cube_map_array, OES_texture_cube_map_array)},
    {DimRect, false, false, true, since(140, never).or_with(ARB_texture_rectangle)},
    {DimBuffer, false, false, false, since(140, 320).or_with(EXT_texture_buffer, OES_texture_buffer)},
    {DimSubpassData, false, false, false, subpasses},
    {DimSubpassData, false, true, false, subpasses},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"texture",               plain,         any_texel, modern,         sample()},
    {"textureLod",            plain,         any_texel, modern,         sample(Lod)},
    {"textureGrad",           plain,         any_texel, modern,         sample(Grad)},
    {"textureOffset",         plain,         any_texel, modern,         sample(Offset)},
    {"textureLodOffset",      plain,         any_texel, modern,         sample(Lod, Offset)},
    {"textureGradOffset",     plain,         any_texel, modern,         sample(Grad, Offset)},
    {"textureProj",           plain,         any_texel, modern,         sample(Proj)},
    {"textureProjLod",        plain,         any_texel, modern,         sample(Proj, Lod)},
    {"textureProjGrad",       plain,         any_texel, modern,         sample(Proj, Grad)},
    {"textureProjOffset",     plain,         any_texel, modern,         sample(Proj, Offset)},
    {"textureProjLodOffset",  plain,         any_texel, modern,         sample(Proj, Lod, Offset)},
    {"textureProjGradOffset", plain,         any_texel, modern,         sample(Proj, Grad, Offset)},
    {"texelFetch",            "V4(texture)", any_texel, modern,         sample(Fetch)},
    {"texelFetchOffset",      "V4(texture)", any_texel, modern,         sample(Fetch, Offset)},
    {"textureGather",         plain,         any_texel, gather,         sample(Gather)},
    {"textureGatherOffset",   plain,         any_texel, gather,         sample(Gather, Offset)},
    {"textureGatherOffsets",  plain,         any_texel, gather_offsets, sample(Gather, Offsets)},

    {"textureSize",        "highp extent(texture)", any_texel, modern,
                           query(Family::Size, OpImageQuerySize)},
    {"textureQueryLod",    "vec2(sampler)",         any_texel, query_lod,
                           query(Family::QueryLod, OpImageQueryLod)},
    {"textureQueryLOD",    "vec2(sampler)",         any_texel, query_lod_arb,
                           query(Family::QueryLod, OpImageQueryLod)},
    {"textureQueryLevels", "highp int(texture)",    any_texel, query_levels,
                           query(Family::Levels, OpImageQueryLevels)},
    {"textureSamples",     "highp int(texture)",    any_texel, query_samples,
                           query(Family::Samples, OpImageQuerySamples)},
    {"imageSamples",       "highp int(image)",      any_texel, query_samples,
                           query(Family::Samples, OpImageQuerySamples)},
    {"imageSize",          "highp extent(image)",   any_texel, storage_images.or_with(ARB_shader_image_size),
                           query(Family::Size, OpImageQuerySize)},

    {"imageLoad",   "V4(image)",       any_texel, storage_images,             lowering(Family::Texel, OpImageRead)},
    {"imageStore",  "void(image, V4)", any_texel, storage_images,             lowering(Family::Texel, OpImageWrite)},
    {"subpassLoad", "V4(subpass)",     any_texel, subpasses,
                                                                           lowering(Family::Texel, OpImageRead)},

    {"imageAtomicAdd",      update_texel, integer_texels, atomics, atomic_add},
    {"imageAtomicMin",      update_texel, integer_texels, atomics, atomic_minimum},
    {"imageAtomicMax",      update_texel, integer_texels, atomics, atomic_maximum},
    {"imageAtomicAnd",      update_texel, integer_texels, atomics, atomic(OpAtomicAnd)},
    {"imageAtomicOr",       update_texel, integer_texels, atomics, atomic(OpAtomicOr)},
    {"imageAtomicXor",      update_texel, integer_texels, atomics, atomic(OpAtomicXor)},
    {"imageAtomicExchange", update_texel, any_texel,      atomics, atomic(OpAtomicExchange)},
    {"imageAtomicCompSwap", "highp S(image, S, S, [scope, storage, semantics, storage, semantics])",
                            integer_texels, atomics, atomic(OpAtomicCompareExchange)},
};
// clang-format on

constexpr Description description{.plain_types = plain_types, .image_families = image_families, .functions = functions};

}  // namespace mspglsl::builtins::tables::images
