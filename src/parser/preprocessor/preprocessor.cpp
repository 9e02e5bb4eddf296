// Reads lines, hands each directive to the part that knows it, and gathers the tokens of the rest.
#include "parser/preprocessor/preprocessor.h"

#include <algorithm>

#include "parser/lexer/alphabet.h"
#include "parser/lexer/token_run.h"
#include "parser/macros/macro_expander.h"
#include "parser/preprocessor/conditionals.h"
#include "parser/preprocessor/directive_expression.h"
#include "parser/preprocessor/directive_text.h"
#include "parser/preprocessor/include_stack.h"
#include "parser/preprocessor/language_directives.h"
#include "parser/preprocessor/token_printer.h"
#include "support/base/limits.h"
#include "support/text/closest_spelling.h"

namespace mspglsl::parser {
namespace {

enum class Directive : uint8_t {
    Define,
    Undef,
    If,
    Ifdef,
    Ifndef,
    Elif,
    Else,
    Endif,
    Include,
    Line,
    Error,
    Version,
    Extension,
    Pragma,
};

struct DirectiveRow {
    std::string_view name;
    Directive directive;
};

constexpr std::array<DirectiveRow, 14> directive_rows{{
    {"define", Directive::Define},
    {"undef", Directive::Undef},
    {"if", Directive::If},
    {"ifdef", Directive::Ifdef},
    {"ifndef", Directive::Ifndef},
    {"elif", Directive::Elif},
    {"else", Directive::Else},
    {"endif", Directive::Endif},
    {"include", Directive::Include},
    {"line", Directive::Line},
    {"error", Directive::Error},
    {"version", Directive::Version},
    {"extension", Directive::Extension},
    {"pragma", Directive::Pragma},
}};

// So few short names are quicker to compare than to hash.
std::optional<Directive> find_directive(std::string_view word) {
    for (const DirectiveRow& row : directive_rows) {
        if (word == row.name) return row.directive;
    }
    return std::nullopt;
}

// What a run gives beside the tokens, and whether it expands macros in text.
enum class Purpose : uint8_t { Compile, Print, PrintUnexpanded };

class Preprocessor final : RemainingText {
public:
    Preprocessor(Workspace& workspace, const PreprocessorOptions& options, Purpose purpose)
        : workspace_(workspace),
          options_(options),
          purpose_(purpose),
          kept_(workspace.arena),
          tokens_(workspace.arena) {}

    TokenStream run(SourceFile file) {
        files_.open(file, Location::None);
        // Room that stays untouched costs nothing, and growing would copy.
        tokens_.reserve(std::max<size_t>(file.text.size() / 2, 32768));
        if (options_.observer != nullptr) options_.observer->begins();
        const bool has_language = survives([&] {
            language_.begin(lexer_);
            if (purpose_ == Purpose::Compile) language_.check_version();
        });
        if (!has_language) language_.assume_latest(lexer_);
        macros_.set_language(language_.language());
        if (options_.stage) macros_.set_stage(*options_.stage);
        for (const MacroOption& option : options_.macros) apply(option);
        if (!options_.preamble.empty()) files_.open({preamble_name, options_.preamble}, Location::None);

        survives([&] {
            while (seek_text()) read_text();
        });
        tokens_.push_back({TokenKind::End, 0, lexer_.location()});
        if (purpose_ == Purpose::Compile) language_.require_version();
        TokenStream stream = language_.finish(tokens_.all());
        stream.storage = tokens_.storage();
        if (options_.observer != nullptr) options_.observer->gives(stream.tokens);
        return stream;
    }

    std::string print(SourceFile file) {
        const TokenStream stream = run(file);
        return print_tokens(workspace_, stream, kept_.all());
    }

private:
    // False if a fatal error cut the step short, which only an observer lives with.
    template <class Step>
    bool survives(Step step) {
        try {
            step();
            return true;
        } catch (const CompileAborted&) {
            if (options_.observer == nullptr) throw;
            return false;
        }
    }

    // Carries out directives up to the next line of text. False at the end of the main file.
    bool seek_text() {
        for (;;) {
            if (!lexer_.seek_token()) {
                conditionals_.end_file();
                if (!files_.close()) return false;
            } else if (const Location hash = lexer_.location(); accept_start_of_directive()) {
                read_directive(hash);
            } else if (is_hidden_) {
                lexer_.skip_line();
            } else {
                return true;
            }
        }
    }

    bool accept_start_of_directive() {
        if (!lexer_.accept_hash()) return lexer_.peek() == '#' && conditionals_.accept_extra_hashes();
        if (lexer_.peek() == ' ') conditionals_.accept_extra_hashes();
        return true;
    }

    // Up to the end of a line; not always of the first.
    void read_text() {
        for (uint32_t start = tokens_.size(); append_run(); start = tokens_.size()) {
            if (purpose_ != Purpose::PrintUnexpanded) expander_.expand_from(start, tokens_, *this);
            check_token_count();
        }
    }

    bool append_run() {
        if (is_newline(lexer_.peek())) return false;
        Replay* replay = files_.replay();
        return (replay != nullptr && replay->append_run(lexer_, tokens_)) || append_token_run(lexer_, tokens_);
    }

