// Runs code on a stack as small as those of engines' job systems.
#pragma once

#include <functional>

namespace mspglsl::tests {

/// Waits for `work` on a thread with a 512 KB stack, and passes on what it throws.
void run_on_small_stack(const std::function<void()>& work);

}  // namespace mspglsl::tests
