// Fewer restrictions on the texture and image functions of the core. Sema asks for each where it checks that rule.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::textures {

constexpr ExtensionRow extensions[] = {
    {"GL_EXT_samplerless_texture_functions", Both},
    {"GL_EXT_shader_image_load_formatted", Both},
    {"GL_EXT_texture_shadow_lod", Both},
    {"GL_EXT_texture_offset_non_const", Both},
    {"GL_EXT_optional_input_attachment_index", Both},
};

constexpr Description description{.extensions = extensions};

}  // namespace mspglsl::builtins::tables::textures
