// The directives that speak to the compiler rather than to the preprocessor: `#version`, `#extension` and `#pragma`.
#pragma once

#include "parser/lexer/lexer.h"
#include "parser/macros/predefined_macros.h"
#include "parser/preprocessor/preprocessor.h"

namespace mspglsl::parser {

// Each `handle_` takes the rest of the directive's line.
class LanguageDirectives {
public:
    LanguageDirectives(Workspace& workspace, const PreprocessorOptions& options);

    // Takes the `#version` that the main file begins with, if it does, and settles the language.
    void begin(Lexer& lexer);
    // Reports a version that the target lacks. Text that is only preprocessed may have any.
    void check_version() const;
    // After either of those has failed.
    void assume_latest(Lexer& lexer);
    // At the end, reports that there was none and that the default will not do.
    void require_version() const;
    void handle_late_version(Location hash, Lexer& line);
    // `next_token` is the index of the first token that it governs.
    void handle_extension(Lexer& line, uint32_t next_token);
    void handle_pragma(Lexer& line);
    // Takes `MSP stage(x)` or `stage x`, if the pragma is one of them.
    std::optional<ast::Stage> accept_section_marker(Lexer& line);

    [[nodiscard]] const Language& language() const { return language_; }
    [[nodiscard]] bool is_enabled(ast::Extension extension) const { return enabled_.has(extension); }
    [[nodiscard]] std::optional<ast::Stage> stated_stage() const { return stream_.stage; }

    TokenStream finish(std::span<const Token> tokens);

private:
    ast::Version parse_version(Lexer& line);
    void switch_extensions(const ast::Extensions& extensions, bool on, uint32_t next_token);
    std::optional<ast::Stage> parse_stage_operand(Lexer& line);

    Workspace& workspace_;
    const PreprocessorOptions& options_;
    Language language_;
    bool has_version_ = false;  // any that has been stated, however wrongly, or that the options give
    Location start_ = Location::None;
    ast::Extensions enabled_;
    ast::Extensions named_;  // by a line that enables them, or implied by one that is
    Vector<ExtensionChange> changes_;
    TokenStream stream_;
};

}  // namespace mspglsl::parser
