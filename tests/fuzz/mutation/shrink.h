// Cuts a finding down to what shows it.
#pragma once

#include <functional>

#include "fuzz/mutation/input.h"

namespace mspglsl::tests::fuzz {

using InputTest = std::function<bool(const Input&)>;

/// Drops flags, statements and short runs of tokens for as long as the input passes the test.
Input shrink(Input input, const InputTest& passes);

}  // namespace mspglsl::tests::fuzz
