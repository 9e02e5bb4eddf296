#include "cli/system/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <mutex>
#include <system_error>
#include <utility>

#include "cli/request/request.h"

namespace mspglsl::cli {
namespace {

/// The regular files that the process has read, known by device and inode, whatever path leads to them.
class InputsOfRun {
public:
    void add(const struct stat& status, const std::string& name) {
        if (!S_ISREG(status.st_mode)) return;
        const std::scoped_lock lock(mutex_);
        names_.try_emplace({status.st_dev, status.st_ino}, name);
    }

    std::optional<std::string> find(const struct stat& status) {
        const std::scoped_lock lock(mutex_);
        const auto found = names_.find({status.st_dev, status.st_ino});
        return found != names_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::mutex mutex_;
    std::map<std::pair<dev_t, ino_t>, std::string> names_;
};

InputsOfRun& inputs_of_run() {
    static InputsOfRun inputs;
    return inputs;
}

/// After a failed read or write: whether to try again. Waits for a stream that the parent process left non-blocking.
bool waited_for(int descriptor, short readiness) {
    pollfd wanted{.fd = descriptor, .events = readiness};
    return errno == EAGAIN && poll(&wanted, 1, -1) >= 0;
}

/// Stops a byte after `limit`.
std::optional<std::string> read_up_to(std::size_t limit, int descriptor, const std::string& name) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0) return std::nullopt;
    inputs_of_run().add(status, name);
    // The extra byte lets a regular file's end be seen without growing the buffer.
    std::string bytes(std::min(static_cast<std::size_t>(status.st_size), limit) + 1, '\0');
    std::size_t size = 0;
    while (size <= limit) {
        if (size == bytes.size()) bytes.resize(std::min(2 * size + BUFSIZ, limit + 1));
        const ssize_t count = read(descriptor, bytes.data() + size, bytes.size() - size);
        if (count == 0) break;
        if (count > 0) {
            size += static_cast<std::size_t>(count);
        } else if (!waited_for(descriptor, POLLIN)) {
            return std::nullopt;
        }
    }
    bytes.resize(size);
    return bytes;
}

std::optional<std::string> try_read_file(std::size_t limit, const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return std::nullopt;
    std::optional<std::string> bytes = read_up_to(limit, descriptor, path);
    keeping_errno([&] { close(descriptor); });
    return bytes;
}

std::string read_input(std::size_t limit, const std::string& path) {
    std::optional<std::string> bytes =
        path == standard_stream ? read_up_to(limit, STDIN_FILENO, Input{path}.name()) : try_read_file(limit, path);
    if (!bytes) throw Failure(with_reason("cannot open input file: '" + path + "'"));
    return std::move(*bytes);
}

}  // namespace

std::optional<std::string> try_read_source(const std::string& path) { return try_read_file(max_file_size, path); }

std::string read_source(const std::string& path) { return read_input(max_file_size, path); }

std::string read_text(const std::string& path) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string text = read_input(max_text_size, path);
    if (text.size() > max_text_size)
        throw Failure("'" + path + "' is longer than " + std::to_string(max_text_size) + " bytes");
    if (text.find('\0') != std::string::npos) throw Failure("'" + path + "' holds zero bytes; save it as UTF-8 text");
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

void count_as_input(const std::string& path) {
    struct stat status {};
    const int failed = path == standard_stream ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
    if (failed == 0) inputs_of_run().add(status, Input{path}.name());
}

std::optional<std::string> input_at(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? inputs_of_run().find(status) : std::nullopt;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (!waited_for(descriptor, POLLOUT)) {
            return false;
        }
    }
    return true;
}

bool print(Stream stream, std::string_view text) { return write_all(static_cast<int>(stream), text); }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::string with_reason(const std::string& what) { return what + ": " + std::generic_category().message(errno); }

}  // namespace mspglsl::cli
