// Compiles, validates and runs the cases of shader files, in each variant.
#pragma once

#include "harness/base/report.h"
#include "harness/cases/shader_case.h"
#include "harness/modules/shader.h"

namespace mspglsl::tests {

/// The case's stages as compile jobs, with its flags.
std::vector<Shader> shaders_of(const ShaderCase& test);

/// Throws if the case fails. Of the peer it asks no diagnostics, only that it accepts and refuses the same cases.
void run_case(const ShaderCase& test, CompileFunction compile = compile_with_mspglsl);

}  // namespace mspglsl::tests
