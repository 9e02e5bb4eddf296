// Stands between the preprocessor and the caller's Includer: owns the texts, and asks each question only once.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "mspglsl/compiler.h"
#include "parser/preprocessor.h"

namespace mspglsl::driver {

class IncludedFiles final : public parser::Includer {
public:
    IncludedFiles(Arena& arena, const mspglsl::Includer& includer) : arena_(arena), includer_(includer) {}

    std::optional<SourceFile> find(std::string_view requested, bool angled, std::string_view including_file) override;

    // Each once, in the order of first use. This ends the life of every SourceFile that `find` gave.
    std::vector<std::string> take_names();

private:
    struct Answer {
        IncludeRequest request;
        const IncludedFile* file;  // null if there is none
    };

    const IncludedFile* ask(const IncludeRequest& request);

    Arena& arena_;
    const mspglsl::Includer& includer_;
    std::list<IncludedFile> files_;
    HashTable<const Answer*> answers_{arena_};
    HashTable<const IncludedFile*> by_name_{arena_};
    HashTable<const IncludedFile*> on_disk_{arena_};  // by size
};

}  // namespace mspglsl::driver
