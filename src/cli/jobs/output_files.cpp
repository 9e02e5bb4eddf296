#include "cli/jobs/output_files.h"

#include <algorithm>
#include <atomic>
#include <cctype>
#include <cstdio>
#include <set>
#include <tuple>

#include "cli/system/files.h"

namespace mspglsl::cli {
namespace {

/// With its final slash, or empty.
std::string directory_of(const std::string& path) { return path.substr(0, path.find_last_of(path_separators) + 1); }

/// The regular file that a write to the path replaces or creates. Nothing for a device, a pipe or an open stream.
std::optional<std::string> file_behind(const std::string& path) {
    const std::optional<FileStatus> status = status_of(path);
    return status && !status->is_regular ? std::nullopt : past_links(path);
}

/// A folder, and a name in it. This tells files apart before they exist.
using DirectoryEntry = std::pair<FileIdentity, std::string>;

/// Nothing for a stream, where a second write loses nothing, and for a path that cannot be written.
std::optional<DirectoryEntry> entry_of(const std::string& path) {
    const std::optional<std::string> file = file_behind(path);
    if (!file) return std::nullopt;
    const std::string directory = directory_of(*file);
    const std::optional<FileStatus> status = status_of(directory + '.');
    if (!status) return std::nullopt;
    std::string name = file->substr(directory.size());
    if (is_windows)
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return DirectoryEntry(status->identity, name);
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
    if (write_all(descriptor, bytes)) return close_descriptor(descriptor);
    keeping_errno([&] { close_descriptor(descriptor); });
    return false;
}

bool write_in_place(const std::string& path, std::string_view bytes) {
    const int descriptor = open_to_append(path);
    return descriptor >= 0 && write_and_close(descriptor, bytes);
}

bool replace_file(const std::string& path, std::string_view bytes) {
    static std::atomic<unsigned> serial_number;
    std::string temporary;
    int descriptor = -1;
    do {
        temporary =
            directory_of(path) + ".mspglsl-" + std::to_string(process_number()) + '-' + std::to_string(serial_number++);
        descriptor = create_like(temporary, path);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0) return false;
    if (write_and_close(descriptor, bytes) && move_into_place(temporary, path)) return true;
    std::error_code ignored;
    keeping_errno([&] { std::filesystem::remove(native_path(temporary), ignored); });
    return false;
}

bool write_file(const OutputFile& output) {
    const std::optional<std::string> file = file_behind(output.path);
    return file ? replace_file(*file, output.bytes) : write_in_place(output.path, output.bytes);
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
