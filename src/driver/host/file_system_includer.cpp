#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "driver/host/paths.h"
#include "mspglsl/compiler.h"

namespace mspglsl {
namespace {

using Path = std::filesystem::path;

std::optional<std::string> read_from_disk(const std::string& path) {
    const auto close = [](std::FILE* open_file) { std::fclose(open_file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(driver::open_binary(driver::path_of(path)), close);
    if (!file) return std::nullopt;
    std::string text;
    std::size_t size = 0;
    while (size == text.size() && size <= max_file_size) {
        text.resize(std::min(2 * size + BUFSIZ, max_file_size + 1));
        size += std::fread(text.data() + size, 1, text.size() - size, file.get());
    }
    if (std::ferror(file.get()) != 0) return std::nullopt;
    text.resize(size);
    return text;
}

bool is_symbolic_link(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_symlink(path, ignored);
}

/// Drops "." and "dir/..", so that a file has one name however it is reached. A ".." stays after a symbolic link,
/// where it leads to the parent of the link's target.
std::string simplified(const Path& path) {
    Path result;
    for (const Path& part : path) {
        if (part == ".." && result.has_filename() && result.filename() != ".." && !is_symbolic_link(result)) {
            result = result.parent_path();
        } else if (part != ".") {
            result /= part;
        }
    }
    return driver::name_of(result);
}

class DirectorySearch {
public:
    DirectorySearch(std::vector<std::string> directories, FileReader reader)
        : directories_(std::move(directories)), reader_(reader ? std::move(reader) : read_from_disk) {}

    std::optional<IncludedFile> operator()(const IncludeRequest& request) const {
        try {
            return search(request);
        } catch (const std::filesystem::filesystem_error&) {
            return std::nullopt;  // no file has a name that the system cannot spell
        }
    }

private:
    [[nodiscard]] std::optional<IncludedFile> search(const IncludeRequest& request) const {
        const Path name = driver::path_of(request.name);
        // The peers join even "/common/x.h" to each folder, and projects use that for names from their own root.
        const Path below = name.relative_path();
        if (!request.angled) {
            const Path folder = driver::path_of(request.including_file).parent_path();
            // glslc has nothing to join to where the including file's name has no folder.
            const bool is_joined = request.beside_only || !folder.empty();
            std::optional<IncludedFile> file = read(is_joined ? folder / below : name);
            if (file || request.beside_only) return file;
        }
        for (const std::string& directory : directories_) {
            if (auto file = read(driver::path_of(directory) / below)) return file;
        }
        return name.has_root_path() ? read(name) : std::nullopt;
    }

    [[nodiscard]] std::optional<IncludedFile> read(const Path& path) const {
        std::string name = simplified(path);
        std::optional<std::string> text = reader_(name);
        if (!text) return std::nullopt;
        return IncludedFile{std::move(name), std::move(*text), true};
    }

    std::vector<std::string> directories_;
    FileReader reader_;
};

}  // namespace

Includer file_system_includer(std::vector<std::string> directories, FileReader reader) {
    return DirectorySearch(std::move(directories), std::move(reader));
}

}  // namespace mspglsl
