// The fixes that messages suggest, for the programs that apply them.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "mspglsl/compiler.h"

namespace mspglsl::cli {

/// The `#extension` or `precision` line that the message says to add.
std::optional<std::string> suggested_line(const Diagnostic& diagnostic);

/// The name in "did you mean 'name'?".
std::optional<std::string> suggested_spelling(const Diagnostic& diagnostic);

/// The type in "write 'type(...)' to convert it".
std::optional<std::string> suggested_conversion(const Diagnostic& diagnostic);

/// Compiles as if the source had the lines that its errors ask for, and makes warnings of those errors.
Result with_omissions_supplied(const std::function<Result(const Options&)>& compile, Options options);

}  // namespace mspglsl::cli
