#include "parser/preprocessor/language_directives.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "builtins/matching/vocabulary.h"
#include "builtins/rows/lookup.h"
#include "parser/preprocessor/directive_text.h"

namespace mspglsl::parser {
namespace {

constexpr std::array<uint16_t, 13> desktop_versions{110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
constexpr std::array<uint16_t, 4> es_versions{100, 300, 310, 320};

bool exists(ast::Version version) {
    return version.is_es() ? std::ranges::count(es_versions, version.number) != 0
                           : std::ranges::count(desktop_versions, version.number) != 0;
}

// By the strict rules.
bool has_spirv(ast::Version version, ast::Api api) {
    return version.number >= (version.is_es() ? 310 : api == ast::Api::Vulkan ? 140 : 330);
}

ast::Extensions all_extensions() {
    ast::Extensions all;
    for (size_t index = 0; index < ast::extension_count; ++index) all.add(static_cast<ast::Extension>(index));
    return all;
}

// `all` does not change which form of a stage the shader has: the older one only where the shader names it.
ast::Extensions all_extensions_beside(const ast::Extensions& enabled) {
    ast::Extensions all = all_extensions();
    for (size_t index = 0; index < ast::extension_count; ++index) {
        const auto extension = static_cast<ast::Extension>(index);
        if (const std::optional<ast::Extension> newer = builtins::extension_row(extension).older_form_of)
            all.remove(enabled.has(extension) ? *newer : extension);
    }
    return all;
}

std::optional<ast::Pragma> accept_compiler_pragma(Lexer& line) {
    if (line.accept("use_storage_buffer")) return ast::Pragma::UseStorageBuffer;
    if (line.accept("use_vulkan_memory_model")) return ast::Pragma::UseVulkanMemoryModel;
    if (line.accept("use_variable_pointers")) return ast::Pragma::UseVariablePointers;
    if (line.accept("shader_64bit_indexing")) return ast::Pragma::LongIndices;
    if (line.accept("promote_uint32_indices")) return ast::Pragma::PromoteIndices;
    if (line.accept("STDGL") && line.accept("invariant") && line.accept(TokenKind::LeftParen) && line.accept("all") &&
        line.accept(TokenKind::RightParen)) {
        return ast::Pragma::InvariantAll;
    }
    return std::nullopt;
}

}  // namespace

LanguageDirectives::LanguageDirectives(Workspace& workspace, const PreprocessorOptions& options)
    : workspace_(workspace), options_(options), language_{options.target}, changes_(workspace.arena) {}

void LanguageDirectives::begin(Lexer& lexer) {
    start_ = lexer.location();
    Lexer line = lexer;
    ast::Version& version = language_.version;
    const bool has_line = line.next().kind == TokenKind::Hash && line.accept("version");
    if (has_line) {
        version = parse_version(line);
        lexer = line;
    } else if (options_.default_version || options_.target.takes_old_versions()) {
        version = options_.default_version.value_or(ast::Version{100});
        has_version_ = true;
    }
    if (const std::optional<ast::Version> forced = options_.forced_version) {
        if (has_line && (forced->number != version.number || forced->is_es() != version.is_es())) {
            workspace_.diagnostics.warning(start_, "'#version {}' is overridden: the options ask for {}", version,
                                           *forced);
        }
        version = *forced;
    }
    stream_.states_version = has_line || options_.forced_version;
    has_version_ |= stream_.states_version;
}

// version: number ['core' | 'compatibility' | 'es']
ast::Version LanguageDirectives::parse_version(Lexer& line) {
    ast::Version stated;
    const Token number = line.next();
    const std::string_view digits = spelling_of(number, workspace_.names);
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), stated.number);
    if (problem != std::errc() || end != digits.data() + digits.size()) {
        workspace_.diagnostics.fatal(number.location, "expected a version, as in '#version 450' or '#version 310 es'");
    }
    const Token profile = line.next();
    const std::string_view word = spelling_of(profile, workspace_.names);
    const std::optional<ast::Profile> named = find_profile(word);
    if (!named) workspace_.diagnostics.fatal(profile.location, "unknown profile '{}'; use 'core' or 'es'", word);
    stated.profile = *named;
    line.expect_line_end("version");
    return stated;
}

void LanguageDirectives::check_version() const {
    Diagnostics& diagnostics = workspace_.diagnostics;
    const auto& [target, version] = language_;
    if (version.profile != ast::Profile::Unstated && version.number < 150)
        diagnostics.fatal(start_, "versions before 150 take no profile");
    if (!version.is_es() && exists({version.number, ast::Profile::Es}))
        diagnostics.fatal(start_, "version {} needs its profile: '#version {} es'", version.number, version.number);
    if (!exists(version))
        diagnostics.fatal(
            start_,
            "there is no version {}; GLSL has 110 to 150, 330 and 400 to 460, and ESSL 100 and 300 es to 320 es",
            version);
    if (target.takes_old_versions()) return;
    const bool is_vulkan = target.api == ast::Api::Vulkan;
    if (version.profile == ast::Profile::Compatibility)
        diagnostics.fatal(start_, "SPIR-V has no compatibility profile; use 'core'{}", is_vulkan ? ", or add -R" : "");
    if (has_spirv(version, target.api)) return;
    diagnostics.fatal(start_, "version {} is not supported; SPIR-V for {} takes {}330, 400 to 460, 310 es and 320 es{}",
                      version, is_vulkan ? "Vulkan" : "OpenGL", is_vulkan ? "140, 150, " : "",
                      is_vulkan ? ", and with -R any version" : "");
}

