// The names of files are UTF-8 on every system.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace mspglsl::driver {

// On Windows, throws std::filesystem::filesystem_error for a name that is not UTF-8.
inline std::filesystem::path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

// With forward slashes.
inline std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

// A stream would take the path on any system, but its locales cost every process time at start-up.
inline std::FILE* open_binary(const std::filesystem::path& path) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"rb");
#else
    return std::fopen(path.c_str(), "rb");
#endif
}

}  // namespace mspglsl::driver
