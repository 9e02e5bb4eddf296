// GL_MSP_goto; see docs/goto.md. Its keyword is reserved without it, so it stands among those of the core.
#pragma once

#include "builtins/rows/notation.h"

namespace mspglsl::builtins::tables::labelled_jumps {

constexpr ExtensionRow extensions[] = {
    {"GL_MSP_goto", Both},
};

constexpr Description description{.extensions = extensions};

}  // namespace mspglsl::builtins::tables::labelled_jumps
