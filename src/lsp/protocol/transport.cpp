#include "lsp/protocol/transport.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "cli/system/files.h"

namespace mspglsl::lsp {
namespace {

// Enough for the largest source, escaped.
constexpr std::size_t longest_message = std::size_t{1} << 27;
constexpr std::size_t longest_header = 4096;

/// Whatever stands before the field is what is left of a message with a wrong length.
std::optional<std::size_t> content_length(std::string header) {
    constexpr std::string_view field = "content-length:";
    std::ranges::transform(header, header.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const std::size_t found = header.rfind(field);
    if (found == std::string::npos) return std::nullopt;
    const std::size_t digits = std::min(header.find_first_not_of(' ', found + field.size()), header.size());
    std::size_t length = 0;
    const bool is_number =
        std::from_chars(header.data() + digits, header.data() + header.size(), length).ec == std::errc();
    return is_number && length <= longest_message ? std::optional(length) : std::nullopt;
}

}  // namespace

bool Transport::read_more() {
    std::array<char, 1 << 16> block;
    const std::ptrdiff_t count = cli::read_some(static_cast<int>(cli::Stream::Input), block);
    if (count > 0) unread_.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
}

std::optional<Json> Transport::receive() {
    constexpr std::string_view blank_line = "\r\n\r\n";
    std::size_t header_size = 0;
    while ((header_size = unread_.find(blank_line)) == std::string::npos) {
        if (unread_.size() > longest_header) unread_.erase(0, unread_.size() - longest_header);
        if (!read_more()) return std::nullopt;
    }
    const std::optional<std::size_t> length = content_length(unread_.substr(0, header_size));
    unread_.erase(0, header_size + blank_line.size());
    while (unread_.size() < length.value_or(0)) {
        if (!read_more()) return std::nullopt;
    }
    Json message = Json::parse(std::string_view(unread_).substr(0, length.value_or(0)), nullptr, false);
    unread_.erase(0, length.value_or(0));
    return message;
}

void Transport::send(Json message) {
    message["jsonrpc"] = "2.0";
    const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    cli::print(cli::Stream::Output, "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
}

}  // namespace mspglsl::lsp
