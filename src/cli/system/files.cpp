#include "cli/system/files.h"

#include <algorithm>
#include <cstdio>
#include <map>
#include <mutex>
#include <system_error>
#include <utility>

#include "cli/request/request.h"

namespace mspglsl::cli {
namespace {

/// The regular files that the process has read, whatever path leads to them.
class InputsOfRun {
public:
    void add(const FileStatus& status, const std::string& name) {
        if (!status.is_regular) return;
        const std::scoped_lock lock(mutex_);
        names_.try_emplace(status.identity, name);
    }

    std::optional<std::string> find(const FileStatus& status) {
        const std::scoped_lock lock(mutex_);
        const auto found = names_.find(status.identity);
        return found != names_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::mutex mutex_;
    std::map<FileIdentity, std::string> names_;
};

InputsOfRun& inputs_of_run() {
    static InputsOfRun inputs;
    return inputs;
}

/// Stops a byte after `limit`.
std::optional<std::string> read_up_to(std::size_t limit, int descriptor, const std::string& name) {
    const std::optional<FileStatus> status = status_of(descriptor);
    if (!status) return std::nullopt;
    inputs_of_run().add(*status, name);
    // The extra byte lets a regular file's end be seen without growing the buffer.
    std::string bytes(static_cast<std::size_t>(std::min<std::uint64_t>(status->size, limit)) + 1, '\0');
    std::size_t size = 0;
    while (size <= limit) {
        if (size == bytes.size()) bytes.resize(std::min(2 * size + BUFSIZ, limit + 1));
        const std::ptrdiff_t count = read_some(descriptor, std::span(bytes).subspan(size));
        if (count < 0) return std::nullopt;
        if (count == 0) break;
        size += static_cast<std::size_t>(count);
    }
    bytes.resize(size);
    return bytes;
}

std::optional<std::string> try_read_file(std::size_t limit, const std::string& path) {
    const int descriptor = open_to_read(path);
    if (descriptor < 0) return std::nullopt;
    std::optional<std::string> bytes = read_up_to(limit, descriptor, path);
    keeping_errno([&] { close_descriptor(descriptor); });
    return bytes;
}

std::string read_input(std::size_t limit, const std::string& path) {
    std::optional<std::string> bytes = path == standard_stream
                                           ? read_up_to(limit, static_cast<int>(Stream::Input), Input{path}.name())
                                           : try_read_file(limit, path);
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
    const std::optional<FileStatus> status =
        path == standard_stream ? status_of(static_cast<int>(Stream::Input)) : status_of(path);
    if (status) inputs_of_run().add(*status, Input{path}.name());
}

std::optional<std::string> input_at(const std::string& path) {
    const std::optional<FileStatus> status = status_of(path);
    return status ? inputs_of_run().find(*status) : std::nullopt;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const std::ptrdiff_t count = write_some(descriptor, bytes);
        if (count < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

bool print(Stream stream, std::string_view text) { return write_all(static_cast<int>(stream), text); }

std::string absolute_path(const std::string& path) {
    std::error_code failure;
    const std::filesystem::path absolute = std::filesystem::absolute(native_path(path), failure);
    return failure ? path : path_text(absolute);
}

std::string with_reason(const std::string& what) { return what + ": " + std::generic_category().message(errno); }

}  // namespace mspglsl::cli
