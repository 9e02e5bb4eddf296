// Each message is written in one place of the library, and some test case produces it.
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "harness/base/text.h"
#include "harness/cases/case_runner.h"
#include "harness/cases/large_shaders.h"
#include "harness/fixtures/catch.h"
#include "support/base/limits.h"

namespace mspglsl::tests {
namespace {

// The format of a message is the string that follows one of these, and so many commas.
constexpr std::pair<std::string_view, int> format_markers[] = {
    {".error(", 1},         {".fatal(", 1},         {".warning(", 1},         {".note(", 1},
    {".named_warning(", 2}, {"{Level::Error, ", 1}, {"{Level::Warning, ", 1}, {"constexpr MessageFormat<", 0},
};

// No input of ours leads to these.
constexpr std::string_view beyond_test_cases[] = {
    "glslang's preprocessor failed: {}",  // in case glslang fails and names no line
};

/// Takes the string literals at the front of `code`, and gives their text.
std::string take_literals(std::string_view& code) {
    std::string text;
    for (; code.starts_with('"'); code = trim(code.substr(1))) {
        for (code.remove_prefix(1); code.front() != '"'; code.remove_prefix(1)) {
            if (code.front() == '\\') code.remove_prefix(1);
            text += code.front();
        }
    }
    return text;
}

/// Empty if a name stands for the format: that has a marker of its own.
std::string format_after(std::string_view code, int commas) {
    if (commas == 0) code.remove_prefix(code.find('"'));
    for (int depth = 0; commas > 0; code.remove_prefix(1)) {
        take_literals(code);
        if (code.front() == '(' || code.front() == '{') ++depth;
        if (code.front() == ')' || code.front() == '}') --depth;
        if (code.front() == ',' && depth == 0) --commas;
    }
    code.remove_prefix(code.find_first_not_of(" \n"));
    return take_literals(code);
}

/// Each format, and the places where it is written.
std::map<std::string, std::vector<std::string>> formats_in_library() {
    std::map<std::string, std::vector<std::string>> formats;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(MSPGLSL_SOURCE_DIR "/src")) {
        if (!entry.is_regular_file()) continue;
        const std::string code = read_file(entry.path());
        for (const auto& [marker, commas] : format_markers) {
            for (std::size_t at = 0; (at = code.find(marker, at)) != std::string::npos;) {
                at += marker.size();
                const std::string format = format_after(std::string_view(code).substr(at), commas);
                const auto line = std::count(code.data(), code.data() + at, '\n') + 1;
                // A bare argument passes on what glslang says.
                if (!format.empty() && format != "{}")
                    formats[format].push_back(entry.path().string() + ':' + std::to_string(line));
            }
        }
    }
    return formats;
}

/// The text before, between and after the arguments.
std::vector<std::string> fixed_parts_of(std::string_view format) {
    std::vector<std::string> parts(1);
    while (!format.empty()) {
        if (format.starts_with("{}")) {
            parts.emplace_back();
        } else {
            parts.back() += format.front();
        }
        format.remove_prefix(format.front() == '{' || format.front() == '}' ? 2 : 1);
    }
    return parts;
}

/// How many bytes of the message the fixed parts account for, the first part twice; 0 if it is not of their format.
std::size_t bytes_explained(const std::vector<std::string>& parts, const std::string& message) {
    if (!message.starts_with(parts.front()) || !message.ends_with(parts.back())) return 0;
    std::size_t bytes = 0;
    std::size_t position = 0;
    for (const std::string& part : parts) {
        position = message.find(part, position);
        if (position == std::string::npos) return 0;
        position += part.size();
        bytes += part.size();
    }
    return parts.size() > 1 || bytes == message.size() ? bytes + parts.front().size() : 0;
}

class ProducedMessages {
public:
    void add(const std::vector<Diagnostic>& diagnostics) {
        for (const Diagnostic& diagnostic : diagnostics) {
            messages_.insert(diagnostic.message);
            add(diagnostic.notes);
        }
    }

    void compile(const Shader& shader) { add(compile_with_mspglsl(shader).diagnostics); }

