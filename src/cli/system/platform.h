// All that differs between systems. Paths are UTF-8. A function that fails leaves the reason in errno.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mspglsl::cli {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif
inline constexpr std::string_view path_separators = is_windows ? "/\\:" : "/";

/// The descriptors of the standard streams.
enum class Stream : std::uint8_t { Input, Output, Error };

/// The same for every path that leads to one file.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;

    bool operator==(const FileIdentity&) const = default;                   // NOLINT(modernize-use-nullptr)
    std::strong_ordering operator<=>(const FileIdentity&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct FileStatus {
    FileIdentity identity;
    bool is_regular = false;
    std::uint64_t size = 0;
};

inline std::filesystem::path native_path(std::string_view path) { return std::u8string(path.begin(), path.end()); }

/// With forward slashes.
inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// Makes the streams binary and failed writes survivable, and gives the arguments after the program's name.
std::vector<std::string> begin_process(int argument_count, const char* const* arguments);
/// And whether it understands the escape sequences of colours.
bool is_terminal(Stream stream);

std::optional<FileStatus> status_of(int descriptor);
std::optional<FileStatus> status_of(const std::string& path);
/// The path without the symbolic links that it ends in, whether or not a file is there. Nothing for a stream that is
/// open already, such as "/dev/stdout".
std::optional<std::string> past_links(const std::string& path);

/// These give a descriptor, or -1.
int open_to_read(const std::string& path);
int open_to_append(const std::string& path);
/// Fails if the file exists. It gets the owner and the mode of `model`, if that is a file and the user may set them.
int create_like(const std::string& path, const std::string& model);
bool close_descriptor(int descriptor);

/// These wait for a stream that is not ready, and give the count of bytes, or -1.
std::ptrdiff_t read_some(int descriptor, std::span<char> room);
std::ptrdiff_t write_some(int descriptor, std::string_view bytes);

/// Whoever opens `path` meanwhile finds either its old contents or the new ones.
bool move_into_place(const std::string& temporary, const std::string& path);
unsigned long process_number();

}  // namespace mspglsl::cli
