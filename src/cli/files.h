// All that the programs ask of the operating system's files and streams.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mspglsl::cli {

enum class Stream : std::uint8_t { Output = 1, Error = 2 };

/// Nothing if the file cannot be read; errno then says why.
std::optional<std::string> try_read_file(const std::string& path);

/// Reads a file, or standard input for "-". Throws Failure.
std::string read_input(const std::string& path);

/// Like read_input, for a response or batch file: without its byte order mark, and refused unless it is text.
std::string read_argument_file(const std::string& path);

/// A regular file, also behind symbolic links, is replaced whole or not at all. Devices and pipes are written to.
/// Throws Failure.
void write_file(const std::string& path, std::string_view bytes);

bool is_same_regular_file(const std::string& first, const std::string& second);

/// False if not all of it was written; errno then says why.
bool print(Stream stream, std::string_view text);

bool is_terminal(Stream stream);

/// `what`, followed by the reason that errno gives.
std::string with_reason(const std::string& what);

}  // namespace mspglsl::cli