    /// A message counts for the one format that explains most of it, so that "'{}' {}" is not met by every other.
    [[nodiscard]] std::set<std::string> formats_met(const std::map<std::string, std::vector<std::string>>& all) const {
        std::map<std::string, std::pair<std::size_t, std::string>> best;
        for (const auto& [format, places] : all) {
            const std::vector<std::string> parts = fixed_parts_of(format);
            for (const std::string& message : messages_) {
                if (const std::size_t bytes = bytes_explained(parts, message); bytes > 0)
                    best[message] = std::max(best[message], {bytes, format});
            }
        }
        std::set<std::string> met;
        for (const auto& [message, match] : best) met.insert(match.second);
        return met;
    }

private:
    std::set<std::string> messages_;
};

void add_shader_files(ProducedMessages& produced) {
    for (const std::string& path : shader_files(MSPGLSL_SOURCE_DIR "/tests/shaders")) {
        for (const ShaderCase& test : parse_cases(path, read_file(path))) {
            for (const Shader& shader : shaders_of(test)) produced.compile(shader);
        }
    }
}

void add_large_shaders(ProducedMessages& produced) {
    for (const LargeShader& large : large_shaders()) {
        if (!large.excessive.empty()) produced.compile(large.with_count(large.excessive.front()));
    }
    const std::string word(limits::token_length, 'a');
    const std::pair<std::string, std::size_t> patterns[] = {
        {"<<a>> @", limits::token_length + 1},
        {"//<<" + word + ">>\n@", limits::source_size / word.size()},
        {"<<;;;;;;;;>> @", limits::tokens / 8},
        {"#if <<;;;;;;;;>>;\n#endif\n@", limits::tokens / 8},
        {"#define M <<;;;;;;;;>>;\nM @", limits::tokens / 8},
        {"#define F(x) x\n<<F(>> <<)>> @", limits::macro_nesting + 1},
        {"<<#include <empty>\n>> @", limits::includes + 1},
        {"<<#extension GL_none : enable\n>> @", limits::warnings + 1},
        {"<<uniform int u$;\n>> @", limits::struct_members + 1},
    };
    for (const auto& [pattern, count] : patterns) {
        Shader shader = LargeShader{"", pattern}.with_count(count);
        shader.options.includer = [](const IncludeRequest&) { return IncludedFile{"empty", ""}; };
        shader.options.relaxed_rules.emplace();
        produced.compile(shader);
    }
    const LargeShader wordy{"", "#define W " + word + "\n<<W >> @"};
    produced.add(
        Compiler().preprocess({"a.comp", wordy.with_count(limits::source_size / word.size()).text}).diagnostics);
}

// What neither a file of cases nor its flags can state.
void add_special_inputs(ProducedMessages& produced) {
    const std::string text = "#version 450\nlayout(binding = 9) uniform sampler s;\nvoid main() {}\n";
    const Includer itself = [](const IncludeRequest&) { return IncludedFile{"self", "#include <self>\n"}; };
    const BindingBase far{.first_binding = UINT32_MAX - 1, .shifts_stated = true};
    produced.compile({"a.comp", "\xFF\xFE#"});
    produced.compile({"a.comp", text, {}, {.entry_point = ""}});
    produced.compile({"a.comp", text, {}, {.limits = {{"MaxNothing", 1}}}});
    produced.compile({"a.comp", text, {}, {.binding_bases = {far}}});
    Shader endless{"a.comp", text + "#include <self>\n", {}, {.includer = itself}};
    produced.compile(endless);
    endless.options.preprocessor = Preprocessor::Glslang;
    produced.compile(endless);
    endless.apply_flags("--preprocessor=glslang");
    produced.compile(endless);
}

}  // namespace

TEST_CASE("each message is written once", "[messages]") {
    const auto formats = formats_in_library();
    CHECK(formats.size() > 250);
    for (const auto& [format, places] : formats) {
        if (places.size() > 1) FAIL_CHECK(places[0] << " and " << places[1] << " both say: " << format);
    }
}

TEST_CASE("each message is produced by a test case", "[messages][large]") {
    ProducedMessages produced;
    add_shader_files(produced);
    add_large_shaders(produced);
    add_special_inputs(produced);
    const auto formats = formats_in_library();
    const std::set<std::string> met = produced.formats_met(formats);
    for (const auto& [format, places] : formats) {
        if (met.contains(format) || std::ranges::count(beyond_test_cases, format) != 0) continue;
        FAIL_CHECK(places[0] << ": no case says: " << format);
    }
}

}  // namespace mspglsl::tests
