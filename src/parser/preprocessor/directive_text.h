// How the operands of directives are spelt in text that a preprocessor will read.
#pragma once

#include <string>
#include <string_view>

#include "parser/lexer/lexer.h"
#include "parser/macros/predefined_macros.h"
#include "parser/preprocessor/preprocessor.h"
#include "support/text/diagnostics.h"

namespace mspglsl::parser {

constexpr MessageFormat<1> expected_macro_name = "expected a macro name after #{}";

// Lets `#line` name a file.
constexpr std::string_view line_names_extension = "#extension GL_GOOGLE_cpp_style_line_directive : enable\n";

std::string version_line(ast::Version version);

// Before GLSL 3.30, `#line` gave the number of its own line rather than of the next.
constexpr uint32_t line_directive_bias(ast::Version version) {
    return !version.is_es() && version.number < 330 ? 1 : 0;
}

// For `#line`. On reading, a backslash that escapes nothing is taken for that of a Windows path.
std::string quote_file_name(std::string_view name);
std::string unquote_file_name(std::string_view literal);

// What follows `#define` or `#undef`, as one whole line.
std::string spell_option(const MacroOption& option);

constexpr std::string_view command_line_name = "<command line>";
constexpr std::string_view preamble_name = "<preamble>";

// What a directive is to the branches of a conditional.
enum class BranchMark : uint8_t { None, First, Next, End };

// `line` stands at the directive's `#`.
inline BranchMark branch_mark_at(Lexer line) {
    line.accept_hashes();
    const std::string_view directive = line.take_word();
    if (directive == "if" || directive == "ifdef" || directive == "ifndef") return BranchMark::First;
    if (directive == "else" || directive == "elif") return BranchMark::Next;
    return directive == "endif" ? BranchMark::End : BranchMark::None;
}

}  // namespace mspglsl::parser
