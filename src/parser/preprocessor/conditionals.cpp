#include "parser/preprocessor/conditionals.h"

#include <algorithm>

#include "parser/preprocessor/directive_expression.h"
#include "parser/preprocessor/directive_text.h"

namespace mspglsl::parser {

Conditionals::Conditionals(Workspace& workspace, IncludeStack& files, MacroTable& macros, MacroExpander& expander,
                           const Language& language)
    : workspace_(workspace),
      files_(files),
      macros_(macros),
      expander_(expander),
      language_(language),
      open_(workspace.arena) {}

void Conditionals::handle_if(Location hash) { open(hash, evaluate("if"), Name::None); }

void Conditionals::handle_ifdef(Location hash, bool wants_defined) {
    const std::string_view directive = wants_defined ? "ifdef" : "ifndef";
    Lexer& line = files_.lexer();
    const Token name = line.next();
    if (name.kind != TokenKind::Identifier) {
        workspace_.diagnostics.error(name.location, expected_macro_name, directive);
        line.skip_line();
        open(hash, false, Name::None);
        return;
    }
    line.expect_line_end(directive);
    macros_.note_use(name);
    const bool may_be_guard = !wants_defined && files_.is_first_token(hash);
    open(hash, (macros_.find(name.name) != nullptr) == wants_defined, may_be_guard ? name.name : Name::None);
}

void Conditionals::handle_elif(Location hash) {
    Conditional* conditional = continued(hash, "elif");
    if (conditional == nullptr) return;
    conditional->guard = Name::None;
    enter_branch(*conditional, !conditional->was_taken && evaluate("elif"));
}

void Conditionals::handle_else(Location hash) {
    Conditional* conditional = continued(hash, "else");
    if (conditional == nullptr) return;
    files_.lexer().expect_line_end("else");
    conditional->guard = Name::None;
    conditional->has_else = true;
    enter_branch(*conditional, !conditional->was_taken);
}

void Conditionals::handle_endif(Location hash) {
    if (continued(hash, "endif") == nullptr) return;
    files_.lexer().expect_line_end("endif");
    const Name guard = open_.pop_back().guard;
    if (guard != Name::None && !Lexer(files_.lexer()).seek_token()) files_.mark_guarded(guard);
}

bool Conditionals::accept_extra_hashes() {
    Lexer& lexer = files_.lexer();
    Lexer at_name = lexer;
    if (!at_name.accept_hashes()) return false;
    const std::string_view name = Lexer(at_name).take_word();
    constexpr std::string_view names[] = {"if", "ifdef", "ifndef", "elif", "else", "endif"};
    if (std::ranges::count(names, name) == 0) return false;
    workspace_.diagnostics.warning(lexer.location(), "this is read as '#{}'; write only one '#'", name);
    lexer = at_name;
    return true;
}

void Conditionals::end_file() {
    while (!open_.empty() && open_.back().file_depth == files_.depth()) {
        workspace_.diagnostics.error(open_.pop_back().location, "this conditional has no #endif");
    }
}

void Conditionals::open(Location hash, bool holds, Name guard) {
    enter_branch(open_.push_back({hash, files_.depth(), guard, false, false}), holds);
}

// The conditional that an `#elif`, `#else` or `#endif` belongs to. Null after an error.
Conditionals::Conditional* Conditionals::continued(Location hash, std::string_view directive) {
    if (open_.empty() || open_.back().file_depth != files_.depth()) {
        workspace_.diagnostics.error(hash, "#{} without #if", directive);
        files_.lexer().skip_line();
        return nullptr;
    }
    if (open_.back().has_else && directive != "endif") workspace_.diagnostics.error(hash, "#{} after #else", directive);
    return &open_.back();
}

void Conditionals::enter_branch(Conditional& conditional, bool holds) {
    if (holds) {
        conditional.was_taken = true;
    } else {
        const Location first = files_.lexer().location();
        skip_branch();
        if (Observer* observer = macros_.observer()) observer->skips(first, files_.lexer().location());
    }
}

bool Conditionals::evaluate(std::string_view directive) {
    const uint32_t errors = workspace_.diagnostics.error_count();
    const std::span<const Token> tokens = expander_.expand_line(files_.lexer());
    if (workspace_.diagnostics.error_count() != errors) return false;
    DirectiveExpression expression(workspace_, macros_, language_.version.is_es(), tokens);
    const std::optional<int64_t> value = expression.evaluate();
    return value && expression.expect_end(directive) && *value != 0;
}

// Stops before the directive that ends the branch, or at the end of the file.
void Conditionals::skip_branch() {
    Lexer& lexer = files_.lexer();
    lexer.skip_line();
    if (const Replay* replay = files_.replay(); replay != nullptr && replay->skip_branch(lexer)) return;
    for (uint32_t depth = 0; lexer.seek_directive(); lexer.skip_line()) {
        const BranchMark mark = branch_mark_at(lexer);
        if (mark == BranchMark::First) ++depth;
        if (depth == 0 && mark != BranchMark::None) return;
        if (mark == BranchMark::End) --depth;
    }
}

}  // namespace mspglsl::parser
