#include "driver/api/c_options.h"
#include "driver/compilation/preprocessor_component.h"
#include "mspglsl/glslang.h"

void mspglsl::use_glslang_preprocessor(Options& options) {
    static constexpr PreprocessorComponent component{parser::preprocess_with_glslang,
                                                     parser::preprocess_to_text_with_glslang};
    options.preprocessor = Preprocessor::Glslang;
    options.glslang = &component;
}

void mspglsl_options_use_glslang_preprocessor(mspglsl_options* options) { mspglsl::use_glslang_preprocessor(*options); }
