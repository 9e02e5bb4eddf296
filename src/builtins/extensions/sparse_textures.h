// Texture functions that tell whether their texels are resident, and those that clamp the level of detail.
#pragma once

#include "builtins/core/images.h"
#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::sparse_textures {

using enum Sampling;
using images::any_texel;
using images::plain;
using images::sample;

constexpr Availability sparse = with(ARB_sparse_texture2);
constexpr Availability clamped = with(ARB_sparse_texture_clamp);

constexpr const char* resident = "highp int(sampler, out V4)";

constexpr ExtensionRow extensions[] = {
    {"GL_ARB_sparse_texture2", Desktop},
    {"GL_ARB_sparse_texture_clamp", Desktop},
};

// clang-format off
constexpr WrittenFunction functions[] = {
    {"sparseTextureARB",                resident, any_texel, sparse,  sample(Sparse)},
    {"sparseTextureLodARB",             resident, any_texel, sparse,  sample(Sparse, Lod)},
    {"sparseTextureGradARB",            resident, any_texel, sparse,  sample(Sparse, Grad)},
    {"sparseTextureOffsetARB",          resident, any_texel, sparse,  sample(Sparse, Offset)},
    {"sparseTextureLodOffsetARB",       resident, any_texel, sparse,  sample(Sparse, Lod, Offset)},
    {"sparseTextureGradOffsetARB",      resident, any_texel, sparse,  sample(Sparse, Grad, Offset)},
    {"sparseTextureGatherARB",          resident, any_texel, sparse,  sample(Sparse, Gather)},
    {"sparseTextureGatherOffsetARB",    resident, any_texel, sparse,  sample(Sparse, Gather, Offset)},
    {"sparseTextureGatherOffsetsARB",   resident, any_texel, sparse,  sample(Sparse, Gather, Offsets)},
    {"sparseTextureClampARB",           resident, any_texel, clamped, sample(Sparse, Clamp)},
    {"sparseTextureOffsetClampARB",     resident, any_texel, clamped, sample(Sparse, Offset, Clamp)},
    {"sparseTextureGradClampARB",       resident, any_texel, clamped, sample(Sparse, Grad, Clamp)},
    {"sparseTextureGradOffsetClampARB", resident, any_texel, clamped, sample(Sparse, Grad, Offset, Clamp)},
    {"textureClampARB",                 plain,    any_texel, clamped, sample(Clamp)},
    {"textureOffsetClampARB",           plain,    any_texel, clamped, sample(Offset, Clamp)},
    {"textureGradClampARB",             plain,    any_texel, clamped, sample(Grad, Clamp)},
    {"textureGradOffsetClampARB",       plain,    any_texel, clamped, sample(Grad, Offset, Clamp)},
    {"sparseTexelFetchARB",       "highp int(texture, out V4)", any_texel, sparse, sample(Sparse, Fetch)},
    {"sparseTexelFetchOffsetARB", "highp int(texture, out V4)", any_texel, sparse, sample(Sparse, Fetch, Offset)},
    {"sparseImageLoadARB",        "highp int(image, out V4)",   any_texel, sparse,
                                  lowering(Family::Texel, OpImageSparseRead)},
    {"sparseTexelsResidentARB",   "bool(int)", fixed, sparse.or_with(ARB_sparse_texture_clamp),
                                  command(OpImageSparseTexelsResident).needs(CapabilitySparseResidency)},
};
// clang-format on

constexpr Description description{.extensions = extensions, .functions = functions};

}  // namespace mspglsl::builtins::tables::sparse_textures
