/* glslang's preprocessor, for C and C++. A program that calls these links the component mspglsl::glslang. */
#pragma once

#include "mspglsl/c_api.h"

#ifdef __cplusplus
#include "mspglsl/compiler.h"

namespace mspglsl {

/// Sets Options::preprocessor to Preprocessor::Glslang, and supplies its code.
MSPGLSL_API void use_glslang_preprocessor(Options& options);

}  // namespace mspglsl

extern "C" {
#endif

MSPGLSL_API void mspglsl_options_use_glslang_preprocessor(mspglsl_options* options);

#ifdef __cplusplus
}
#endif
