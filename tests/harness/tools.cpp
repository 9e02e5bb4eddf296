#include "harness/tools.h"

#include <dlfcn.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace mspglsl::tests {
namespace {

const char* tools_folder() { return std::getenv("MSPGLSL_TEST_TOOLS"); }

}  // namespace

bool has_current_tools() { return tools_folder() != nullptr; }

const char* chosen_gpu() { return std::getenv("MSPGLSL_TEST_GPU"); }

void* current_symbol(const char* library, const char* name) {
    void* handle = dlopen((std::string(tools_folder()) + "/" + library).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* symbol = handle == nullptr ? nullptr : dlsym(handle, name);
    if (symbol == nullptr) throw std::runtime_error(dlerror());
    return symbol;
}

}  // namespace mspglsl::tests
