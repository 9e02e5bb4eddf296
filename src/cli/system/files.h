// Reading files, and the standard streams.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cli/system/platform.h"

namespace mspglsl::cli {

/// The most bytes in a file that is not GLSL: arguments, limits or assembly.
inline constexpr std::size_t max_text_size = std::size_t{1} << 26;

/// Nothing if the file cannot be read; errno then says why. Of one that is too long to compile, only enough is read
/// for the compiler to refuse it.
std::optional<std::string> try_read_source(const std::string& path);

/// The same for an input, where "-" is standard input. Throws Failure.
std::string read_source(const std::string& path);

/// Like read_source, for a file that is not GLSL: without its byte order mark, and refused unless it is text.
std::string read_text(const std::string& path);

/// Every file that is read becomes an input of the run. This adds one without reading it.
void count_as_input(const std::string& path);

/// The name under which the regular file at `path` became an input of the run, if it did.
std::optional<std::string> input_at(const std::string& path);

/// False if not all of it was written; errno then says why.
bool write_all(int descriptor, std::string_view bytes);

bool print(Stream stream, std::string_view text);

/// The path itself if the working folder is unknown.
std::string absolute_path(const std::string& path);

/// `what`, followed by the reason that errno gives.
std::string with_reason(const std::string& what);

/// Runs a clean-up step without losing the reason for the failure that made it necessary.
template <typename Step>
void keeping_errno(Step step) {
    const int reason = errno;
    step();
    errno = reason;
}

}  // namespace mspglsl::cli
