// The blend equations that a fragment shader of ESSL declares itself fit for.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::advanced_blending {

// SPIR-V has no mode for these: the pipeline chooses the equation.
constexpr LayoutRow blend_support(std::string_view name) {
    return mode(name, since(never, 320).or_with(KHR_blend_equation_advanced).in(Fragment), ModeSite::Out,
                ExecutionModeMax);
}

constexpr ExtensionRow extensions[] = {
    {"GL_KHR_blend_equation_advanced", Es},
};

constexpr LayoutRow layouts[] = {
    blend_support("blend_support_multiply"),       blend_support("blend_support_screen"),
    blend_support("blend_support_overlay"),        blend_support("blend_support_darken"),
    blend_support("blend_support_lighten"),        blend_support("blend_support_colordodge"),
    blend_support("blend_support_colorburn"),      blend_support("blend_support_hardlight"),
    blend_support("blend_support_softlight"),      blend_support("blend_support_difference"),
    blend_support("blend_support_exclusion"),      blend_support("blend_support_hsl_hue"),
    blend_support("blend_support_hsl_saturation"), blend_support("blend_support_hsl_color"),
    blend_support("blend_support_hsl_luminosity"), blend_support("blend_support_all_equations"),
};

constexpr Description description{.extensions = extensions, .layouts = layouts};

}  // namespace mspglsl::builtins::tables::advanced_blending
