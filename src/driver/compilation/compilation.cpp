#include "driver/compilation/compilation.h"

#include <algorithm>
#include <bit>

#include "driver/diagnostics/diagnostic_list.h"

#include "driver/compilation/phase_options.h"
#include "driver/compilation/preprocessor_component.h"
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

PreprocessorComponent entry_points_of(const Options& options, Diagnostics& diagnostics) {
    if (options.preprocessor == Preprocessor::Builtin) return {parser::preprocess, parser::preprocess_to_text};
    if (options.glslang != nullptr) return *options.glslang;
    diagnostics.fatal(Location::None,
                      "this program does not have glslang's preprocessor, which is the component mspglsl::glslang");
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
    result.included_files = included_files_.names();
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

// Everything but the emitter. It gives no shaders after an error.
std::span<const ast::Shader* const> Compilation::analyze(Result& result) {
    for (const Source& source : sources_) add_source(source);
    Vector<sema::FinishedStage*> stages(workspace_.arena);
    for (sema::Resolver* resolver : resolvers_) {
        if (resolver != nullptr) stages.push_back(resolver->finish());
    }
    // What one unit could not link to is declared twice, and would clash with itself.
    if (has_several_units_ && workspace_.diagnostics.has_errors()) return {};
    const std::span<const ast::Shader* const> shaders =
        sema::link(stages.all(), {options_.module_per_stage ? sema::Modules::PerStage : sema::Modules::One,
                                  options_.match_stages, options_.drop_unread_outputs});
    if (workspace_.diagnostics.has_errors()) return {};
    warn_about(shaders);
    if (options_.reflect) result.reflection = reflect(workspace_, shaders, options_.entry_point);
    return shaders;
}

void Compilation::observe(parser::Observer& of_preprocessor, sema::Observer& of_sema) {
    constexpr uint32_t errors_in_editor = 1000;
    observer_ = &of_preprocessor;
    services_.observer = &of_sema;
    workspace_.diagnostics.allow_errors(errors_in_editor);
}

Result Compilation::check() {
    takes_headers_ = options_.linkage == Linkage::Library;
    return run([this](Result& result) { analyze(result); });
}

Result Compilation::compile() {
    return run([this](Result& result) {
        const std::span<const ast::Shader* const> shaders = analyze(result);
        if (shaders.empty() || options_.environment == Environment::PlainGlsl) return;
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
        const auto to_text = entry_points_of(options_, workspace_.diagnostics).to_text;
        const Source& source = sources_.front();
        result.preprocessed = to_text(workspace_, file_of(source), preprocessing_for(stated_or_named_stage(source)));
    });
}

SourceFile Compilation::file_of(const Source& source) {
    if (source.more_texts.empty()) return {source.name, source.text};
    Vector<char> joined(workspace_.arena);
    joined.append(std::span(source.text.substr(0, max_file_size + 1)));
    for (const std::string_view text : source.more_texts) {
        if (joined.size() <= max_file_size)
            joined.append(std::span(parser::without_byte_order_mark(text).substr(0, max_file_size + 1)));
    }
    return {source.name, {joined.begin(), joined.size()}};
}

parser::PreprocessorOptions Compilation::preprocessing_for(std::optional<ast::Stage> stage) {
    parser::PreprocessorOptions preprocessing = preprocessor_options(workspace_, options_);
    preprocessing.stage = stage;
    preprocessing.observer = observer_;
    if (takes_headers_ && !preprocessing.default_version) preprocessing.default_version = ast::Version{460};
    included_files_.begin_source();
    preprocessing.includer = &included_files_;
    return preprocessing;
}

parser::TokenStream Compilation::tokenize(const Source& source, std::optional<ast::Stage> stage) {
    const auto to_tokens = entry_points_of(options_, workspace_.diagnostics).to_tokens;
    const uint32_t errors_before = workspace_.diagnostics.error_count();
    const parser::TokenStream stream = to_tokens(workspace_, file_of(source), preprocessing_for(stage));
    if (workspace_.diagnostics.error_count() != errors_before && observer_ == nullptr) throw CompileAborted{};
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
    if (source.stage || (expected && stream.stage.value_or(*expected) == *expected)) return add_unit(stream, *expected);
    if (!stream.sections.empty()) {
        for (const ast::Stage stage : stream.sections) add_unit(tokenize(source, stage), stage);
        return;
    }
    if (stream.stage && !expected) return add_unit(stream, *stream.stage);

    InferredStage found = infer_stage(workspace_, stream);
    if (takes_headers_ || observer_ != nullptr) found = {found.stage.value_or(ast::Stage::Fragment)};
    if (!found.stage)
        diagnostics.fatal(Location::None, "cannot tell which stage this shader is for; {}", how_to_state_the_stage);
    if (found.is_guess)
        diagnostics.warning(Location::None, "taking this for a fragment shader; {}", how_to_state_the_stage);
    add_unit(tokenize(source, found.stage), *found.stage);
}

void Compilation::add_unit(const parser::TokenStream& stream, ast::Stage stage) {
    token_count_ += stream.tokens.size();
    sema::Resolver*& resolver = resolvers_[static_cast<size_t>(stage)];
    const ast::Dialect dialect{.target = target_of(options_),
                               .stage = stage,
                               .version = stream.version.number,
                               .es = stream.version.is_es(),
                               .compatibility = stream.version.profile == ast::Profile::Compatibility,
                               .pragmas = stream.pragmas,
                               .unnamed_extensions = stream.unnamed_extensions};
    if (resolver == nullptr) {
        resolver =
            workspace_.arena.make<sema::Resolver>(services_, dialect, resolver_options(workspace_, options_, stage));
    } else {
        resolver->begin_next_unit(dialect);
        has_several_units_ = true;
    }
    parser::Parser parser(workspace_, stream, resolver->dialect());
    for (std::span<ast::Declaration* const> parsed; !(parsed = parser.next_declarations()).empty();)
        resolver->declare(parsed);
    resolver->end_unit(stream.tokens.back().location);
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
