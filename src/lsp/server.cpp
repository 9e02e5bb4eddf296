#include "lsp/server.h"

#include <algorithm>

#include "cli/flags/flags.h"
#include "cli/system/files.h"
#include "lsp/text/uri.h"
#include "mspglsl/version.h"

namespace mspglsl::lsp {
namespace {

struct Feature {
    std::string_view method;
    const char* capability;
    Json (*answer)(const Query&);
};

constexpr Feature features[] = {
    {"textDocument/hover", "hoverProvider", hover},
    {"textDocument/definition", "definitionProvider", definition},
    {"textDocument/references", "referencesProvider", references},
    {"textDocument/prepareRename", "renameProvider", prepare_rename},
    {"textDocument/rename", "renameProvider", rename},
    {"textDocument/documentSymbol", "documentSymbolProvider", document_symbols},
    {"textDocument/documentLink", "documentLinkProvider", document_links},
    {"textDocument/completion", "completionProvider", completion},
    {"textDocument/signatureHelp", "signatureHelpProvider", signature_help},
    {"textDocument/semanticTokens/full", "semanticTokensProvider", semantic_tokens},
    {"textDocument/codeAction", "codeActionProvider", code_actions},
};

Json capabilities_of_server(Encoding encoding) {
    constexpr int incremental = 2;
    Json capabilities;
    for (const Feature& feature : features) capabilities[feature.capability] = true;
    capabilities["positionEncoding"] = encoding == Encoding::Utf8 ? "utf-8" : "utf-16";
    capabilities["textDocumentSync"] = {{"openClose", true}, {"change", incremental}, {"save", true}};
    capabilities["renameProvider"] = {{"prepareProvider", true}};
    capabilities["documentLinkProvider"] = Json::object();
    capabilities["completionProvider"] = {{"triggerCharacters", Json::array({".", "#"})}};
    capabilities["signatureHelpProvider"] = {{"triggerCharacters", Json::array({"(", ","})}};
    capabilities["semanticTokensProvider"] = {{"legend", semantic_token_legend()}, {"full", true}};
    return capabilities;
}

/// Null if any step of the way is missing. Nothing is copied, since a message may nest without end.
const Json& part_of(const Json& whole, std::initializer_list<const char*> keys) {
    static const Json nothing;
    const Json* part = &whole;
    for (const char* key : keys) part = part->contains(key) ? &(*part)[key] : &nothing;
    return *part;
}

std::string document_path(const Json& parameters) {
    return path_of_uri(parameters.at("textDocument").at("uri").get_ref<const std::string&>());
}

void notify(const char* method, Json parameters) {
    Transport::send({{"method", method}, {"params", std::move(parameters)}});
}

void warn_user(const std::string& message) {
    constexpr int warning = 2;
    notify("window/showMessage", {{"type", warning}, {"message", "mspglsl: " + message}});
}

}  // namespace

int Server::run() {
    while (!has_exited_) {
        const std::optional<Json> message = transport_.receive();
        if (!message) break;
        handle(*message);
    }
    return is_shut_down_ ? 0 : 1;
}

void Server::handle(const Json& message) {
    const Json& id = part_of(message, {"id"});
    const Json& method = part_of(message, {"method"});
    const bool is_request = id.is_number() || id.is_string();
    const auto refuse = [&](ErrorCode code, const std::string& reason) {
        if (!is_request && method.is_string()) return warn_user(reason);
        Transport::send({{"id", is_request ? id : Json()}, {"error", {{"code", code}, {"message", reason}}}});
    };
    if (message.is_discarded()) return refuse(ErrorCode::ParseError, "this is no JSON after a Content-Length");
    if (message.contains("result") || message.contains("error")) return;
    if (!method.is_string()) return refuse(ErrorCode::InvalidRequest, "a message needs a method");
    try {
        const Json& parameters = part_of(message, {"params"});
        if (!is_request) return take_notice(method.get<std::string>(), parameters);
        Json reply{{"id", id}};
        reply["result"] = answer(method.get<std::string>(), parameters);
        Transport::send(std::move(reply));
    } catch (const RequestError& error) {
        refuse(error.code, error.message);
    } catch (const Json::exception& error) {
        refuse(ErrorCode::InvalidParams, error.what());
    } catch (const std::exception& error) {
        refuse(ErrorCode::InternalError, error.what());
    }
}

Json Server::answer(const std::string& method, const Json& parameters) {
    if (is_shut_down_) throw RequestError{ErrorCode::InvalidRequest, "the server has been shut down"};
    if (method == "initialize") return initialize(parameters);
    if (!is_initialized_) throw RequestError{ErrorCode::ServerNotInitialized, "'initialize' must come first"};
    if (method == "shutdown") {
        is_shut_down_ = true;
        return nullptr;
    }
    const Feature* feature = std::ranges::find(features, method, &Feature::method);
    if (feature == std::end(features))
        throw RequestError{ErrorCode::MethodNotFound, "there is no method '" + method + "'"};
    const auto open = project_.documents.find(document_path(parameters));
    if (open == project_.documents.end()) throw RequestError{ErrorCode::InvalidParams, "the document is not open"};
    return feature->answer({project_, encoding_, parameters, open->first, open->second.text});
}

Json Server::initialize(const Json& parameters) {
    is_initialized_ = true;
    const Json& encodings = part_of(parameters, {"capabilities", "general", "positionEncodings"});
    if (encodings.is_array() && !encodings.empty() && encodings.front() == "utf-8") encoding_ = Encoding::Utf8;
    const Json& folders = part_of(parameters, {"workspaceFolders"});
    const Json& root =
        folders.is_array() && !folders.empty() ? part_of(folders.front(), {"uri"}) : part_of(parameters, {"rootUri"});
    std::error_code ignored;
    if (root.is_string())
        std::filesystem::current_path(cli::native_path(path_of_uri(root.get<std::string>())), ignored);
    configure(part_of(parameters, {"initializationOptions"}));
    return {{"capabilities", capabilities_of_server(encoding_)},
            {"serverInfo", {{"name", "mspglsl-lsp"}, {"version", mspglsl_version()}}}};
}

// Editors differ in whether they wrap the settings in the server's name.
void Server::configure(const Json& settings) {
    const Json& own = settings.contains("mspglsl") ? settings["mspglsl"] : settings;
    const Json& flags = part_of(own, {"flags"});
    if (flags.is_array()) settings_.flags = flags.get<std::vector<std::string>>();
    if (flags.is_string()) settings_.flags = cli::split_arguments(flags.get<std::string>());
    if (const Json& file = part_of(own, {"batchFile"}); file.is_string())
        settings_.batch_file = file.get<std::string>();
    read_flags();
}

void Server::read_flags() {
    Build build = read_build(settings_);
    if (!build.problems.empty()) warn_user(build.problems.front());
    project_.set_build(std::move(build));
    std::vector<std::string> paths;
    for (const auto& [path, document] : project_.documents) paths.push_back(path);
    publish(paths);
}

void Server::take_notice(const std::string& method, const Json& parameters) {
    has_exited_ = method == "exit";
    if (!is_initialized_) return;
    if (method == "textDocument/didOpen") {
        const Json& opened = parameters.at("textDocument");
        project_.documents[document_path(parameters)] = {opened.at("uri").get<std::string>(),
                                                         opened.at("text").get<std::string>()};
        publish_around(document_path(parameters));
    } else if (method == "textDocument/didChange") {
        const auto open = project_.documents.find(document_path(parameters));
        if (open == project_.documents.end()) return;
        edit(open->second, parameters.at("contentChanges"));
        publish_around(open->first);
    } else if (method == "textDocument/didClose") {
        const std::string path = document_path(parameters);
        notify("textDocument/publishDiagnostics", {{"uri", project_.uri_of(path)}, {"diagnostics", Json::array()}});
        project_.documents.erase(path);
        const std::vector<std::string> affected = project_.affected_by(path);
        project_.forget(path);
        publish(affected);
    } else if (method == "workspace/didChangeConfiguration") {
        configure(part_of(parameters, {"settings"}));
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
        read_flags();
    }
}

void Server::edit(Document& document, const Json& changes) const {
    for (const Json& change : changes) {
        const Json& range = part_of(change, {"range"});
        const Span span =
            range.is_null() ? Span{0, document.text.size()} : span_of(Lines(document.text, encoding_), range);
        document.text.replace(span.begin, span.end - span.begin, change.at("text").get_ref<const std::string&>());
    }
}

// The edit may have added an `#include` of an open file, or taken one away.
void Server::publish_around(const std::string& path) {
    std::vector<std::string> before = project_.affected_by(path);
    publish(before);
    std::vector<std::string> added;
    std::ranges::set_difference(project_.affected_by(path), before, std::back_inserter(added));
    publish(added);
}

void Server::publish(const std::vector<std::string>& paths) {
    std::map<std::string, std::vector<std::string>> by_shader;
    for (const std::string& path : paths) by_shader[project_.shader_of(path)].push_back(path);
    std::vector<std::string> dropped;
    for (const auto& [shader, files] : by_shader) {
        Analysis& analysis = project_.analyze(shader);
        Ranges ranges(project_, analysis, encoding_);
        for (const std::string& path : files) {
            if (path != shader && std::ranges::count(analysis.result.included_files, path) == 0) {
                dropped.push_back(path);
            } else {
                notify("textDocument/publishDiagnostics",
                       {{"uri", project_.uri_of(path)}, {"diagnostics", diagnostics_in(path, analysis, ranges)}});
            }
        }
    }
    // Their shader no longer includes them.
    if (!dropped.empty()) publish(dropped);
}

}  // namespace mspglsl::lsp
