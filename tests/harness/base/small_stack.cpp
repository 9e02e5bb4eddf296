#include "harness/base/small_stack.h"

#include <pthread.h>

#include <future>
#include <system_error>

namespace mspglsl::tests {

void run_on_small_stack(const std::function<void()>& work) {
    using Task = std::packaged_task<void()>;
    Task task(work);
    std::future<void> outcome = task.get_future();
    const auto run = [](void* argument) -> void* {
        (*static_cast<Task*>(argument))();
        return nullptr;
    };

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
#ifdef MSPGLSL_SANITIZE
    // AddressSanitizer pads every local, so frames are several times their size.
    pthread_attr_setstacksize(&attributes, size_t{4096} * 1024);
#else
    pthread_attr_setstacksize(&attributes, size_t{512} * 1024);
#endif
    pthread_t thread{};
    const int problem = pthread_create(&thread, &attributes, run, &task);
    pthread_attr_destroy(&attributes);
    if (problem != 0) throw std::system_error(problem, std::generic_category(), "cannot start a thread");
    pthread_join(thread, nullptr);
    outcome.get();
}

}  // namespace mspglsl::tests
