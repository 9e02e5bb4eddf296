// glslang and SPIRV-Tools bring some 150 static initializers, which cost a tenth of a whole small compile.
// A static link keeps them from running before main (cmake/deferred_initializers.ld).
#pragma once

namespace mspglsl::cli {

/// Must come before any use of glslang or SPIRV-Tools. Any thread may call it, any number of times.
void initialize_dependencies();

/// A static program leaves out the static destructors too: they would only bring in pages of code.
[[noreturn]] void end_process(int exit_status);

}  // namespace mspglsl::cli
