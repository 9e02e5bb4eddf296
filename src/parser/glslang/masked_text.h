// Hides from glslang's preprocessor what it would garble or refuse, and puts it back into its output.
//
// That preprocessor runs the words of a pragma together, decodes the escapes of strings, spells __FILE__ as a name, and
// knows only the extensions of its release. Each such piece goes through it as a numbered placeholder.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parser/lexer/lexer.h"

namespace mspglsl::parser {

class MaskedText {
public:
    explicit MaskedText(Workspace& workspace) : workspace_(workspace), is_listed_(workspace.arena) {}

    // The file's text with placeholders, on the same lines, and without a `#version` that it begins with.
    std::string mask(SourceFile file, Location included_from);
    // A name for the file that glslang can print without harm.
    std::string mask_file_name(std::string_view name);

    [[nodiscard]] std::string unmask(std::string_view text) const;
    [[nodiscard]] std::optional<std::string> unmask_file_name(std::string_view masked) const;

    // What the masked texts hold, in whichever branch.
    [[nodiscard]] const std::vector<Name>& reserved_names() const { return reserved_names_; }  // those with "GL_"
    [[nodiscard]] bool has_sections() const { return has_sections_; }
    [[nodiscard]] std::optional<ast::Stage> stated_stage() const { return stated_stage_; }

private:
    class Editor;

    void mask_directive(Lexer& line, Editor& editor, bool may_be_version);
    void mask_tokens(Lexer& line, Editor& editor, std::string_view directive);
    void study_pragma(Lexer line);
    std::string placeholder_for(std::string_view piece);
    std::optional<std::string_view> take_placeholder(std::string_view& text) const;

    Workspace& workspace_;
    std::vector<Name> reserved_names_;
    Vector<bool> is_listed_;  // by name
    bool has_sections_ = false;
    std::optional<ast::Stage> stated_stage_;
};

}  // namespace mspglsl::parser
