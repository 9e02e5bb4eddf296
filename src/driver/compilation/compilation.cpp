#include "driver/compilation/compilation.h"

#include <algorithm>
#include <bit>

#include "driver/diagnostics/diagnostic_list.h"

#include "driver/compilation/phase_options.h"
#include "driver/compilation/stages.h"
#include "driver/reflection/reflection.h"
#include "lint/lint.h"
#include "parser/parser.h"
#include "sema/link/link.h"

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

}  // namespace

Compilation::Compilation(Arena& arena, std::span<const Source> sources, const Options& options)
    : sources_(sources),
      options_(options),
      included_files_(arena, options, float_environment_),
      workspace_(arena),
      types_(arena),
      services_(workspace_, types_),
      stages_(arena),
      first_diagnostics_(arena) {}

template <class Phases>
Result Compilation::run(Phases phases) {
    Result result;
    try {
        phases(result);
    } catch (const CompileAborted&) {
        // Its error is among the diagnostics.
    }
    if (!workspace_.diagnostics.entries().empty())
        result.diagnostics = list_diagnostics(workspace_, sources_, first_diagnostics_.all(), options_.warnings);
    result.included_files = included_files_.take_names();
    result.success =
        std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity) == result.diagnostics.end();
    if (!result.success) {
        result.spirv.clear();
        result.stage_modules.clear();
        result.preprocessed.clear();
        result.reflection.reset();
    }
    return result;
}

Result Compilation::compile() {
    return run([this](Result& result) {
        for (const Source& source : sources_) add_source(source);
        const std::span<const ast::Shader* const> shaders =
            sema::link(stages_.all(), options_.module_per_stage ? sema::Modules::PerStage : sema::Modules::One);
        if (workspace_.diagnostics.has_errors()) return;
        // Before the emitter, which rewrites functions that have a `goto`.
        warn_about(shaders);
        if (options_.reflect) result.reflection = reflect(workspace_, shaders, options_.entry_point);
        spirv::EmitterOptions emitting = emitter_options(workspace_, options_);
        emitting.token_count = token_count_;
        if (!options_.module_per_stage) {
            result.spirv = spirv::emit_module(workspace_, shaders, emitting);
            return;
        }
        for (const ast::Shader* const& shader : shaders)
            result.stage_modules.push_back(spirv::emit_module(workspace_, {&shader, 1}, emitting));
    });
}

Result Compilation::preprocess() {
    return run([this](Result& result) {
        const auto to_text = entry_points_of(options_.preprocessor, workspace_.diagnostics).to_text;
        const Source& source = sources_.front();
        result.preprocessed =
            to_text(workspace_, {source.name, source.text}, preprocessing_for(stated_or_named_stage(source)));
    });
}

parser::PreprocessorOptions Compilation::preprocessing_for(std::optional<ast::Stage> stage) {
    parser::PreprocessorOptions preprocessing = preprocessor_options(workspace_, options_);
    preprocessing.stage = stage;
    included_files_.begin_source();
    preprocessing.includer = &included_files_;
    return preprocessing;
}

parser::TokenStream Compilation::tokenize(const Source& source, std::optional<ast::Stage> stage) {
    const auto to_tokens = entry_points_of(options_.preprocessor, workspace_.diagnostics).to_tokens;
    const uint32_t errors_before = workspace_.diagnostics.error_count();
    const parser::TokenStream stream = to_tokens(workspace_, {source.name, source.text}, preprocessing_for(stage));
    if (workspace_.diagnostics.error_count() != errors_before) throw CompileAborted{};
    return stream;
}

// The stage decides which macros are predefined, and the tokens may decide the stage. Where they have the last word,
// the text is read again.
void Compilation::add_source(const Source& source) {
    Diagnostics& diagnostics = workspace_.diagnostics;
    first_diagnostics_.push_back(diagnostics.entries().size());
    const std::optional<ast::Stage> expected = stated_or_named_stage(source);
    const parser::TokenStream stream = tokenize(source, expected);
    if (expected && !stream.sections.empty() && !stream.sections.has(*expected)) {
        diagnostics.fatal(Location::None, "this file has no section for the {} stage", *expected);
    }
    if (source.stage || (expected && stream.stage.value_or(*expected) == *expected))
        return add_stage(stream, *expected);
    if (!stream.sections.empty()) {
        for (const ast::Stage stage : stream.sections) add_stage(tokenize(source, stage), stage);
        return;
    }
    if (stream.stage && !expected) return add_stage(stream, *stream.stage);

    const InferredStage found = infer_stage(workspace_, stream);
    if (!found.stage)
        diagnostics.fatal(Location::None, "cannot tell which stage this shader is for; {}", how_to_state_the_stage);
    if (found.is_guess)
        diagnostics.warning(Location::None, "taking this for a fragment shader; {}", how_to_state_the_stage);
    add_stage(tokenize(source, found.stage), *found.stage);
}

void Compilation::add_stage(const parser::TokenStream& stream, ast::Stage stage) {
    if (stages_seen_.has(stage)) {
        Diagnostics& diagnostics = workspace_.diagnostics;
        diagnostics.while_linking(
            [&] { diagnostics.error(Location::None, "the module already has a {} stage", stage); });
        throw CompileAborted{};
    }
    stages_seen_ |= stage;
    token_count_ += stream.tokens.size();

    auto& dialect = *workspace_.arena.make<ast::Dialect>(target_of(options_), stage, stream.version, stream.es);
    parser::Parser parser(workspace_, stream, dialect);
    sema::Resolver resolver(services_, dialect, resolver_options(workspace_, options_, stream, stage));
    for (std::span<ast::Declaration* const> parsed; !(parsed = parser.next_declarations()).empty();)
        resolver.declare(parsed);
    stages_.push_back(resolver.finish(stream.tokens.back().location));
    // The later phases reuse the pages of the tokens, which spares a new process 2% to 4% of its time.
    workspace_.arena.recycle(stream.storage);
}

void Compilation::warn_about(std::span<const ast::Shader* const> shaders) {
    const ExtraWarnings& wanted = options_.extra_warnings;
    const lint::Checks checks{wanted.uninitialized, wanted.return_type, wanted.unused_variable,
                              wanted.unreachable_code};
    for (const ast::Shader* shader : shaders) lint::check(workspace_, *shader, checks);
}

}  // namespace mspglsl::driver
