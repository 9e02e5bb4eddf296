#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
// It needs windows.h.
#include <shellapi.h>

#include <cerrno>

#include "cli/system/platform.h"

namespace mspglsl::cli {
namespace {

// The C runtime counts bytes in an int.
constexpr std::size_t largest_transfer = 1 << 30;

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// Bytes that are not UTF-8 become U+FFFD.
std::wstring wide(std::string_view text) {
    std::wstring result(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
    return result;
}

std::string narrow(std::wstring_view text) {
    std::string result(3 * text.size(), '\0');
    result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                                      static_cast<int>(result.size()), nullptr, nullptr));
    return result;
}

/// Opens a file or a folder only to ask about it.
template <class Question>
auto ask_about(const std::string& path, Question question) -> decltype(question(nullptr)) {
    const HANDLE handle = CreateFileW(wide(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    errno = ENOENT;
    if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
    const auto answer = question(handle);
    CloseHandle(handle);
    return answer;
}

std::optional<FileStatus> status_of_handle(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &facts) == 0) return FileStatus{};
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
    return FileStatus{{facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow)},
                      (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
                      joined(facts.nFileSizeHigh, facts.nFileSizeLow)};
}

int open_with(const std::string& path, int flags) {
    const int descriptor = _wopen(wide(path).c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    // The C runtime calls a folder a lack of permission.
    if (descriptor < 0 && errno == EACCES) {
        std::error_code ignored;
        errno = std::filesystem::is_directory(native_path(path), ignored) ? EISDIR : EACCES;
    }
    return descriptor;
}

}  // namespace

// The arguments of `main` are in the code page of the system, which lacks most letters.
std::vector<std::string> begin_process(int /*argument_count*/, const char* const* /*arguments*/) {
    for (const Stream stream : {Stream::Input, Stream::Output, Stream::Error})
        _setmode(static_cast<int>(stream), _O_BINARY);
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(narrow(words[index]));
    LocalFree(words);
    return arguments;
}

bool is_terminal(Stream stream) {
    const HANDLE console = handle_of(static_cast<int>(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<FileStatus> status_of(int descriptor) { return status_of_handle(handle_of(descriptor)); }

std::optional<FileStatus> status_of(const std::string& path) { return ask_about(path, status_of_handle); }

std::optional<std::string> past_links(const std::string& path) {
    const DWORD attributes = GetFileAttributesW(wide(path).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
    return ask_about(path, [](HANDLE handle) {
        std::wstring target(GetFinalPathNameByHandleW(handle, nullptr, 0, 0), L'\0');
        target.resize(GetFinalPathNameByHandleW(handle, target.data(), static_cast<DWORD>(target.size()), 0));
        return std::optional(narrow(target));
    });
}

int open_to_read(const std::string& path) { return open_with(path, _O_RDONLY); }

int open_to_append(const std::string& path) { return open_with(path, _O_WRONLY); }

// A new file has the rights that its folder gives.
int create_like(const std::string& path, const std::string& /*model*/) {
    return open_with(path, _O_WRONLY | _O_CREAT | _O_EXCL);
}

bool close_descriptor(int descriptor) { return _close(descriptor) == 0; }

std::ptrdiff_t read_some(int descriptor, std::span<char> room) {
    return _read(descriptor, room.data(), static_cast<unsigned>(std::min(room.size(), largest_transfer)));
}

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
    bytes = bytes.substr(0, largest_transfer);
    if (DWORD mode = 0; GetConsoleMode(handle_of(descriptor), &mode) == 0)
        return _write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
    const std::wstring text = wide(bytes);
    DWORD written = 0;
    errno = EIO;
    return WriteConsoleW(handle_of(descriptor), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0
               ? std::ssize(bytes)
               : -1;
}

bool move_into_place(const std::string& temporary, const std::string& path) {
    errno = EACCES;
    return MoveFileExW(wide(temporary).c_str(), wide(path).c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
}

unsigned long process_number() { return GetCurrentProcessId(); }

}  // namespace mspglsl::cli
