// What a `shaderc_compile_options_t` points to.
#pragma once

#include "compat/abi.h"
#include "mspglsl/compiler.h"

namespace mspglsl::compat {

struct Settings {
    Options options;
    IncludeCallbacks includes;
    Language language = Language::Glsl;
    Api api = Api::Vulkan;
};

}  // namespace mspglsl::compat
