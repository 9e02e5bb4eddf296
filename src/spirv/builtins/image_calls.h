// Lowers the texture and image functions. The image is loaded last, because it must be used in the block that loads it.
#pragma once

#include "spirv/builtins/builtin_arguments.h"

namespace mspglsl::spirv {

// Samples, fetches or gathers.
Id emit_sampling(const BuiltinTools& tools, const BuiltinArguments& arguments);
Id emit_image_query(const BuiltinTools& tools, const BuiltinArguments& arguments);
// Loads or stores a texel of a storage image or subpass input.
Id emit_texel_access(const BuiltinTools& tools, const BuiltinArguments& arguments);
// Reads the fragment mask of a multisampled image, or one of the fragments that it names.
Id emit_fragment_fetch(const BuiltinTools& tools, const BuiltinArguments& arguments);

// For an atomic.
Id emit_texel_pointer(const BuiltinTools& tools, const BuiltinArguments& arguments);

}  // namespace mspglsl::spirv
