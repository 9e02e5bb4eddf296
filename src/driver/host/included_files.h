// Stands between the preprocessor and the caller's Includer: owns the texts, and asks each question only once.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "driver/host/float_environment.h"
#include "mspglsl/compiler.h"
#include "parser/preprocessor/preprocessor.h"

namespace mspglsl::driver {

class IncludedFiles final : public parser::Includer {
public:
    IncludedFiles(Arena& arena, const Options& options, FloatEnvironment& float_environment)
        : arena_(arena), options_(options), float_environment_(float_environment) {}

    std::optional<SourceFile> find(const parser::IncludeDirective& directive) override;
    const parser::LexedText* lexed(std::string_view text) override;

    // Comes before each reading of a source.
    void begin_source() { chain_.clear(); }

    // Each once, in the order of first use.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    struct Answer {
        IncludeRequest request;
        const IncludedFile* file;  // null if there is none
    };

    const IncludedFile* search_as_glslang(IncludeRequest request);
    const IncludedFile* answer(const IncludeRequest& request);
    std::optional<IncludedFile> call_includer(const IncludeRequest& request);
    const IncludedFile* ask(const IncludeRequest& request);

    Arena& arena_;
    const Options& options_;
    FloatEnvironment& float_environment_;
    std::list<IncludedFile> files_;
    std::vector<std::shared_ptr<const parser::LexedText>> lexed_;  // the cache may drop them meanwhile
    std::vector<std::string_view> chain_;  // for IncludeSearch::Glslang: the open files, from the source inward
    HashTable<const Answer*> answers_{arena_};
    HashTable<const IncludedFile*> by_name_{arena_};
    HashTable<const IncludedFile*> on_disk_{arena_};  // by size
};

}  // namespace mspglsl::driver
