// The conversation with an editor: its life cycle, the open documents, and which feature answers what.
#pragma once

#include "lsp/features/query.h"

namespace mspglsl::lsp {

class Server {
public:
    /// Until `exit` or the end of the input. Gives the process's exit status.
    int run();

private:
    void handle(const Json& message);
    Json answer(const std::string& method, const Json& parameters);
    void take_notice(const std::string& method, const Json& parameters);
    Json initialize(const Json& parameters);
    void configure(const Json& settings);
    void read_flags();
    void edit(Document& document, const Json& changes) const;
    void publish(const std::vector<std::string>& paths);
    void publish_around(const std::string& path);

    Transport transport_;
    Project project_;
    Settings settings_;
    Encoding encoding_ = Encoding::Utf16;
    bool is_initialized_ = false;
    bool is_shut_down_ = false;
    bool has_exited_ = false;
};

}  // namespace mspglsl::lsp
