#include "fuzz/mutation/input.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <unordered_set>

#include "harness/base/report.h"
#include "harness/base/text.h"
#include "harness/modules/spirv_tools.h"

namespace mspglsl::tests::fuzz {
namespace {

constexpr std::string_view flags_marker = "\n//:";
constexpr size_t longest_message = 4000;
// The validator's time grows so fast with deep control flow that a longer module could pass for a hang.
constexpr size_t longest_validated_module = 20000;
constexpr size_t remembered_modules = 10000000;

using Alternatives = std::vector<std::string>;

Alternatives with_prefix(const std::string& prefix, std::string_view values) {
    Alternatives flags = split_words(values);
    for (std::string& flag : flags) flag.insert(0, prefix);
    return flags;
}

const std::vector<Alternatives>& flag_groups() {
    static const std::vector<Alternatives> groups{
        with_prefix("-fshader-stage=", "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall"),
        with_prefix("--target-env=", "vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opengl"),
        {"-g", "-g0", "-gV", "-gVS"},
        {"-O", "-Os", "-O0", "--keep-uncalled"},
        {"-fauto-map-locations"},
        {"-fauto-bind-uniforms"},
        {"-finvert-y"},
        {"-fnan-clamp"},
        {"-fhlsl-offsets"},
        {"-fauto-combined-image-sampler"},
        {"-R"},
    };
    return groups;
}

bool is_among(std::string_view flag, const Alternatives& group) { return std::ranges::count(group, flag) != 0; }

void clear_group(std::vector<std::string>& flags, const Alternatives& group) {
    std::erase_if(flags, [&](const std::string& flag) { return is_among(flag, group); });
}

void check_diagnostics(const Result& result) {
    if (result.success == (std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity) != 0)) {
        throw std::runtime_error("`success` contradicts the diagnostics");
    }
    for (const Diagnostic& diagnostic : result.diagnostics) {
        if (diagnostic.message.empty() || diagnostic.message.size() > longest_message) {
            throw std::runtime_error("a message is empty or too long: " + to_string(diagnostic));
        }
    }
}

// The stage and the options. Parsing the flags each time would take as long as the compile.
const Shader& settings_of(const Part& part) {
    static std::map<std::set<std::string>, Shader> known;
    const auto [entry, is_new] = known.try_emplace({part.flags.begin(), part.flags.end()});
    if (is_new) entry->second = Part{"", part.flags}.shader();
    return entry->second;
}

size_t valid_modules = 0;

// Validation takes longer than all else, and many mutations leave the module as it was.
void validate_once(const Words& module, Environment environment) {
    static std::unordered_set<size_t> valid;
    const std::string_view bytes(reinterpret_cast<const char*>(module.data()), module.size() * sizeof(module[0]));
    const size_t hash = std::hash<std::string_view>()(bytes) + static_cast<size_t>(environment);
    if (valid.contains(hash)) return;
    validate(module, environment);
    if (valid.size() == remembered_modules) valid.clear();
    valid.insert(hash);
    ++valid_modules;
}

}  // namespace

void Part::set_flag(std::string_view flag) {
    for (const Alternatives& group : flag_groups()) {
        if (!is_among(flag, group)) continue;
        clear_group(flags, group);
        flags.emplace_back(flag);
    }
}

void Part::change_a_flag(Random& random) {
    const Alternatives group = random.pick(flag_groups());
    clear_group(flags, group);
    if (random.chance(85)) flags.push_back(random.pick(group));
}

Shader Part::shader() const {
    Shader shader{"fuzz.glsl", text};
    shader.options.includer = [](const IncludeRequest&) { return std::optional<IncludedFile>(); };
    shader.options.reflect = true;
    shader.options.extra_warnings = ExtraWarnings::all();
    std::string line;
    for (const std::string& flag : flags) line += flag + ' ';
    shader.apply_flags(line);
    return shader;
}

Input parse_input(std::string_view bytes) {
    Input input;
    do {
        const size_t text_end = std::min(bytes.find(flags_marker), bytes.size());
        const size_t line_end = std::min(bytes.find('\n', text_end + 1), bytes.size());
        Part& part = input.emplace_back(Part{std::string(bytes.substr(0, text_end)), {}});
        for (const std::string& flag : split_words(bytes.substr(text_end, line_end - text_end))) part.set_flag(flag);
        bytes.remove_prefix(std::min(line_end + 1, bytes.size()));
    } while (!bytes.empty());
    return input;
}

std::string to_bytes(const Input& input) {
    std::string bytes;
    for (const Part& part : input) {
        (bytes += part.text) += flags_marker;
        for (const std::string& flag : part.flags) bytes += ' ' + flag;
        bytes += '\n';
    }
    return bytes;
}

Result compile_and_check(const Input& input) {
    std::vector<Source> sources;
    for (const Part& part : input) sources.push_back({"fuzz.glsl", part.text, settings_of(part).stage});
    const Options& options = settings_of(input.front()).options;
    static Compiler compiler;
    Result result = compiler.compile_program(sources, options);
    check_diagnostics(result);
    // With GL_EXT_spirv_intrinsics, the shader's author picks the instructions.
    const bool has_intrinsics =
        std::ranges::any_of(input, [](const Part& part) { return contains(part.text, "spirv_"); });
    if (!result.success || has_intrinsics || result.spirv.size() > longest_validated_module) return result;
    try {
        validate_once(result.spirv, options.environment);
    } catch (const Unsupported&) {
        // Only a run without the current tools gets here.
    } catch (const std::runtime_error& complaint) {
        // HLSL's packing uses the end of a matrix's last column, which the validator counts as taken.
        if (!options.hlsl_offsets || !contains(complaint.what(), "overlaps previous member")) throw;
    }
    return result;
}

size_t count_of_valid_modules() { return valid_modules; }

std::string kind_of_finding(const std::string& finding) {
    std::string kind;
    const std::vector<std::string> between_quotes = split(finding.substr(0, finding.find('\n')), "'");
    for (size_t index = 0; index < between_quotes.size(); index += 2) kind += between_quotes[index];
    std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
    return kind;
}

void record_finding(const std::string& folder, const std::string& finding, std::string_view bytes) {
    const std::string summary = split(finding, "\n").front();
    const std::string kind = kind_of_finding(finding);
    std::filesystem::create_directories(folder);
    const std::filesystem::path path = fmt::format("{}/{:08x}", folder, std::hash<std::string>()(kind) >> 32U);
    if (!exists(path)) fmt::print(stderr, "{}: {}\n", path.string(), summary);
    if (!exists(path) || bytes.size() < file_size(path)) std::ofstream(path) << bytes;
}

}  // namespace mspglsl::tests::fuzz
