#include "cli/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>
#include <utility>

#include "cli/request.h"

namespace mspglsl::cli {
namespace {

using FileStatus = struct stat;

constexpr int max_symbolic_links = 40;
constexpr mode_t permission_bits = 0777;
constexpr mode_t new_file_permissions = 0666;

/// Runs a clean-up step without losing the reason for the failure that made it necessary.
template <typename Step>
void keeping_errno(Step step) {
    const int reason = errno;
    step();
    errno = reason;
}

std::optional<std::string> read_all(int descriptor) {
    FileStatus status{};
    if (fstat(descriptor, &status) != 0) return std::nullopt;
    // The extra byte lets a regular file's end be seen without growing the buffer.
    std::string bytes(static_cast<std::size_t>(status.st_size) + 1, '\0');
    for (std::size_t size = 0;;) {
        if (size == bytes.size()) bytes.resize(2 * size + BUFSIZ);
        const ssize_t count = read(descriptor, bytes.data() + size, bytes.size() - size);
        if (count < 0) return std::nullopt;
        if (count == 0) {
            bytes.resize(size);
            return bytes;
        }
        size += static_cast<std::size_t>(count);
    }
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

bool write_and_close(int descriptor, std::string_view bytes) {
    if (write_all(descriptor, bytes)) return close(descriptor) == 0;
    keeping_errno([&] { close(descriptor); });
    return false;
}

bool write_in_place(const std::string& path, std::string_view bytes) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    return descriptor >= 0 && write_and_close(descriptor, bytes);
}

/// With its final slash, or empty.
std::string directory_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

bool move_into_place(const std::string& temporary, const std::string& path) {
#ifdef RENAME_EXCHANGE
    // As atomic as a rename onto an existing file, but ext4 does not start writing to the disk for it, which takes
    // longer than compiling a small shader.
    if (renameat2(AT_FDCWD, temporary.c_str(), AT_FDCWD, path.c_str(), RENAME_EXCHANGE) == 0) {
        unlink(temporary.c_str());
        return true;
    }
#endif
    return rename(temporary.c_str(), path.c_str()) == 0;
}

bool replace_file(const std::string& path, std::string_view bytes, mode_t permissions) {
    static std::atomic<unsigned> serial_number;
    std::string temporary;
    int descriptor = -1;
    do {
        temporary = directory_of(path) + ".mspglsl-" + std::to_string(getpid()) + '-' + std::to_string(serial_number++);
        descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0) return false;
    if (write_and_close(descriptor, bytes) && move_into_place(temporary, path)) return true;
    keeping_errno([&] { unlink(temporary.c_str()); });
    return false;
}

/// Such a link stands for a stream that is open already, even where it leads to a regular file.
bool names_open_stream(std::string_view link) {
    return link.starts_with("/dev/std") || link.starts_with("/dev/fd/") || link.starts_with("/proc/");
}

bool write_through_links(std::string path, std::string_view bytes) {
    for (int links = 0; links < max_symbolic_links; ++links) {
        FileStatus status{};
        if (lstat(path.c_str(), &status) != 0)
            return errno == ENOENT && replace_file(path, bytes, new_file_permissions);
        if (S_ISREG(status.st_mode)) return replace_file(path, bytes, status.st_mode & permission_bits);
        if (!S_ISLNK(status.st_mode) || names_open_stream(path)) return write_in_place(path, bytes);

        std::string target(PATH_MAX, '\0');
        const ssize_t length = readlink(path.c_str(), target.data(), target.size());
        if (length < 0) return false;
        target.resize(static_cast<std::size_t>(length));
        path = target.starts_with('/') ? target : directory_of(path) + target;
    }
    errno = ELOOP;
    return false;
}

}  // namespace

std::optional<std::string> try_read_file(const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return std::nullopt;
    std::optional<std::string> bytes = read_all(descriptor);
    keeping_errno([&] { close(descriptor); });
    return bytes;
}

std::string read_input(const std::string& path) {
    std::optional<std::string> bytes = path == standard_stream ? read_all(STDIN_FILENO) : try_read_file(path);
    if (!bytes) throw Failure(with_reason("cannot open input file: '" + path + "'"));
    return std::move(*bytes);
}

std::string read_argument_file(const std::string& path) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string text = read_input(path);
    if (text.find('\0') != std::string::npos) throw Failure("'" + path + "' holds zero bytes; save it as UTF-8 text");
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

void write_file(const std::string& path, std::string_view bytes) {
    if (!write_through_links(path, bytes)) throw Failure(with_reason("cannot write output file: '" + path + "'"));
}

bool is_same_regular_file(const std::string& first, const std::string& second) {
    FileStatus one{};
    FileStatus other{};
    return stat(first.c_str(), &one) == 0 && S_ISREG(one.st_mode) && stat(second.c_str(), &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool print(Stream stream, std::string_view text) { return write_all(static_cast<int>(stream), text); }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::string with_reason(const std::string& what) { return what + ": " + std::generic_category().message(errno); }

}  // namespace mspglsl::cli
