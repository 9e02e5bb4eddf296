#include "lsp/text/uri.h"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include <charconv>

#include "cli/system/platform.h"

namespace mspglsl::lsp {
namespace {

bool has_drive(std::string_view path) {
    return path.size() >= 2 && path[1] == ':' && std::isalpha(static_cast<unsigned char>(path[0])) != 0;
}

std::string unescaped(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool is_escape =
            text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        result += is_escape ? static_cast<char>(byte) : text[at];
        if (is_escape) at += 2;
    }
    return result;
}

}  // namespace

std::string normal_path(std::string path) {
    if (has_drive(path)) {
        std::ranges::replace(path, '\\', '/');
        path[0] = static_cast<char>(std::tolower(path[0]));
    }
    const std::string normal = cli::path_text(cli::native_path(path).lexically_normal());
    // Two slashes begin the name of a server.
    return path.starts_with("//") && !normal.starts_with("//") ? '/' + normal : normal;
}

std::string path_of_uri(std::string_view uri) {
    constexpr std::string_view scheme = "file:";
    if (!uri.starts_with(scheme)) return std::string(uri);
    std::string path = unescaped(uri.substr(scheme.size()));
    for (const std::string_view this_host : {"///", "//localhost/"}) {
        if (path.starts_with(this_host)) path.erase(0, this_host.size() - 1);
    }
    return normal_path(path.starts_with('/') && has_drive(path.substr(1)) ? path.substr(1) : path);
}

std::string uri_of_path(std::string_view path) {
    std::string uri = has_drive(path) ? "file:///" : path.starts_with("//") ? "file:" : "file://";
    for (const char letter : path) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain =
            std::isalnum(byte) != 0 || std::string_view("/-._~:").find(letter) != std::string_view::npos;
        uri += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

}  // namespace mspglsl::lsp
