// The texture functions from before `texture`, each of which names the type of its sampler. GLSL for SPIR-V has them
// only under the relaxed rules.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::old_textures {

using enum Sampling;

template <class... Flag>
constexpr Lowering typed(Flag... flags) {
    Lowering result = lowering(Family::Sample);
    result.sampling = SamplingFlags{Typed, flags...};
    return result;
}

constexpr Availability as_old(Availability availability) {
    return availability.before(420, 300).only_for_plain_glsl().or_relaxed_vulkan();
}

constexpr Availability old = as_old(always);
constexpr Availability old_desktop = as_old(desktop);
constexpr Availability volumes = as_old(desktop.or_with(OES_texture_3D));
constexpr Availability arrays = as_old(with(EXT_texture_array));
constexpr Availability arb_lod = as_old(with(ARB_shader_texture_lod));
constexpr Availability ext_lod = as_old(with(EXT_shader_texture_lod));
constexpr Availability ext_shadow = as_old(with(EXT_shadow_samplers));

constexpr const char* plain = "V4(sampler)";

// clang-format off
constexpr WrittenFunction functions[] = {
    {"texture1D",               plain, Float32, old_desktop,      typed()},
    {"texture1DProj",           plain, Float32, old_desktop,      typed(Proj)},
    {"texture1DLod",            plain, Float32, old_desktop,      typed(Lod)},
    {"texture1DProjLod",        plain, Float32, old_desktop,      typed(Proj, Lod)},
    {"texture1DGradARB",        plain, Float32, arb_lod,          typed(Grad)},
    {"texture1DProjGradARB",    plain, Float32, arb_lod,          typed(Proj, Grad)},
    {"texture2D",               plain, Float32, old,              typed()},
    {"texture2DProj",           plain, Float32, old,              typed(Proj)},
    {"texture2DLod",            plain, Float32, old,              typed(Lod)},
    {"texture2DProjLod",        plain, Float32, old,              typed(Proj, Lod)},
    {"texture2DGradARB",        plain, Float32, arb_lod,          typed(Grad)},
    {"texture2DProjGradARB",    plain, Float32, arb_lod,          typed(Proj, Grad)},
    {"texture3D",               plain, Float32, volumes,          typed()},
    {"texture3DProj",           plain, Float32, volumes,          typed(Proj)},
    {"texture3DLod",            plain, Float32, old,              typed(Lod)},
    {"texture3DProjLod",        plain, Float32, old,              typed(Proj, Lod)},
    {"texture3DGradARB",        plain, Float32, arb_lod,          typed(Grad)},
    {"texture3DProjGradARB",    plain, Float32, arb_lod,          typed(Proj, Grad)},
    {"shadow1D",                plain, Float32, old_desktop,      typed(AsGrey)},
    {"shadow1DProj",            plain, Float32, old_desktop,      typed(Proj, AsGrey)},
    {"shadow1DLod",             plain, Float32, old_desktop,      typed(Lod, AsGrey)},
    {"shadow1DProjLod",         plain, Float32, old_desktop,      typed(Proj, Lod, AsGrey)},
    {"shadow1DGradARB",         plain, Float32, arb_lod,          typed(Grad, AsGrey)},
    {"shadow1DProjGradARB",     plain, Float32, arb_lod,          typed(Proj, Grad, AsGrey)},
    {"shadow2D",                plain, Float32, old_desktop,      typed(AsGrey)},
    {"shadow2DProj",            plain, Float32, old_desktop,      typed(Proj, AsGrey)},
    {"shadow2DLod",             plain, Float32, old_desktop,      typed(Lod, AsGrey)},
    {"shadow2DProjLod",         plain, Float32, old_desktop,      typed(Proj, Lod, AsGrey)},
    {"shadow2DGradARB",         plain, Float32, arb_lod,          typed(Grad, AsGrey)},
    {"shadow2DProjGradARB",     plain, Float32, arb_lod,          typed(Proj, Grad, AsGrey)},
    {"textureCube",             plain, Float32, old,              typed()},
    {"textureCubeLod",          plain, Float32, old,              typed(Lod)},
    {"textureCubeGradARB",      plain, Float32, arb_lod,          typed(Grad)},
    {"texture2DRect",           plain, Float32, old_desktop,      typed()},
    {"texture2DRectProj",       plain, Float32, old_desktop,      typed(Proj)},
    {"texture2DRectGradARB",    plain, Float32, arb_lod,          typed(Grad)},
    {"texture2DRectProjGradARB", plain, Float32, arb_lod,          typed(Proj, Grad)},
    {"shadow2DRect",            plain, Float32, old_desktop,      typed(AsGrey)},
    {"shadow2DRectProj",        plain, Float32, old_desktop,      typed(Proj, AsGrey)},
    {"shadow2DRectGradARB",     plain, Float32, arb_lod,          typed(Grad, AsGrey)},
    {"shadow2DRectProjGradARB", plain, Float32, arb_lod,          typed(Proj, Grad, AsGrey)},
    {"texture1DArray",          plain, Float32, arrays,           typed()},
    {"texture1DArrayLod",       plain, Float32, arrays,           typed(Lod)},
    {"texture2DArray",          plain, Float32, arrays,           typed()},
    {"texture2DArrayLod",       plain, Float32, arrays,           typed(Lod)},
    {"shadow1DArray",           plain, Float32, arrays,           typed(AsGrey)},
    {"shadow1DArrayLod",        plain, Float32, arrays,           typed(Lod, AsGrey)},
    {"shadow2DArray",           plain, Float32, arrays,           typed(AsGrey)},
    {"texture2DLodEXT",         plain, Float32, ext_lod,          typed(Lod)},
    {"texture2DProjLodEXT",     plain, Float32, ext_lod,          typed(Proj, Lod)},
    {"textureCubeLodEXT",       plain, Float32, ext_lod,          typed(Lod)},
    {"texture2DGradEXT",        plain, Float32, ext_lod,          typed(Grad)},
    {"texture2DProjGradEXT",    plain, Float32, ext_lod,          typed(Proj, Grad)},
    {"textureCubeGradEXT",      plain, Float32, ext_lod,          typed(Grad)},
    {"shadow2DEXT",             plain, Float32, ext_shadow,       typed()},
    {"shadow2DProjEXT",         plain, Float32, ext_shadow,       typed(Proj)},
};
// clang-format on

constexpr Description description{.functions = functions};

}  // namespace mspglsl::builtins::tables::old_textures
