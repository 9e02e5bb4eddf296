// One compile: runs the phases in order, and gathers what they leave into a Result.
#pragma once

#include <array>
#include <optional>

#include "driver/host/included_files.h"
#include "mspglsl/compiler.h"
#include "parser/preprocessor/preprocessor.h"
#include "sema/resolver.h"
#include "support/workspace.h"

namespace mspglsl::driver {

class Compilation {
public:
    // There is at least one source.
    Compilation(Arena& arena, std::span<const Source> sources, const Options& options);

    // For an editor, before `check`: the phases report to these, and make what they can of broken text.
    void observe(parser::Observer& of_preprocessor, sema::Observer& of_sema);
    // What the observers were told stays valid while the compilation lasts.
    Workspace& workspace() { return workspace_; }

    Result compile();
    Result check();
    Result preprocess();

private:
    // Runs `phases`. They fill the result in, or end in CompileAborted.
    template <class Phases>
    Result run(Phases phases);

    parser::PreprocessorOptions preprocessing_for(std::optional<ast::Stage> stage);
    parser::TokenStream tokenize(const Source& source, std::optional<ast::Stage> stage);
    SourceFile file_of(const Source& source);
    std::span<const ast::Shader* const> analyze(Result& result);
    void add_source(const Source& source);
    void add_unit(const parser::TokenStream& stream, ast::Stage stage);
    void warn_about(std::span<const ast::Shader* const> shaders);

    std::span<const Source> sources_;
    const Options& options_;
    FloatEnvironment float_environment_;
    IncludedFiles included_files_;
    Workspace workspace_;
    ast::TypeTable types_;
    sema::Services services_;
    std::array<sema::Resolver*, ast::Stages::capacity> resolvers_{};  // by stage
    parser::Observer* observer_ = nullptr;
    size_t token_count_ = 0;
    bool has_several_units_ = false;
    bool takes_headers_ = false;  // a source needs no version and no stage
    // For each source begun, how many diagnostics came before it: those without a location are about its whole file.
    Vector<size_t> first_diagnostics_;
};

}  // namespace mspglsl::driver
