// Stands between the preprocessor and the caller's Includer: owns the texts, and asks each question only once.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "mspglsl/compiler.h"
#include "parser/preprocessor.h"

namespace mspglsl::driver {

class IncludedFiles final : public parser::Includer {
public:
    explicit IncludedFiles(const mspglsl::Includer& includer) : includer_(includer) {}

    std::optional<SourceFile> find(std::string_view requested, bool angled, std::string_view including_file) override;

    // Each once, in the order of first use.
    std::vector<std::string> take_names() { return std::move(names_); }

private:
    using Question = std::tuple<std::string, bool, std::string>;

    std::optional<SourceFile> ask(const IncludeRequest& request);
    [[nodiscard]] std::optional<SourceFile> find_under_another_path(const IncludedFile& file) const;

    const mspglsl::Includer& includer_;
    std::map<Question, std::optional<SourceFile>> answers_;
    std::map<std::string, std::string> texts_;  // by name
    std::vector<std::string> names_;
    std::multimap<size_t, SourceFile> on_disk_;  // by size
};

}  // namespace mspglsl::driver
