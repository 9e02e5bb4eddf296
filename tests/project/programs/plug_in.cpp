// An engine's plug-in that has both compilers.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include "mspglsl/compiler.h"

extern "C" int count_working_compilers(const char* text) {
    glslang::InitializeProcess();
    glslang::TShader shader(EShLangCompute);
    shader.setStrings(&text, 1);
    const bool theirs = shader.parse(GetDefaultResources(), 450, false, EShMsgDefault);
    const bool ours = mspglsl::Compiler().compile({"a.comp", text}).success;
    return (theirs ? 1 : 0) + (ours ? 1 : 0);
}
