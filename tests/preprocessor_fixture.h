// Preprocesses a text whose includes are in memory.
#pragma once

#include <map>
#include <string>

#include "harness/catch.h"
#include "harness/text.h"
#include "mspglsl/compiler.h"

namespace mspglsl::tests {

inline std::string messages_of(const Result& result) {
    std::string text;
    for (const Diagnostic& diagnostic : result.diagnostics) text += to_string(diagnostic) + '\n';
    return text;
}

inline Preprocessor each_preprocessor() {
#ifdef MSPGLSL_HAS_GLSLANG
    return GENERATE(Preprocessor::Builtin, Preprocessor::Glslang);
#else
    return Preprocessor::Builtin;
#endif
}

struct PreprocessorFixture {
    PreprocessorFixture() {
        options.includer = [this](const IncludeRequest& request) -> std::optional<IncludedFile> {
            const auto file = files.find(std::string(request.name));
            if (file == files.end()) return std::nullopt;
            return IncludedFile{file->first, file->second};
        };
    }

    /// `text` is a whole file.
    Result preprocess(std::string_view text) { return compiler.preprocess({"main.glsl", text, stage}, options); }
    Result compile(std::string_view text) { return compiler.compile({"main.glsl", text, stage}, options); }

    /// What comes of `body` below a #version line, without directives or white space.
    std::string expand(const std::string& body) {
        const Result result = preprocess("#version 450\n" + body);
        INFO(messages_of(result));
        REQUIRE(result.success);
        std::string text;
        for (const std::string& line : split(result.preprocessed, "\n")) {
            if (trim(line).starts_with('#')) continue;
            for (const std::string& word : split_words(line)) text += word;
        }
        return text;
    }

    std::map<std::string, std::string> files;
    std::optional<Stage> stage = Stage::Compute;
    Options options;
    Compiler compiler;
};

}  // namespace mspglsl::tests
