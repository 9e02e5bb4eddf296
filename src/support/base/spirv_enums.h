// SPIR-V's enumerants. Those that Debian 12's SPIRV-Headers lack are stated in their file of builtins/extensions.
#pragma once

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.hpp>

namespace mspglsl {

constexpr spv::Capability no_capability = spv::CapabilityMax;

}  // namespace mspglsl
