#include "cli/jobs/output_files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <climits>
#include <cstdio>
#include <set>
#include <tuple>

#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

using FileStatus = struct stat;

constexpr int max_symbolic_links = 40;
constexpr mode_t mode_bits = 07777;
constexpr mode_t new_file_permissions = 0666;

/// Where a path leads, past its symbolic links.
struct Destination {
    std::string path;
    /// Empty if nothing is there yet.
    std::optional<FileStatus> status;

    [[nodiscard]] bool is_stream() const { return status && !S_ISREG(status->st_mode); }
};

/// With its final slash, or empty.
std::string directory_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Such a link stands for a stream that is open already, even where it leads to a regular file.
bool names_open_stream(std::string_view link) {
    return link.starts_with("/dev/std") || link.starts_with("/dev/fd/") || link.starts_with("/proc/");
}

/// Nothing if the path leads nowhere; errno then says why.
std::optional<Destination> destination_of(std::string path) {
    for (int links = 0; links < max_symbolic_links; ++links) {
        FileStatus status{};
        if (lstat(path.c_str(), &status) != 0) return errno == ENOENT ? std::optional(Destination{path}) : std::nullopt;
        if (!S_ISLNK(status.st_mode) || names_open_stream(path)) return Destination{path, status};

        std::string target(PATH_MAX, '\0');
        const ssize_t length = readlink(path.c_str(), target.data(), target.size());
        if (length < 0) return std::nullopt;
        target.resize(static_cast<std::size_t>(length));
        path = target.starts_with('/') ? target : directory_of(path) + target;
    }
    errno = ELOOP;
    return std::nullopt;
}

/// A folder's device and inode, and a name in it. This tells files apart before they exist.
using DirectoryEntry = std::tuple<dev_t, ino_t, std::string>;

/// Nothing for a stream, where a second write loses nothing, and for a path that cannot be written.
std::optional<DirectoryEntry> entry_of(const std::string& path) {
    const std::optional<Destination> destination = destination_of(path);
    if (!destination || destination->is_stream()) return std::nullopt;
    const std::string directory = directory_of(destination->path);
    FileStatus status{};
    if (stat((directory + '.').c_str(), &status) != 0) return std::nullopt;
    return DirectoryEntry(status.st_dev, status.st_ino, destination->path.substr(directory.size()));
}

void refuse_losses(std::span<const OutputFile> files) {
    std::set<DirectoryEntry> entries;
    for (const OutputFile& file : files) {
        if (const std::optional<std::string> input = input_at(file.path))
            throw Failure("the output '" + file.path + "' would overwrite the input '" + *input + "'");
        const std::optional<DirectoryEntry> entry = files.size() > 1 ? entry_of(file.path) : std::nullopt;
        if (entry && !entries.insert(*entry).second)
            throw Failure("two outputs would be written to '" + file.path + "'; give each a file of its own");
    }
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

/// As far as the user's rights and the file system allow.
void inherit_owner_and_mode(int descriptor, const FileStatus& earlier) {
    if (fchown(descriptor, earlier.st_uid, earlier.st_gid) != 0)
        std::ignore = fchown(descriptor, static_cast<uid_t>(-1), earlier.st_gid);
    fchmod(descriptor, earlier.st_mode & mode_bits);
}

bool replace_file(const Destination& destination, std::string_view bytes) {
    static std::atomic<unsigned> serial_number;
    const auto& [path, earlier] = destination;
    const mode_t permissions = earlier ? earlier->st_mode & mode_bits : new_file_permissions;
    std::string temporary;
    int descriptor = -1;
    do {
        temporary = directory_of(path) + ".mspglsl-" + std::to_string(getpid()) + '-' + std::to_string(serial_number++);
        descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0) return false;
    if (earlier) inherit_owner_and_mode(descriptor, *earlier);
    if (write_and_close(descriptor, bytes) && move_into_place(temporary, path)) return true;
    keeping_errno([&] { unlink(temporary.c_str()); });
    return false;
}

bool write_file(const OutputFile& file) {
    const std::optional<Destination> destination = destination_of(file.path);
    if (!destination) return false;
    return destination->is_stream() ? write_in_place(destination->path, file.bytes)
                                    : replace_file(*destination, file.bytes);
}

}  // namespace

void write_outputs(std::span<const OutputFile> files) {
    refuse_losses(files);
    for (const OutputFile& file : files) {
        if (!write_file(file)) throw Failure(with_reason("cannot write output file: '" + file.path + "'"));
    }
}

bool share_a_destination(std::span<const std::vector<OutputFile>> files_of_jobs) {
    std::set<DirectoryEntry> entries;
    for (const std::vector<OutputFile>& files : files_of_jobs) {
        for (const OutputFile& file : files) {
            if (file.path == "/dev/null") continue;
            const std::optional<DirectoryEntry> entry = entry_of(file.path);
            if (!entry || !entries.insert(*entry).second) return true;
        }
    }
    return false;
}

}  // namespace mspglsl::cli
