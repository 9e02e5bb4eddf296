#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <tuple>

#include "cli/system/platform.h"

namespace mspglsl::cli {
namespace {

using SystemStatus = struct stat;

FileStatus from_system(const SystemStatus& status) {
    return {{static_cast<std::uint64_t>(status.st_dev), status.st_ino},
            S_ISREG(status.st_mode),
            static_cast<std::uint64_t>(status.st_size)};
}

/// Waits where the parent process left the stream non-blocking.
template <class Transfer>
std::ptrdiff_t when_ready(int descriptor, short readiness, Transfer transfer) {
    for (pollfd wanted{.fd = descriptor, .events = readiness};;) {
        const std::ptrdiff_t count = transfer();
        if (count >= 0 || errno != EAGAIN || poll(&wanted, 1, -1) < 0) return count;
    }
}

}  // namespace

std::vector<std::string> begin_process(int argument_count, const char* const* arguments) {
    // A limit on the size of files is then an error like a full disk, and the temporary file is removed.
    std::signal(SIGXFSZ, SIG_IGN);
    return {arguments + 1, arguments + argument_count};
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::optional<FileStatus> status_of(int descriptor) {
    SystemStatus status{};
    return fstat(descriptor, &status) == 0 ? std::optional(from_system(status)) : std::nullopt;
}

std::optional<FileStatus> status_of(const std::string& path) {
    SystemStatus status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(from_system(status)) : std::nullopt;
}

std::optional<std::string> past_links(const std::string& path) {
    // The system refuses a longer chain when the path is opened.
    constexpr int most_links = 40;
    std::string reached = path;
    SystemStatus status{};
    for (int links = 0; lstat(reached.c_str(), &status) == 0 && S_ISLNK(status.st_mode); ++links) {
        if (links == most_links || reached.starts_with("/dev/std") || reached.starts_with("/dev/fd/") ||
            reached.starts_with("/proc/"))
            return std::nullopt;
        std::error_code ignored;
        reached = std::filesystem::path(reached).parent_path() / std::filesystem::read_symlink(reached, ignored);
    }
    return reached;
}

int open_to_read(const std::string& path) { return open(path.c_str(), O_RDONLY | O_CLOEXEC); }

int open_to_append(const std::string& path) { return open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC); }

int create_like(const std::string& path, const std::string& model) {
    SystemStatus earlier{};
    const bool has_model = stat(model.c_str(), &earlier) == 0;
    const mode_t mode = has_model ? earlier.st_mode & 07777 : 0666;
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0 || !has_model) return descriptor;
    if (fchown(descriptor, earlier.st_uid, earlier.st_gid) != 0)
        std::ignore = fchown(descriptor, static_cast<uid_t>(-1), earlier.st_gid);
    fchmod(descriptor, mode);
    return descriptor;
}

bool close_descriptor(int descriptor) { return close(descriptor) == 0; }

std::ptrdiff_t read_some(int descriptor, std::span<char> room) {
    return when_ready(descriptor, POLLIN, [&] { return read(descriptor, room.data(), room.size()); });
}

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
    return when_ready(descriptor, POLLOUT, [&] { return write(descriptor, bytes.data(), bytes.size()); });
}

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

unsigned long process_number() { return static_cast<unsigned long>(getpid()); }

}  // namespace mspglsl::cli
