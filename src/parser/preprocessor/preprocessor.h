// Turns a source file and its includes into tokens, by our own preprocessor or by glslang's.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "parser/lexer/token.h"
#include "parser/macros/observer.h"
#include "support/workspace.h"

namespace mspglsl::parser {

class LexedText;

struct IncludeDirective {
    std::string_view requested;
    bool angled;
    std::string_view including_file;
    uint32_t depth;  // 1 in the main file
};

class Includer {
public:
    virtual ~Includer() = default;

    // The result's name identifies the file, for `#pragma once` and in messages. Its strings last as long as the
    // compile.
    virtual std::optional<SourceFile> find(const IncludeDirective& directive) = 0;
    // What is known of a decoded text from earlier compiles, or null. It lasts as long as the compile.
    virtual const LexedText* lexed(std::string_view /*text*/) { return nullptr; }
};

// -D and -U, applied in order. The name may have a parameter list.
struct MacroOption {
    std::string_view name;
    std::optional<std::string_view> value;  // none undefines
};

struct PreprocessorOptions {
    ast::Target target;
    std::optional<ast::Stage> stage;  // for GL_FRAGMENT_SHADER and the like; else as `#pragma shader_stage` says
    std::optional<ast::Version> forced_version;
    std::optional<ast::Version> default_version;  // for a source without `#version`
    std::span<const MacroOption> macros;
    Includer* includer = nullptr;
    std::string_view preamble;  // read after the `#version` line and the macros
    Observer* observer = nullptr;
};

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

// Errors are in the workspace's diagnostics; the tokens are of no use after one. Texts need no terminator.
TokenStream preprocess(Workspace& workspace, SourceFile file, const PreprocessorOptions& options);
// Only in the component mspglsl::glslang.
TokenStream preprocess_with_glslang(Workspace& workspace, SourceFile file, const PreprocessorOptions& options);

// For -E: text that compiles to the same module, and reports errors at the same files and lines.
std::string preprocess_to_text(Workspace& workspace, SourceFile file, const PreprocessorOptions& options);
std::string preprocess_to_text_with_glslang(Workspace& workspace, SourceFile file, const PreprocessorOptions& options);

// The two steps of the glslang adapter that are ours. `file` is decoded, and is not listed among the sources.
// The text that one stage sees, with includes and conditionals resolved but no macro expanded.
std::string select_section(Workspace& workspace, SourceFile file, const PreprocessorOptions& options);
TokenStream preprocess_decoded(Workspace& workspace, SourceFile file, const PreprocessorOptions& options);

}  // namespace mspglsl::parser