void LanguageDirectives::assume_latest(Lexer& lexer) {
    if (lexer.location() == start_ && lexer.peek() == '#') lexer.skip_line();
    language_.version = {460};
    has_version_ = true;
}

void LanguageDirectives::require_version() const {
    if (!has_version_)
        workspace_.diagnostics.error(start_, "the shader must begin with a #version, such as '#version 450'");
}

void LanguageDirectives::handle_late_version(Location hash, Lexer& line) {
    workspace_.diagnostics.error(hash, "#version must come first in the shader, and only once");
    has_version_ = true;
    line.skip_line();
}

// extension: (name | 'all') ':' ('require' | 'enable' | 'warn' | 'disable')
void LanguageDirectives::handle_extension(Lexer& line, uint32_t next_token) {
    const Token name = line.next();
    const bool has_colon = line.accept(TokenKind::Colon);
    const Token behavior = line.next();
    const std::string_view word = spelling_of(behavior, workspace_.names);
    const bool is_wanted = word == "require" || word == "enable";
    if (name.kind != TokenKind::Identifier || !has_colon || !(is_wanted || word == "warn" || word == "disable")) {
        workspace_.diagnostics.error(name.kind == TokenKind::Identifier ? behavior.location : name.location,
                                     "expected '#extension NAME : require', or 'enable', 'warn' or 'disable'");
        line.skip_line();
        return;
    }
    line.expect_line_end("extension");

    const Spelling& spelling = workspace_.names.spelling(name.name);
    const bool on = word != "disable";
    if (spelling.text() == "all") {
        if (is_wanted) workspace_.diagnostics.error(behavior.location, "'all' takes only 'warn' or 'disable'");
        if (on) stream_.unnamed_extensions = all_extensions();
        switch_extensions(on ? all_extensions_beside(enabled_) : all_extensions(), on, next_token);
    } else if (const std::optional<ast::Extension> extension = builtins::find_extension(spelling)) {
        const ast::Extensions extensions = builtins::with_implied(*extension);
        if (on) named_ = named_ | extensions;
        switch_extensions(extensions, on, next_token);
    } else {
        ClosestSpelling closest(spelling.text());
        builtins::offer_extensions(closest);
        constexpr MessageFormat<2> unsupported = "extension not supported: {}{}";
        if (word == "require")
            return workspace_.diagnostics.error(name.location, unsupported, name.name, closest.question());
        workspace_.diagnostics.warning(name.location, unsupported, name.name, closest.question());
        if (on) workspace_.diagnostics.suspect_extension(name.location, name.name);
    }
}

void LanguageDirectives::switch_extensions(const ast::Extensions& extensions, bool on, uint32_t next_token) {
    enabled_ = on ? enabled_ | extensions : enabled_ - extensions;
    if (!changes_.empty() && changes_.back().token == next_token) changes_.pop_back();
    changes_.push_back({next_token, enabled_});
}

void LanguageDirectives::handle_pragma(Lexer& line) {
    if (line.accept("shader_stage")) {
        const Location location = line.location();
        const std::optional<ast::Stage> stage = parse_stage_operand(line);
        if (stage && stream_.stage && stage != stream_.stage) {
            workspace_.diagnostics.error(location, "an earlier '#pragma shader_stage' names the {} stage",
                                         *stream_.stage);
        } else if (stage) {
            stream_.stage = stage;
        }
    } else if (const std::optional<ast::Pragma> pragma = accept_compiler_pragma(line)) {
        stream_.pragmas |= *pragma;
    }
    line.skip_line();
}

std::optional<ast::Stage> LanguageDirectives::accept_section_marker(Lexer& line) {
    Lexer ahead = line;
    std::optional<ast::Stage> stage;
    if (ahead.accept("stage")) {
        // Other tools have a `#pragma stage` too, so one that names no stage is an unknown pragma.
        stage = find_stage(spelling_of(ahead.next(), workspace_.names));
    } else if (ahead.accept("MSP") && ahead.accept("stage")) {
        stage = parse_stage_operand(ahead);
    }
    if (!stage) return std::nullopt;
    stream_.sections |= *stage;
    line.skip_line();
    return stage;
}

// operand: '(' stage ')'
std::optional<ast::Stage> LanguageDirectives::parse_stage_operand(Lexer& line) {
    const bool is_open = line.accept(TokenKind::LeftParen);
    const Token word = line.next();
    const std::optional<ast::Stage> stage = find_stage(spelling_of(word, workspace_.names));
    if (is_open && stage && line.accept(TokenKind::RightParen)) return stage;
    workspace_.diagnostics.error(word.location, "expected a stage in parentheses, such as '(vertex)' or '(fragment)'");
    return std::nullopt;
}

TokenStream LanguageDirectives::finish(std::span<const Token> tokens) {
    stream_.tokens = tokens;
    stream_.version = language_.version;
    stream_.extension_changes = changes_.all();
    stream_.unnamed_extensions = stream_.unnamed_extensions - named_;
    return stream_;
}

}  // namespace mspglsl::parser