    void check_token_count() {
        if (tokens_.size() <= limits::tokens) return;
        workspace_.diagnostics.fatal(tokens_[limits::tokens].location, "the shader has more than {} tokens",
                                     limits::tokens);
    }

    bool is_left_paren_next() override {
        Lexer ahead = lexer_;
        return ahead.seek_token() && ahead.peek() == '(';
    }

    Token next_token() override {
        Token token = lexer_.next();
        if (token.kind != TokenKind::End || !seek_text()) return token;
        token = lexer_.next();
        token.flags |= token_flag::after_space;
        return token;
    }

    void read_directive(Location hash) {
        const Location line = lexer_.location();
        if (const std::optional<Directive> directive = find_directive(lexer_.take_word())) {
            carry_out(*directive, hash, line);
            return;
        }
        lexer_.move_to(line);
        const Token name = lexer_.next();
        if (name.kind == TokenKind::End) return;
        if (!is_hidden_) {
            const std::string_view written = spelling_of(name, workspace_.names);
            ClosestSpelling closest(written);
            closest.offer_names_of(directive_rows);
            workspace_.diagnostics.error(name.location, "unknown directive '#{}'{}", written, closest.question());
        }
        lexer_.skip_line();
    }

    // `line` begins at the directive's name.
    void carry_out(Directive directive, Location hash, Location line) {
        const bool is_for_the_compiler =
            directive == Directive::Error || directive == Directive::Version || directive == Directive::Extension;
        if (is_hidden_ && is_for_the_compiler) {
            lexer_.skip_line();
            return;
        }
        if (purpose_ == Purpose::PrintUnexpanded && (directive == Directive::Define || directive == Directive::Undef)) {
            keep(hash, line);
        }
        switch (directive) {
        case Directive::Define: define(lexer_, !is_hidden_); break;
        case Directive::Undef: undefine(lexer_); break;
        case Directive::If: conditionals_.handle_if(hash); break;
        case Directive::Ifdef: conditionals_.handle_ifdef(hash, true); break;
        case Directive::Ifndef: conditionals_.handle_ifdef(hash, false); break;
        case Directive::Elif: conditionals_.handle_elif(hash); break;
        case Directive::Else: conditionals_.handle_else(hash); break;
        case Directive::Endif: conditionals_.handle_endif(hash); break;
        case Directive::Include:
            if (!survives([&] { include(); })) lexer_.skip_line();
            break;
        case Directive::Line: renumber_lines(hash); break;
        case Directive::Error:
            workspace_.diagnostics.error(hash, "#{}", spell_line(line));
            lexer_.skip_line();
            break;
        case Directive::Version: language_.handle_late_version(hash, lexer_); break;
        case Directive::Extension:
            keep(hash, line);
            language_.handle_extension(lexer_, tokens_.size());
            break;
        case Directive::Pragma: pragma(hash, line); break;
        }
    }

    [[nodiscard]] std::string spell_line(Location from) const {
        Lexer line = lexer_;
        line.move_to(from);
        return line.spell_line();
    }

    void keep(Location hash, Location line) {
        if (purpose_ == Purpose::Compile || is_hidden_) return;
        kept_.push_back({tokens_.size(), hash, workspace_.arena.copy(std::string_view(spell_line(line)))});
    }

    void apply(const MacroOption& option) {
        const std::string text = spell_option(option);
        Lexer line = files_.read_aside({command_line_name, workspace_.arena.copy(std::string_view(text))});
        if (option.value) {
            define(line, false);
        } else {
            undefine(line);
        }
    }

    // Reads the name after `#define` or `#undef`. False after an error.
    bool read_macro_name(Token& name, Lexer& line, std::string_view directive) {
        line.read(name);
        const std::string_view text = workspace_.names.text(name.name);
        const bool is_fixed =
            text == "defined" || (language_.language().version.is_es() &&
                                  (text == "__LINE__" || text == "__FILE__" || text == "__VERSION__"));
        if (name.kind != TokenKind::Identifier) {
            workspace_.diagnostics.error(name.location, expected_macro_name, directive);
        } else if (is_fixed) {
            workspace_.diagnostics.error(name.location, "cannot #{} '{}'", directive, text);
        } else if (text.starts_with("GL_") && !is_hidden_ &&
                   !language_.is_enabled(ast::Extension::EXT_spirv_intrinsics)) {
            // GL_EXT_spirv_intrinsics lets a header stand in for an extension, macro and all.
            workspace_.diagnostics.error(name.location, "cannot #{} '{}': names that begin with 'GL_' are reserved",
                                         directive, text);
        } else {
            return true;
        }
        line.skip_line();
        return false;
    }

