// The texture, image and subpass functions. A signature here leaves out the parameters that follow from the image's
// type and the function's flags: image_signatures.cpp puts those in after the image.
#include "builtins/function_tables.h"

namespace mspglsl::builtins {
namespace {

using namespace tables;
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
constexpr Scalars texels = integer_texels | Float32;

constexpr Availability gather = since(400, 310).or_with(ARB_texture_gather, ARB_gpu_shader5);
constexpr Availability gather_offsets = since(400, 320).or_with(ARB_gpu_shader5, EXT_gpu_shader5, OES_gpu_shader5);
constexpr Availability query_lod = since(150, never).or_with(ARB_texture_query_lod);  // as early as glslc has it
constexpr Availability query_levels = since(430, never).or_with(ARB_texture_query_levels);
constexpr Availability query_samples = since(450, never).or_with(ARB_shader_texture_image_samples);
constexpr Availability images = since(420, 310).or_with(ARB_shader_image_load_store);
constexpr Availability atomics = since(420, 320).or_with(ARB_shader_image_load_store, OES_shader_image_atomic);
constexpr Availability scoped = with(KHR_memory_scope_semantics);
constexpr Availability sparse = with(ARB_sparse_texture2);
constexpr Availability clamped = with(ARB_sparse_texture_clamp);

constexpr Signature plain = "V4(sampler)";
constexpr Signature resident = "highp int(sampler, out V4)";
constexpr Signature update = "highp S(image, S, [scope, storage, semantics])";

// clang-format off
constexpr FunctionRow rows[] = {
    {"texture",               plain,         texels, always,         sample()},
    {"textureLod",            plain,         texels, always,         sample(Lod)},
    {"textureGrad",           plain,         texels, always,         sample(Grad)},
    {"textureOffset",         plain,         texels, always,         sample(Offset)},
    {"textureLodOffset",      plain,         texels, always,         sample(Lod, Offset)},
    {"textureGradOffset",     plain,         texels, always,         sample(Grad, Offset)},
    {"textureProj",           plain,         texels, always,         sample(Proj)},
    {"textureProjLod",        plain,         texels, always,         sample(Proj, Lod)},
    {"textureProjGrad",       plain,         texels, always,         sample(Proj, Grad)},
    {"textureProjOffset",     plain,         texels, always,         sample(Proj, Offset)},
    {"textureProjLodOffset",  plain,         texels, always,         sample(Proj, Lod, Offset)},
    {"textureProjGradOffset", plain,         texels, always,         sample(Proj, Grad, Offset)},
    {"texelFetch",            "V4(texture)", texels, always,         sample(Fetch)},
    {"texelFetchOffset",      "V4(texture)", texels, always,         sample(Fetch, Offset)},
    {"textureGather",         plain,         texels, gather,         sample(Gather)},
    {"textureGatherOffset",   plain,         texels, gather,         sample(Gather, Offset)},
    {"textureGatherOffsets",  plain,         texels, gather_offsets, sample(Gather, Offsets)},

    {"textureSize",        "highp extent(texture)", texels, always,        query(Family::Size, OpImageQuerySize)},
    {"textureQueryLod",    "vec2(sampler)",         texels, query_lod,     query(Family::QueryLod, OpImageQueryLod)},
    {"textureQueryLOD",    "vec2(sampler)",         texels, with(ARB_texture_query_lod),
                                                                           query(Family::QueryLod, OpImageQueryLod)},
    {"textureQueryLevels", "highp int(texture)",    texels, query_levels,  query(Family::Levels, OpImageQueryLevels)},
    {"textureSamples",     "highp int(texture)",    texels, query_samples, query(Family::Samples, OpImageQuerySamples)},
    {"imageSamples",       "highp int(image)",      texels, query_samples, query(Family::Samples, OpImageQuerySamples)},
    {"imageSize",          "highp extent(image)",   texels, images.or_with(ARB_shader_image_size),
                                                                           query(Family::Size, OpImageQuerySize)},

    {"imageLoad",   "V4(image)",       texels, images,                     lowering(Family::Texel, OpImageRead)},
    {"imageStore",  "void(image, V4)", texels, images,                     lowering(Family::Texel, OpImageWrite)},
    {"subpassLoad", "V4(subpass)",     texels, always.in(Stage::Fragment).only_for(ast::Api::Vulkan),
                                                                           lowering(Family::Texel, OpImageRead)},

    {"imageAtomicAdd",      update, integer_texels, atomics,                        atomic_add},
    {"imageAtomicAdd",      update, Float32,        with(EXT_shader_atomic_float),  atomic_add},
    {"imageAtomicMin",      update, integer_texels, atomics,                        atomic_minimum},
    {"imageAtomicMin",      update, Float32,        with(EXT_shader_atomic_float2), atomic_minimum},
    {"imageAtomicMax",      update, integer_texels, atomics,                        atomic_maximum},
    {"imageAtomicMax",      update, Float32,        with(EXT_shader_atomic_float2), atomic_maximum},
    {"imageAtomicAnd",      update, integer_texels, atomics,                        atomic(OpAtomicAnd)},
    {"imageAtomicOr",       update, integer_texels, atomics,                        atomic(OpAtomicOr)},
    {"imageAtomicXor",      update, integer_texels, atomics,                        atomic(OpAtomicXor)},
    {"imageAtomicExchange", update, texels,         atomics,                        atomic(OpAtomicExchange)},
    {"imageAtomicCompSwap", "highp S(image, S, S, [scope, storage, semantics, storage, semantics])",
                            integer_texels, atomics, atomic(OpAtomicCompareExchange)},
    {"imageAtomicLoad",     "highp S(image, scope, storage, semantics)", texels, scoped, atomic(OpAtomicLoad)},
    {"imageAtomicStore",    "void(image, S, scope, storage, semantics)", texels, scoped, atomic(OpAtomicStore)},

    {"sparseTextureARB",                resident, texels, sparse,  sample(Sparse)},
    {"sparseTextureLodARB",             resident, texels, sparse,  sample(Sparse, Lod)},
    {"sparseTextureGradARB",            resident, texels, sparse,  sample(Sparse, Grad)},
    {"sparseTextureOffsetARB",          resident, texels, sparse,  sample(Sparse, Offset)},
    {"sparseTextureLodOffsetARB",       resident, texels, sparse,  sample(Sparse, Lod, Offset)},
    {"sparseTextureGradOffsetARB",      resident, texels, sparse,  sample(Sparse, Grad, Offset)},
    {"sparseTextureGatherARB",          resident, texels, sparse,  sample(Sparse, Gather)},
    {"sparseTextureGatherOffsetARB",    resident, texels, sparse,  sample(Sparse, Gather, Offset)},
    {"sparseTextureGatherOffsetsARB",   resident, texels, sparse,  sample(Sparse, Gather, Offsets)},
    {"sparseTextureClampARB",           resident, texels, clamped, sample(Sparse, Clamp)},
    {"sparseTextureOffsetClampARB",     resident, texels, clamped, sample(Sparse, Offset, Clamp)},
    {"sparseTextureGradClampARB",       resident, texels, clamped, sample(Sparse, Grad, Clamp)},
    {"sparseTextureGradOffsetClampARB", resident, texels, clamped, sample(Sparse, Grad, Offset, Clamp)},
    {"textureClampARB",                 plain,    texels, clamped, sample(Clamp)},
    {"textureOffsetClampARB",           plain,    texels, clamped, sample(Offset, Clamp)},
    {"textureGradClampARB",             plain,    texels, clamped, sample(Grad, Clamp)},
    {"textureGradOffsetClampARB",       plain,    texels, clamped, sample(Grad, Offset, Clamp)},
    {"sparseTexelFetchARB",       "highp int(texture, out V4)", texels, sparse, sample(Sparse, Fetch)},
    {"sparseTexelFetchOffsetARB", "highp int(texture, out V4)", texels, sparse, sample(Sparse, Fetch, Offset)},
    {"sparseImageLoadARB",        "highp int(image, out V4)",   texels, sparse,
                                  lowering(Family::Texel, OpImageSparseRead)},
    {"sparseTexelsResidentARB",   "bool(int)", fixed, sparse.or_with(ARB_sparse_texture_clamp),
                                  command(OpImageSparseTexelsResident).needs(CapabilitySparseResidency)},
};
// clang-format on

constexpr auto by_name = index_rows(rows);

}  // namespace

std::span<const FunctionRow> find_image_functions(const Spelling& name) { return by_name.find(name); }

std::span<const FunctionRow> image_functions() { return rows; }

}  // namespace mspglsl::builtins
