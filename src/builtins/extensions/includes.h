// Includes, and file names in `#line`. The preprocessor takes both without these extensions too.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::includes {

constexpr ExtensionRow extensions[] = {
    {"GL_GOOGLE_include_directive", Both, {GOOGLE_cpp_style_line_directive}},
    {"GL_GOOGLE_cpp_style_line_directive", Both},
    {"GL_ARB_shading_language_include", Desktop},
};

constexpr Description description{.extensions = extensions};

}  // namespace mspglsl::builtins::tables::includes
