#include "cli/system/dependencies.h"

#include <cstdlib>
#include <mutex>
#include <span>

#ifdef MSPGLSL_DEFERS_INITIALIZERS
using Initializer = void (*)();
// Weak, so that the range is empty in a program that is linked without the script.
extern "C" [[gnu::weak]] const Initializer mspglsl_deferred_begin[];
extern "C" [[gnu::weak]] const Initializer mspglsl_deferred_end[];
#endif

namespace mspglsl::cli {

void initialize_dependencies() {
#ifdef MSPGLSL_DEFERS_INITIALIZERS
    static std::once_flag once;
    std::call_once(once, [] {
        for (const Initializer run : std::span(mspglsl_deferred_begin, mspglsl_deferred_end)) run();
    });
#endif
}

void end_process(int exit_status) {
#ifdef MSPGLSL_DEFERS_INITIALIZERS
    std::_Exit(exit_status);
#else
    std::exit(exit_status);  // NOLINT(concurrency-mt-unsafe): all other threads have ended
#endif
}

}  // namespace mspglsl::cli
