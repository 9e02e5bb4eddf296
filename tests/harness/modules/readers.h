// The tools that users run on our modules: the current spirv-opt, and SPIRV-Cross.
#pragma once

#include <string>

#include "harness/modules/shader.h"

namespace mspglsl::tests {

/// `spirv-opt -O`. Throws Unsupported without the current tools, since older optimizers miscompile glslc's modules too.
Words optimize(const Words& module);

/// What spirv-cross prints with these flags. Throws if it fails.
std::string cross_compile(const Words& module, const std::string& flags);

}  // namespace mspglsl::tests