    void define(Lexer& line, bool refuses_changes) {
        Token name;
        Macro* macro = read_macro_name(name, line, "define") ? macros_.parse_definition(name, line) : nullptr;
        if (macro == nullptr) return;
        Macro* earlier = macros_.find(macro->name);
        const bool is_changed = earlier != nullptr && refuses_changes && !macros_.are_identical(*earlier, *macro);
        if (is_changed && earlier->is_predefined() && workspace_.names.text(macro->name).starts_with("__")) {
            workspace_.diagnostics.warning(macro->location, "this replaces the predefined macro '{}'", macro->name);
        } else if (is_changed) {
            workspace_.diagnostics.error(macro->location, "macro '{}' is redefined differently; #undef it first",
                                         macro->name);
            if (!earlier->is_predefined())
                workspace_.diagnostics.note(earlier->location, "the earlier definition is here");
        }
        macros_.set(macro->name, macro);
        if (options_.observer != nullptr) options_.observer->defines(*macro);
    }

    void undefine(Lexer& line) {
        Token name;
        if (!read_macro_name(name, line, "undef")) return;
        macros_.note_use(name);
        if (options_.observer != nullptr) options_.observer->undefines(name.name);
        macros_.set(name.name, nullptr);
        line.expect_line_end("undef");
    }

    // include: '"' name '"' | '<' name '>' | a macro that gives '"' name '"'
    void include() {
        const Location location = Lexer(lexer_).next().location;
        std::optional<std::string_view> name = lexer_.accept_header_name();
        if (name) {
            lexer_.expect_line_end("include");
        } else if (const auto tokens = expander_.expand_line(lexer_);
                   tokens.size() == 2 && tokens[0].kind == TokenKind::String) {
            name = workspace_.names.text(tokens[0].name);
        } else {
            workspace_.diagnostics.fatal(
                location, "expected \"file\" or <file> after #include, in straight ASCII quotes or brackets");
        }
        if (!files_.include(*name, location, readers_) && !is_hidden_) {
            workspace_.diagnostics.fatal(location, "cannot find the included file {}; name its folder with -I", *name);
        }
    }

    // line: expression [expression | string]
    void renumber_lines(Location hash) {
        const Language& language = language_.language();
        DirectiveExpression operands(workspace_, macros_, language.version.is_es(), expander_.expand_line(lexer_));
        const Position here = workspace_.sources.position(hash);
        std::string_view file = here.file;
        std::optional<int64_t> source_number = here.source_number;
        const std::optional<int64_t> line = operands.evaluate();
        if (operands.peek().kind == TokenKind::String) {
            file =
                workspace_.arena.copy(std::string_view(unquote_file_name(workspace_.names.text(operands.take().name))));
        } else if (operands.peek().kind != TokenKind::End) {
            source_number = operands.evaluate();
        }
        if (!line || !source_number || !operands.expect_end("line")) return;
        if (std::min(*line, *source_number) < 0 || std::max(*line, *source_number) > INT32_MAX) {
            workspace_.diagnostics.error(hash, "#line takes numbers from 0 to {}", INT32_MAX);
            return;
        }
        if (options_.observer != nullptr) return;
        const uint32_t next_line = static_cast<uint32_t>(*line) + line_directive_bias(language.version);
        workspace_.sources.add_line_mark(lexer_.location(), {file, next_line, static_cast<uint32_t>(*source_number)});
    }

    void pragma(Location hash, Location line) {
        if (const std::optional<ast::Stage> stage = language_.accept_section_marker(lexer_)) {
            enter_section(*stage);
            keep(hash, line);
        } else if (lexer_.accept("once")) {
            files_.mark_once(readers_);
        } else if (!is_hidden_) {
            keep(hash, line);
            const std::optional<ast::Stage> earlier = language_.stated_stage();
            language_.handle_pragma(lexer_);
            const std::optional<ast::Stage> stated = language_.stated_stage();
            if (stated && !earlier && !options_.stage) macros_.set_stage(*stated);
        }
        lexer_.skip_line();
    }

    // Another stage's section gives no tokens. Its conditionals and includes are followed as that stage would follow
    // them, as the next marker may be inside one.
    void enter_section(ast::Stage stage) {
        readers_ = stage;
        is_hidden_ = options_.stage && stage != *options_.stage;
        macros_.enter_section(stage);
    }

    Workspace& workspace_;
    const PreprocessorOptions& options_;
    Purpose purpose_;
    Vector<KeptDirective> kept_;
    Vector<Token> tokens_;
    LanguageDirectives language_{workspace_, options_};
    MacroTable macros_{workspace_, options_.observer};
    MacroExpander expander_{workspace_, macros_};
    IncludeStack files_{workspace_, macros_, options_.includer};
    Conditionals conditionals_{workspace_, files_, macros_, expander_, language_.language()};
    Lexer& lexer_ = files_.lexer();
    ast::Stages readers_ = ast::all_stages;  // those that this text belongs to
    bool is_hidden_ = false;
};

}  // namespace

TokenStream preprocess(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    return preprocess_decoded(workspace, decode(workspace, file, Location::None), options);
}

std::string preprocess_to_text(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    return Preprocessor(workspace, options, Purpose::Print).print(decode(workspace, file, Location::None));
}

std::string select_section(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    return Preprocessor(workspace, options, Purpose::PrintUnexpanded).print(file);
}

TokenStream preprocess_decoded(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    return Preprocessor(workspace, options, Purpose::Compile).run(file);
}

}  // namespace mspglsl::parser
