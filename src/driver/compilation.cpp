#include "driver/compilation.h"

#include <algorithm>

#include "driver/phase_options.h"
#include "driver/stages.h"
#include "parser/parser.h"

namespace mspglsl::driver {
namespace {

constexpr std::string_view how_to_state_the_stage =
    "state the stage with a suffix such as '.vert' or '.frag.glsl', with '#pragma shader_stage(fragment)', or with "
    "-fshader-stage=";

struct PreprocessorEntryPoints {
    decltype(&parser::preprocess) to_tokens;
    decltype(&parser::preprocess_to_text) to_text;
};

PreprocessorEntryPoints entry_points_of(Preprocessor preprocessor, [[maybe_unused]] Diagnostics& diagnostics) {
    if (preprocessor == Preprocessor::Builtin) return {parser::preprocess, parser::preprocess_to_text};
#ifdef MSPGLSL_HAS_GLSLANG
    return {parser::preprocess_with_glslang, parser::preprocess_to_text_with_glslang};
#else
    diagnostics.fatal(Location::None, "this build of mspglsl does not have glslang's preprocessor");
#endif
}

std::optional<ast::Stage> stated_or_named_stage(const Source& source) {
    return source.stage ? to_ast(*source.stage) : stage_of_file_name(source.name);
}

std::vector<Diagnostic> origin_notes(Sources& sources, Location location) {
    std::vector<Diagnostic> notes;
    for (const Origin& origin : sources.origins(location)) {
        const Position position = sources.position(origin.location);
        notes.push_back({Severity::Note, std::string(position.file), position.line, position.column,
                         origin.macro.empty() ? "included from here"
                                              : "in the expansion of macro '" + std::string(origin.macro) + "'"});
    }
    return notes;
}

}  // namespace

Compilation::Compilation(Arena& arena, const Source& source, const Options& options)
    : arena_(arena), source_(source), options_(options), included_files_(options.includer) {}

template <class Phases>
Result Compilation::run(Phases phases) {
    Result result;
    try {
        start_afresh();
        phases(result);
    } catch (const CompileAborted&) {
        // Its error is among the diagnostics.
    }
    result.diagnostics = collect_diagnostics();
    result.included_files = included_files_.take_names();
    result.success =
        std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity) == result.diagnostics.end();
    if (!result.success) {
        result.spirv.clear();
        result.preprocessed.clear();
    }
    return result;
}

Result Compilation::compile() {
    return run([this](Result& result) { result.spirv = translate(tokenize_in_right_stage()); });
}

Result Compilation::preprocess() {
    return run([this](Result& result) {
        const auto to_text = entry_points_of(options_.preprocessor, workspace_->diagnostics).to_text;
        result.preprocessed =
            to_text(*workspace_, {source_.name, source_.text}, preprocessing_for(stated_or_named_stage(source_)));
    });
}

void Compilation::start_afresh() {
    workspace_.reset();
    arena_.rewind();
    workspace_.emplace(arena_);
}

void Compilation::stop_if_failed() const {
    if (workspace_->diagnostics.has_errors()) throw CompileAborted{};
}

parser::PreprocessorOptions Compilation::preprocessing_for(std::optional<ast::Stage> stage) {
    parser::PreprocessorOptions preprocessing = preprocessor_options(*workspace_, options_);
    preprocessing.stage = stage;
    preprocessing.includer = &included_files_;
    return preprocessing;
}

parser::TokenStream Compilation::tokenize(std::optional<ast::Stage> stage) {
    const auto to_tokens = entry_points_of(options_.preprocessor, workspace_->diagnostics).to_tokens;
    const parser::TokenStream stream = to_tokens(*workspace_, {source_.name, source_.text}, preprocessing_for(stage));
    stop_if_failed();
    return stream;
}

// The stage decides which macros are predefined, and the tokens may decide the stage. Where they have the last word,
// the text is read a second time.
Compilation::StagedTokens Compilation::tokenize_in_right_stage() {
    const std::optional<ast::Stage> expected = stated_or_named_stage(source_);
    const parser::TokenStream stream = tokenize(expected);
    if (source_.stage || (expected && stream.stage.value_or(*expected) == *expected)) return {stream, *expected};
    if (stream.stage && !expected && stream.sections.empty()) return {stream, *stream.stage};

    const InferredStage found = infer_stage(*workspace_, stream);
    if (!found.stage && !stream.sections.empty()) {
        workspace_->diagnostics.fatal(Location::None,
                                      "this file has sections for several stages; choose one with -fshader-stage=");
    }
    if (!found.stage) {
        workspace_->diagnostics.fatal(Location::None, "cannot tell which stage this shader is for; {}",
                                      how_to_state_the_stage);
    }
    start_afresh();
    if (found.is_guess) {
        workspace_->diagnostics.warning(Location::None, "taking this for a fragment shader; {}",
                                        how_to_state_the_stage);
    }
    return {tokenize(found.stage), *found.stage};
}

std::vector<uint32_t> Compilation::translate(const StagedTokens& tokens) {
    Workspace& workspace = *workspace_;
    const parser::TokenStream& stream = tokens.stream;
    ast::Dialect dialect{
        .target = target_of(options_), .stage = tokens.stage, .version = stream.version, .es = stream.es};
    ast::TypeTable types(arena_);

    parser::Parser parser(workspace, stream, dialect);
    sema::Resolver resolver(workspace, types, dialect, resolver_options(options_, stream, tokens.stage));
    while (ast::Declaration* declaration = parser.next_declaration()) resolver.declare(*declaration);
    const ast::Shader* const shaders[] = {&resolver.finish(stream.tokens.back().location)};
    if (workspace.diagnostics.has_errors()) return {};

    return spirv::emit_module(workspace, types, shaders, emitter_options(workspace, options_));
}

std::vector<Diagnostic> Compilation::collect_diagnostics() {
    using Level = Diagnostics::Level;
    std::vector<Diagnostic> collected;
    bool ignoring = false;
    for (const Diagnostics::Entry& entry : workspace_->diagnostics.entries()) {
        if (entry.level != Level::Note)
            ignoring = entry.level == Level::Warning && options_.warnings == Warnings::Ignore;
        if (ignoring) continue;

        const Position position =
            entry.location == Location::None ? Position{source_.name} : workspace_->sources.position(entry.location);
        Diagnostic diagnostic{Severity::Error, std::string(position.file), position.line, position.column,
                              entry.message};
        if (entry.level == Level::Warning && options_.warnings == Warnings::Report)
            diagnostic.severity = Severity::Warning;
        if (entry.level == Level::Note) diagnostic.severity = Severity::Note;
        if (entry.level != Level::Note) diagnostic.notes = origin_notes(workspace_->sources, entry.location);
        const bool is_attached = entry.level == Level::Note && !collected.empty();
        (is_attached ? collected.back().notes : collected).push_back(std::move(diagnostic));
    }
    return collected;
}

}  // namespace mspglsl::driver
