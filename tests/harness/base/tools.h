// Which validator, peer and driver the tests use. The environment decides, so one build serves for all of them.
#pragma once

#include <memory>
#include <string>

namespace mspglsl::tests {

/// Whether this is a run under tests/with-current-tools.
bool has_current_tools();

/// The folder of the current tools' programs.
std::string current_programs();

/// The folder of the programs under test: the build's own, or those that MSPGLSL_TEST_PROGRAMS names.
std::string programs_under_test(const char* built);

/// Part of the name of the GPU that the user chose, or null for lavapipe.
const char* chosen_gpu();

/// A symbol of one of the current tools' libraries. Throws if it is missing.
void* current_symbol(const char* library, const char* name);

/// A function of a C API: the one that is linked in, or its namesake among the current tools.
template <typename Function>
Function* choose_function(Function* linked, const char* library, const char* name) {
    return has_current_tools() ? reinterpret_cast<Function*>(current_symbol(library, name)) : linked;
}

template <typename Object>
std::unique_ptr<Object, void (*)(Object*)> owning(Object* object, void (*destroy)(Object*)) {
    return {object, destroy};
}

}  // namespace mspglsl::tests
