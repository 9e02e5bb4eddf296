#include "harness/base/tools.h"

#include <dlfcn.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace mspglsl::tests {
namespace {

const char* tools_folder() { return std::getenv("MSPGLSL_TEST_TOOLS"); }  // NOLINT(concurrency-mt-unsafe)

}  // namespace

bool has_current_tools() { return tools_folder() != nullptr; }

std::string current_programs() { return std::string(tools_folder()) + "/../bin"; }

std::string programs_under_test(const char* built) {
    const char* chosen = std::getenv("MSPGLSL_TEST_PROGRAMS");
    return chosen != nullptr ? chosen : built;
}

const char* chosen_gpu() { return std::getenv("MSPGLSL_TEST_GPU"); }  // NOLINT(concurrency-mt-unsafe)

void* current_symbol(const char* library, const char* name) {
    void* handle = dlopen((std::string(tools_folder()) + "/" + library).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* symbol = handle == nullptr ? nullptr : dlsym(handle, name);
    if (symbol == nullptr) throw std::runtime_error(dlerror());  // NOLINT(concurrency-mt-unsafe)
    return symbol;
}

}  // namespace mspglsl::tests

#ifdef MSPGLSL_SANITIZE
// NOLINTNEXTLINE(readability-identifier-naming): LeakSanitizer's name
extern "C" const char* __lsan_default_suppressions() { return "leak:libvulkan_lvp"; }
#endif
