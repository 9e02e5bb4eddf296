// The entry points of a preprocessor. Those of glslang's reach the library through the options, so that it links
// without it.
#pragma once

#include "parser/preprocessor/preprocessor.h"

namespace mspglsl {

struct PreprocessorComponent {
    decltype(&parser::preprocess) to_tokens;
    decltype(&parser::preprocess_to_text) to_text;
};

}  // namespace mspglsl
