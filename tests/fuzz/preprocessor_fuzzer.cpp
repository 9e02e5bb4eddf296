// A libFuzzer target for our preprocessor.
//
// Beyond what the sanitizers catch, it checks that the text of -E gives the same tokens on the same lines.
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "parser/preprocessor/lexed_text.h"
#include "parser/preprocessor/preprocessor.h"

namespace mspglsl::parser {
namespace {

// Every `#include` gives the same text.
class OneFileIncluder final : public Includer {
public:
    explicit OneFileIncluder(std::string_view text) : text_(text) {}

    std::optional<SourceFile> find(const IncludeDirective& directive) override {
        return directive.angled ? std::nullopt : std::optional(SourceFile{directive.requested, text_});
    }

    const LexedText* lexed(std::string_view text) override {
        return replays ? &lexed_.try_emplace(text, text).first->second : nullptr;
    }

    bool replays = false;

private:
    std::string_view text_;
    std::map<std::string_view, LexedText> lexed_;
};

// Each token with its line. Nothing if there is an error, or a token that no shader may hold.
std::optional<std::vector<std::string>> list_tokens(std::string_view text, const PreprocessorOptions& options,
                                                    std::string* printed) {
    Arena arena;
    Workspace workspace(arena);
    std::vector<std::string> listing;
    try {
        const TokenStream stream = preprocess(workspace, {"main", text}, options);
        for (const Token& token : stream.tokens.first(stream.tokens.size() - 1)) {
            if (token.kind == TokenKind::Stray || token.kind == TokenKind::Hash) return std::nullopt;
            const uint32_t line = workspace.sources.position(token.location).line;
            if (line > INT32_MAX) return std::nullopt;
            listing.push_back(std::to_string(line) + ' ' + std::string(spelling_of(token, workspace.names)));
        }
        if (printed != nullptr) *printed = preprocess_to_text(workspace, {"main", text}, options);
    } catch (const CompileAborted&) {
        // The error is among the diagnostics.
    }
    for (const Diagnostics::Entry& entry : workspace.diagnostics.entries()) {
        for (const Origin& origin : workspace.sources.origins(entry.range.location)) {
            if (workspace.sources.position(origin.location).column == 0) std::abort();
        }
    }
    return workspace.diagnostics.has_errors() ? std::nullopt : std::optional(listing);
}

// The input is the main file, then a byte 1 and the included file.
void check(std::string_view input) {
    const size_t main_size = std::min(input.find('\1'), input.size());
    OneFileIncluder includer(input.substr(std::min(main_size + 1, input.size())));
    const PreprocessorOptions options{
        .stage = ast::Stage::Fragment, .forced_version = ast::Version{450}, .includer = &includer};
    std::string printed;
    const auto tokens = list_tokens(input.substr(0, main_size), options, &printed);
    includer.replays = true;
    std::string replayed;
    if (list_tokens(input.substr(0, main_size), options, &replayed) != tokens || replayed != printed) std::abort();
    includer.replays = false;
    // A predefined macro that the text undefined would expand on the second reading.
    if (!tokens || input.find("undef") != std::string_view::npos) return;
    if (list_tokens(printed, options, nullptr) != tokens) std::abort();
}

}  // namespace
}  // namespace mspglsl::parser

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    mspglsl::parser::check({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
