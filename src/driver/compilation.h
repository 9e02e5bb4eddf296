// One compile: runs the phases in order, and gathers what they leave into a Result.
#pragma once

#include <optional>

#include "driver/included_files.h"
#include "mspglsl/compiler.h"
#include "parser/preprocessor.h"
#include "support/workspace.h"

namespace mspglsl::driver {

class Compilation {
public:
    Compilation(Arena& arena, const Source& source, const Options& options);

    Result compile();
    Result preprocess();

private:
    struct StagedTokens {
        parser::TokenStream stream;
        ast::Stage stage;
    };

    // Runs `phases` in a fresh workspace. They fill the result in, or end in CompileAborted.
    template <class Phases>
    Result run(Phases phases);

    void start_afresh();
    void stop_if_failed() const;
    parser::PreprocessorOptions preprocessing_for(std::optional<ast::Stage> stage);
    parser::TokenStream tokenize(std::optional<ast::Stage> stage);
    StagedTokens tokenize_in_right_stage();
    std::vector<uint32_t> translate(const StagedTokens& tokens);
    std::vector<Diagnostic> collect_diagnostics();

    Arena& arena_;
    const Source& source_;
    const Options& options_;
    IncludedFiles included_files_;
    std::optional<Workspace> workspace_;
};

}  // namespace mspglsl::driver
