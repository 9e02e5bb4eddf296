// Preprocesses with glslang. Its output is text, which our own lexer then cuts into tokens.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <charconv>
#include <deque>
#include <exception>

#include "parser/glslang/masked_text.h"
#include "parser/preprocessor/directive_text.h"
#include "parser/preprocessor/include_stack.h"
#include "parser/preprocessor/language_directives.h"
#include "parser/preprocessor/preprocessor.h"
#include "support/base/limits.h"

namespace mspglsl::parser {
namespace {

// A line of a file, for messages that have no column.
Location location_of_line(Workspace& workspace, std::string_view file, uint32_t line) {
    file = workspace.arena.copy(file);
    const Location first = workspace.sources.add_reading({file, "\n\n"}, Location::None);
    workspace.sources.add_line_mark(first, {file, line});
    return first + 1;
}

// Takes the text up to `separator`, and the separator.
std::string_view take_field(std::string_view& text, std::string_view separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), field.size() + separator.size()));
    return field;
}

class MaskingIncluder final : public glslang::TShader::Includer {
public:
    MaskingIncluder(Workspace& workspace, MaskedText& masks, parser::Includer* includer, SourceFile main)
        : workspace_(workspace),
          masks_(masks),
          includer_(includer),
          start_(location_of_line(workspace, main.name, 1)),
          open_{main.name},
          bytes_read_(main.text.size()) {}

    IncludeResult* includeLocal(const char* name, const char* /*includer*/, size_t depth) override {
        return include(name, false, depth);
    }
    IncludeResult* includeSystem(const char* name, const char* /*includer*/, size_t depth) override {
        return include(name, true, depth);
    }
    void releaseInclude(IncludeResult* /*result*/) override {}

    void rethrow_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    // No exception may pass through glslang, which is built without them.
    IncludeResult* include(std::string_view name, bool angled, size_t depth) {
        if (failure_ || includer_ == nullptr) return nullptr;
        try {
            open_.resize(depth);
            const std::optional<SourceFile> found =
                includer_->find({name, angled, open_.back(), static_cast<uint32_t>(open_.size())});
            reclaim_thread_pool();
            return found ? open(*found) : nullptr;
        } catch (...) {
            failure_ = std::current_exception();
            reclaim_thread_pool();
            return nullptr;
        }
    }

    // glslang allocates from the pool of the shader that last ran on this thread. If the includer ran one, that pool is
    // gone. Preprocessing a shader without text is the only public way to name another.
    void reclaim_thread_pool() {
        std::string nothing;
        pool_owner_.setStrings(nullptr, 0);
        pool_owner_.preprocess(GetDefaultResources(), 0, ENoProfile, false, false, EShMsgDefault, &nothing, *this);
    }

    IncludeResult* open(SourceFile file) {
        bytes_read_ += file.text.size();
        if (open_.size() > limits::include_depth || texts_.size() == limits::includes ||
            bytes_read_ > limits::source_size) {
            workspace_.diagnostics.fatal(start_, "too much is included; does '{}' include itself?", file.name);
        }
        open_.push_back(file.name);
        const std::string& text = texts_.emplace_back(masks_.mask(decode(workspace_, file, start_), start_));
        return &results_.emplace_back(masks_.mask_file_name(file.name), text.data(), text.size(), nullptr);
    }

    Workspace& workspace_;
    MaskedText& masks_;
    parser::Includer* includer_;
    Location start_;  // glslang does not say where an `#include` is
    std::vector<std::string_view> open_;
    size_t bytes_read_;
    std::deque<std::string> texts_;
    std::deque<IncludeResult> results_;
    std::exception_ptr failure_;
    glslang::TShader pool_owner_{EShLangVertex};
};

class Adapter {
public:
    Adapter(Workspace& workspace, const PreprocessorOptions& options, Language language)
        : workspace_(workspace), options_(options), language_(language), masks_(workspace) {}

    // False, with nothing reported, if the file turns out to have sections and `stops_at_sections`.
    bool run(SourceFile file, bool stops_at_sections) {
        std::string text = line_directive(command_line_name);
        for (const MacroOption& option : options_.macros) text += directives_for(option);
        // A section's text has been through the preamble already.
        if (!options_.preamble.empty() && stops_at_sections) {
            text +=
                line_directive(preamble_name) + masks_.mask({preamble_name, options_.preamble}, Location::None) + '\n';
        }
        text += line_directive(file.name) + masks_.mask(file, Location::None);

        // An include may name a predefined macro that the preamble did not settle; then it all begins again.
        std::string preamble;
        do {
            preamble = make_preamble();
            call_glslang(file, preamble, text);
            if (stops_at_sections && masks_.has_sections()) return false;
        } while (preamble != make_preamble());
        report_log(file.name);
        return true;
    }

    // All that follows the `#version` line.
    [[nodiscard]] std::string output() const {
        const size_t start = std::min(output_.find("#line"), output_.size());
        return masks_.unmask(std::string_view(output_).substr(start));
    }

private:
    std::string line_directive(std::string_view file) {
        return "#line " + std::to_string(1 - line_directive_bias(language_.version)) + " \"" +
               masks_.mask_file_name(file) + "\"\n";
    }

    std::string directives_for(const MacroOption& option) {
        std::string text = "#undef " + std::string(option.name.substr(0, option.name.find('('))) + '\n';
        if (option.value) text += "#define " + spell_option(option);
        return masks_.mask({command_line_name, workspace_.arena.copy(std::string_view(text))}, Location::None);
    }

