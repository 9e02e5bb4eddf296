// The vendors' functions that read many texels at once, or tell which ones a lookup would read.
#pragma once

#include "builtins/core/images.h"
#include "builtins/rows/notation.h"

namespace mspglsl::sema {
builtins::CheckHook check_decorated_textures;
builtins::CheckHook check_footprint;
}  // namespace mspglsl::sema

namespace mspglsl::spirv {
builtins::LowerHook lower_weighted;
builtins::LowerHook lower_block_match;
builtins::LowerHook lower_footprint;
}  // namespace mspglsl::spirv

namespace mspglsl::builtins::tables::image_processing {

constexpr auto CapabilityTextureSampleWeightedQCOM = static_cast<Capability>(4484);
constexpr auto CapabilityTextureBoxFilterQCOM = static_cast<Capability>(4485);
constexpr auto CapabilityTextureBlockMatchQCOM = static_cast<Capability>(4486);
constexpr auto CapabilityTextureBlockMatch2QCOM = static_cast<Capability>(4498);
constexpr auto CapabilityImageGatherLinearQCOM = static_cast<Capability>(4543);
constexpr auto CapabilityImageGatherExtendedModesQCOM = static_cast<Capability>(4544);
constexpr auto DecorationWeightTextureQCOM = static_cast<Decoration>(4487);
constexpr auto DecorationBlockMatchTextureQCOM = static_cast<Decoration>(4488);
constexpr auto DecorationBlockMatchSamplerQCOM = static_cast<Decoration>(4499);
constexpr auto OpImageSampleWeightedQCOM = static_cast<Op>(4480);
constexpr auto OpImageBoxFilterQCOM = static_cast<Op>(4481);
constexpr auto OpImageBlockMatchSSDQCOM = static_cast<Op>(4482);
constexpr auto OpImageBlockMatchSADQCOM = static_cast<Op>(4483);
constexpr auto OpImageBlockMatchWindowSSDQCOM = static_cast<Op>(4500);
constexpr auto OpImageBlockMatchWindowSADQCOM = static_cast<Op>(4501);
constexpr auto OpImageBlockMatchGatherSSDQCOM = static_cast<Op>(4502);
constexpr auto OpImageBlockMatchGatherSADQCOM = static_cast<Op>(4503);
constexpr auto OpImageGatherQCOM = static_cast<Op>(4545);

using enum Sampling;
using images::any_texel;
using images::plain;

constexpr Availability filters = with(QCOM_image_processing).from_spirv(4).or_overlooked(Overlooked::InEs);
constexpr Availability searches = with(QCOM_image_processing2).from_spirv(4);
constexpr Availability gathers = with(QCOM_image_processing3).from_spirv(4);
constexpr Availability footprints = with(NV_shader_texture_footprint);

constexpr Lowering weighted = command(OpImageSampleWeightedQCOM)
                                  .needs(CapabilityTextureSampleWeightedQCOM)
                                  .checked_by(sema::check_decorated_textures)
                                  .lowered_by(spirv::lower_weighted);
constexpr Lowering block_match(Op opcode) {
    return command(opcode)
        .needs(CapabilityTextureBlockMatchQCOM)
        .checked_by(sema::check_decorated_textures)
        .lowered_by(spirv::lower_block_match);
}
constexpr Lowering search(Op opcode) { return block_match(opcode).also_needs(CapabilityTextureBlockMatch2QCOM); }

enum GatherMode : uint8_t { Linear, Diagonal, Horizontal, Vertical };
template <class... Flag>
constexpr Lowering gather(GatherMode mode, Flag... flags) {
    Lowering result = lowering(Family::Sample, OpImageGatherQCOM).ending_with(mode);
    result.sampling = SamplingFlags{Gather, flags...};
    return result.needs(mode == Linear ? CapabilityImageGatherLinearQCOM : CapabilityImageGatherExtendedModesQCOM);
}

template <class... Flag>
constexpr Lowering footprint(Flag... flags) {
    Lowering result = command(OpImageSampleFootprintNV).needs(CapabilityImageFootprintNV);
    result.sampling = SamplingFlags{flags...};
    return result.checked_by(sema::check_footprint).lowered_by(spirv::lower_footprint);
}

constexpr MemberRow flat_footprint[] = {
    {"anchor", Uint32, 2}, {"offset", Uint32, 2}, {"mask", Uint32, 2}, {"lod", Uint32}, {"granularity", Uint32}};
constexpr MemberRow deep_footprint[] = {
    {"anchor", Uint32, 3}, {"offset", Uint32, 3}, {"mask", Uint32, 2}, {"lod", Uint32}, {"granularity", Uint32}};

constexpr ExtensionRow extensions[] = {
    {"GL_QCOM_image_processing", Both},
    {"GL_QCOM_image_processing2", Both},
    {"GL_QCOM_image_processing3", Both},
    {"GL_NV_shader_texture_footprint", Both},
};

constexpr CapabilityRow capabilities[] = {
    {CapabilityTextureSampleWeightedQCOM, {"SPV_QCOM_image_processing"}},
    {CapabilityTextureBoxFilterQCOM, {"SPV_QCOM_image_processing"}},
    {CapabilityTextureBlockMatchQCOM, {"SPV_QCOM_image_processing"}},
    {CapabilityTextureBlockMatch2QCOM, {"SPV_QCOM_image_processing2"}},
    {CapabilityImageGatherLinearQCOM, {"SPV_QCOM_image_processing3"}},
    {CapabilityImageGatherExtendedModesQCOM, {"SPV_QCOM_image_processing3"}},
    {CapabilityImageFootprintNV, {"SPV_NV_shader_image_footprint"}},
};

constexpr StructRow structs[] = {
    {"gl_TextureFootprint2DNV", flat_footprint, footprints},
    {"gl_TextureFootprint3DNV", deep_footprint, footprints},
};

constexpr WrittenFunction functions[] = {
    {"textureWeightedQCOM", "vec4(sampler2D, vec2, sampler2DArray)", fixed, filters, weighted},
    {"textureWeightedQCOM", "vec4(sampler2D, vec2, sampler1DArray)", fixed, filters, weighted},
    {"textureBoxFilterQCOM", "vec4(sampler2D, vec2, vec2)", fixed, filters,
     command(OpImageBoxFilterQCOM).needs(CapabilityTextureBoxFilterQCOM)},
    {"textureBlockMatchSADQCOM", "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)", fixed, filters,
     block_match(OpImageBlockMatchSADQCOM)},
    {"textureBlockMatchSSDQCOM", "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)", fixed, filters,
     block_match(OpImageBlockMatchSSDQCOM)},
    {"textureBlockMatchWindowSADQCOM", "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)", fixed, searches,
     search(OpImageBlockMatchWindowSADQCOM)},
    {"textureBlockMatchWindowSSDQCOM", "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)", fixed, searches,
     search(OpImageBlockMatchWindowSSDQCOM)},
    {"textureBlockMatchGatherSADQCOM", "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)", fixed, searches,
     search(OpImageBlockMatchGatherSADQCOM)},
    {"textureBlockMatchGatherSSDQCOM", "vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)", fixed, searches,
     search(OpImageBlockMatchGatherSSDQCOM)},
    {"textureGather4x1QCOM", plain, any_texel, gathers, gather(Linear)},
    {"textureGather4x1OffsetQCOM", plain, any_texel, gathers, gather(Linear, Offset)},
    {"textureGatherDQCOM", plain, any_texel, gathers, gather(Diagonal)},
    {"textureGatherDOffsetQCOM", plain, any_texel, gathers, gather(Diagonal, Offset)},
    {"textureGatherH2QCOM", plain, any_texel, gathers, gather(Horizontal)},
    {"textureGatherH2OffsetQCOM", plain, any_texel, gathers, gather(Horizontal, Offset)},
    {"textureGatherV2QCOM", plain, any_texel, gathers, gather(Vertical)},
    {"textureGatherV2OffsetQCOM", plain, any_texel, gathers, gather(Vertical, Offset)},
    {"textureFootprintNV", "bool(sampler2D, vec2, int, bool, out any, [float])", fixed, footprints, footprint()},
    {"textureFootprintClampNV", "bool(sampler2D, vec2, float, int, bool, out any, [float])", fixed, footprints,
     footprint(Clamp)},
    {"textureFootprintLodNV", "bool(sampler2D, vec2, float, int, bool, out any)", fixed, footprints, footprint(Lod)},
    {"textureFootprintNV", "bool(sampler3D, vec3, int, bool, out any, [float])", fixed, footprints, footprint()},
    {"textureFootprintClampNV", "bool(sampler3D, vec3, float, int, bool, out any, [float])", fixed, footprints,
     footprint(Clamp)},
    {"textureFootprintLodNV", "bool(sampler3D, vec3, float, int, bool, out any)", fixed, footprints, footprint(Lod)},
    {"textureFootprintGradNV", "bool(sampler2D, vec2, vec2, vec2, int, bool, out any)", fixed, footprints,
     footprint(Grad)},
    {"textureFootprintGradClampNV", "bool(sampler2D, vec2, vec2, vec2, float, int, bool, out any)", fixed, footprints,
     footprint(Grad, Clamp)},
};

constexpr Description description{
    .extensions = extensions, .capabilities = capabilities, .structs = structs, .functions = functions};

}  // namespace mspglsl::builtins::tables::image_processing
