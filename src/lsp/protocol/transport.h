// JSON-RPC messages on standard input and output, each after its `Content-Length`.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace mspglsl::lsp {

using Json = nlohmann::json;

enum class ErrorCode : int {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
};

/// Thrown to answer a request with an error.
struct RequestError {
    ErrorCode code;
    std::string message;
};

class Transport {
public:
    /// Nothing at the end of the input. What is no message gives a discarded value.
    std::optional<Json> receive();
    static void send(Json message);

private:
    bool read_more();

    std::string unread_;
};

}  // namespace mspglsl::lsp