    // Sema checks literals and the like against the shader's own extensions, so here they are all allowed. The
    // predefined macros become ours, which GL_EXT_spirv_intrinsics permits.
    [[nodiscard]] std::string make_preamble() const {
        std::string text =
            "#extension GL_GOOGLE_include_directive : enable\n"
            "#extension GL_ARB_shading_language_420pack : enable\n"
            "#extension GL_EXT_shader_explicit_arithmetic_types : enable\n"
            "#extension GL_EXT_spirv_intrinsics : enable\n";
        const std::optional<ast::Stage> stage = options_.stage ? options_.stage : masks_.stated_stage();
        for (const Name name : masks_.reserved_names()) {
            const Spelling& spelling = workspace_.names.spelling(name);
            const bool is_stage = stage && !language_.version.is_es() && spelling.text() == stage_macro(*stage);
            text += "#undef " + std::string(spelling.text()) + '\n';
            text += definition(spelling.text(), is_stage ? 1 : predefined_value(spelling, language_));
        }
        text += definition("VULKAN", predefined_value(Spelling("VULKAN"), language_));
        return text + "#extension GL_EXT_spirv_intrinsics : disable\n";
    }

    static std::string definition(std::string_view name, std::optional<uint32_t> value) {
        return value ? "#define " + std::string(name) + ' ' + std::to_string(*value) + '\n' : "";
    }

    void call_glslang(SourceFile file, const std::string& preamble, const std::string& text) {
        // glslang keeps its symbol tables for the life of the process.
        [[maybe_unused]] static const bool is_initialized = glslang::InitializeProcess();
        const char* const bytes = text.data();
        const int size = static_cast<int>(text.size());
        const EProfile profile = language_.version.number < 150 ? ENoProfile
                                 : language_.version.is_es()    ? EEsProfile
                                                                : ECoreProfile;
        const auto messages = static_cast<EShMessages>(EShMsgOnlyPreprocessor | EShMsgCascadingErrors);

        // It must outlive the shader, which allocates from its pool.
        MaskingIncluder includer(workspace_, masks_, options_.includer, file);
        // The stage shows only in macros, and every version has this one.
        glslang::TShader shader(EShLangVertex);
        shader.setStringsWithLengths(&bytes, &size, 1);
        shader.setPreamble(preamble.c_str());
        output_.clear();
        succeeded_ = shader.preprocess(GetDefaultResources(), language_.version.number, profile, true, false, messages,
                                       &output_, includer);
        includer.rethrow_failure();
        log_ = shader.getInfoLog();
    }

    // A line of the log: ('ERROR' | 'WARNING') ': ' file ':' line ': ' message
    void report_log(std::string_view main_file) {
        for (std::string_view log = log_; !log.empty();) {
            std::string_view entry = take_field(log, "\n");
            const std::string_view level = take_field(entry, ": ");
            const std::optional<std::string> file = masks_.unmask_file_name(take_field(entry, ":"));
            const std::string_view digits = take_field(entry, ": ");
            uint32_t line = 0;
            if (std::from_chars(digits.data(), digits.data() + digits.size(), line).ec != std::errc()) continue;

            const Location location = location_of_line(workspace_, file ? *file : main_file, line);
            const std::string message = masks_.unmask(entry.substr(0, entry.find_last_not_of(' ') + 1));
            if (level == "ERROR") workspace_.diagnostics.error(location, "{}", message);
            if (level == "WARNING" && file) workspace_.diagnostics.warning(location, "{}", message);
        }
        if (workspace_.diagnostics.has_errors()) throw CompileAborted{};
        if (!succeeded_) workspace_.diagnostics.fatal(Location::None, "glslang's preprocessor failed: {}", log_);
    }

    Workspace& workspace_;
    const PreprocessorOptions& options_;
    Language language_;
    MaskedText masks_;
    bool succeeded_ = false;
    std::string output_;
    std::string log_;
};

struct Preprocessed {
    Language language;
    std::optional<std::string> text;  // none for a file with sections, unless the options choose one
};

Preprocessed run_glslang(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    check_source_size(workspace, file, Location::None, file.text.size());
    Lexer lexer(workspace, with_final_newline(file.text, workspace.arena),
                workspace.sources.add_reading(file, Location::None));
    lexer.seek_token();
    LanguageDirectives directives(workspace, options);
    directives.begin(lexer);
    directives.check_version();
    directives.require_version();
    const Language language = directives.language();

    if (Adapter whole(workspace, options, language); whole.run(file, true)) return {language, whole.output()};
    if (!options.stage) return {language, std::nullopt};

    const std::string selected = select_section(workspace, file, options);
    if (workspace.diagnostics.has_errors()) throw CompileAborted{};
    Adapter section(workspace, options, language);
    section.run({file.name, workspace.arena.copy(std::string_view(selected))}, false);
    return {language, section.output()};
}

}  // namespace

TokenStream preprocess_with_glslang(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    const Preprocessed result = run_glslang(workspace, decode(workspace, file, Location::None), options);
    if (!result.text) return preprocess(workspace, file, options);
    const std::string text = version_line(result.language.version) + *result.text;
    return preprocess_decoded(workspace, {file.name, workspace.arena.copy(std::string_view(text))},
                              {.target = options.target, .stage = options.stage});
}

std::string preprocess_to_text_with_glslang(Workspace& workspace, SourceFile file, const PreprocessorOptions& options) {
    const Preprocessed result = run_glslang(workspace, decode(workspace, file, Location::None), options);
    return result.text ? version_line(result.language.version) + std::string(line_names_extension) + *result.text
                       : preprocess_to_text(workspace, file, options);
}

}  // namespace mspglsl::parser
