// The names that glslang gives to functions, by which other code finds them in a module.
#pragma once

#include <string>

#include "ast/tree/shader.h"

namespace mspglsl::spirv {

// `float f(vec3 a, uint b[2])` is "f(vf3;u1[2];".
std::string mangled_name(const NameTable& names, const ast::Function& function);

}  // namespace mspglsl::spirv
