// AMD's additions to images: a level for gathers, loads and stores, and the fragments of a multisampled image.
#pragma once

#include "builtins/core/images.h"
#include "builtins/extensions/sparse_textures.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::images_amd {

using enum Sampling;
using images::any_texel;
using images::plain;
using sparse_textures::resident;

constexpr Availability gathers = with(AMD_texture_gather_bias_lod);
constexpr Availability levels = with(AMD_shader_image_load_store_lod);
constexpr Availability masks = with(AMD_shader_fragment_mask);

template <class... Flag>
constexpr Lowering gather(Flag... flags) {
    return images::sample(Gather, flags...).needs(CapabilityImageGatherBiasLodAMD);
}
constexpr Lowering at_level(Op opcode) {
    Lowering result = lowering(Family::Texel, opcode).needs(CapabilityImageReadWriteLodAMD);
    result.sampling = Lod;
    return result;
}
constexpr Lowering fragment(Op opcode) { return lowering(Family::Fragment, opcode).needs(CapabilityFragmentMaskAMD); }

constexpr ExtensionRow extensions[] = {
    {"GL_AMD_texture_gather_bias_lod", Desktop},
    {"GL_AMD_shader_image_load_store_lod", Desktop},
    {"GL_AMD_shader_fragment_mask", Desktop},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityImageGatherBiasLodAMD, {"SPV_AMD_texture_gather_bias_lod"}},
    {CapabilityImageReadWriteLodAMD, {"SPV_AMD_shader_image_load_store_lod"}},
    {CapabilityFragmentMaskAMD, {"SPV_AMD_shader_fragment_mask"}},
};

constexpr WrittenFunction functions[] = {
    {"textureGather", plain, any_texel, gathers, gather(Bias)},
    {"textureGatherOffset", plain, any_texel, gathers, gather(Bias, Offset)},
    {"textureGatherOffsets", plain, any_texel, gathers, gather(Bias, Offsets)},
    {"textureGatherLodAMD", plain, any_texel, gathers, gather(Lod)},
    {"textureGatherLodOffsetAMD", plain, any_texel, gathers, gather(Lod, Offset)},
    {"textureGatherLodOffsetsAMD", plain, any_texel, gathers, gather(Lod, Offsets)},
    {"sparseTextureGatherARB", resident, any_texel, gathers, gather(Sparse, Bias)},
    {"sparseTextureGatherOffsetARB", resident, any_texel, gathers, gather(Sparse, Bias, Offset)},
    {"sparseTextureGatherOffsetsARB", resident, any_texel, gathers, gather(Sparse, Bias, Offsets)},
    {"sparseTextureGatherLodAMD", resident, any_texel, gathers, gather(Sparse, Lod)},
    {"sparseTextureGatherLodOffsetAMD", resident, any_texel, gathers, gather(Sparse, Lod, Offset)},
    {"sparseTextureGatherLodOffsetsAMD", resident, any_texel, gathers, gather(Sparse, Lod, Offsets)},
    {"imageLoadLodAMD", "V4(image)", any_texel, levels, at_level(OpImageRead)},
    {"imageStoreLodAMD", "void(image, V4)", any_texel, levels, at_level(OpImageWrite)},
    {"sparseImageLoadLodAMD", "highp int(image, out V4)", any_texel, levels, at_level(OpImageSparseRead)},
    {"fragmentMaskFetchAMD", "uint(sampler)", any_texel, masks, fragment(OpFragmentMaskFetchAMD)},
    {"fragmentFetchAMD", "V4(sampler, uint)", any_texel, masks, fragment(OpFragmentFetchAMD)},
    {"fragmentMaskFetchAMD", "uint(subpass)", any_texel, masks, fragment(OpFragmentMaskFetchAMD)},
    {"fragmentFetchAMD", "V4(subpass, uint)", any_texel, masks, fragment(OpFragmentFetchAMD)},
};

constexpr Description description{.extensions = extensions, .capabilities = capabilities, .functions = functions};

}  // namespace mspglsl::builtins::tables::images_amd
