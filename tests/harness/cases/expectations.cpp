#include "harness/cases/expectations.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include "harness/base/text.h"

namespace mspglsl::tests {
namespace {

void throw_if_any(const std::string& differences) {
    if (!differences.empty()) throw std::runtime_error(differences);
}

bool matches(const Directive& expected, const Diagnostic& actual, const std::string& path) {
    if (expected.name.starts_with("error") != (actual.severity == Severity::Error)) return false;
    if (expected.name.ends_with("-anywhere")) return contains(to_string(actual), expected.text);
    return actual.file == path && actual.line == expected.line && contains(actual.message, expected.text) &&
           (expected.arguments.empty() || actual.column == expected.arguments[0]);
}

// `*` stands for any text, and `$` for the end of the line.
bool line_matches(const std::string& line, const std::string& pattern) {
    const std::string text = line + "$";
    std::size_t position = 0;
    for (const std::string& part : split(pattern, "*")) {
        position = text.find(part, position);
        if (position == std::string::npos) return false;
        position += part.size();
    }
    return true;
}

bool is_float(const std::string& text) { return contains(text, "."); }

bool is_close(const std::string& expected, std::uint32_t bits) {
    const float value = std::stof(expected);
    return std::abs(std::bit_cast<float>(bits) - value) <= 1e-3F * std::max(1.0F, std::abs(value));
}

std::string compare_words(const std::vector<std::string>& expected, const Words& actual) {
    std::string shown;
    std::string wrong;
    for (std::size_t k = 0; k < expected.size(); ++k) {
        const std::string& word = expected[k];
        const std::uint32_t bits = actual.at(k);
        const bool approximate = word.starts_with('~');
        if (word != "_" && !(approximate ? is_close(word.substr(1), bits) : parse_word(word) == bits)) {
            wrong += fmt::format(" {}", k);
        }
        shown += approximate || is_float(word) ? fmt::format(" {}", std::bit_cast<float>(bits))
                 : word.starts_with('-')       ? fmt::format(" {}", static_cast<std::int32_t>(bits))
                 : word.starts_with("0x")      ? fmt::format(" {:#x}", bits)
                                               : fmt::format(" {}", bits);
    }
    return wrong.empty() ? "" : fmt::format("\n  got{}\n  which is wrong at word{}", shown, wrong);
}

// The arguments are x, y and perhaps the layer; without them, every pixel of the first layer is meant.
std::string compare_pixels(const Directive& directive, const Words& image, std::size_t channels) {
    constexpr std::size_t size = Scene::image_size;
    const std::vector<std::string> expected = split_words(directive.text);
    Words at = directive.arguments;
    at.resize(3);
    const std::size_t first = at[0] + (at[1] + at[2] * size) * size;
    for (std::size_t pixel = first; pixel < first + (directive.arguments.empty() ? size * size : 1); ++pixel) {
        std::string shown;
        bool right = !expected.empty() && expected.size() <= channels;
        for (std::size_t k = 0; k < channels; ++k) {
            const std::uint32_t bits = image.at(pixel * channels + k);
            right = right && (k >= expected.size() || expected[k] == "_" || is_close(expected[k], bits));
            shown += fmt::format(" {}", std::bit_cast<float>(bits));
        }
        if (!right) {
            return fmt::format("\n  line {}: {} {} {} is{}", directive.line, directive.name, pixel % size,
                               pixel / size % size, shown);
        }
    }
    return "";
}

}  // namespace

std::uint32_t parse_word(const std::string& text) {
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    std::size_t used = 0;
    const std::uint32_t word = is_float(text) ? std::bit_cast<std::uint32_t>(std::stof(text, &used))
                                              : static_cast<std::uint32_t>(std::stoll(text, &used, 0));
    if (used != text.size()) throw std::runtime_error("'" + text + "' is not a number");
    return word;
}

void expect_diagnostics(const ShaderCase& test, std::vector<Diagnostic> diagnostics) {
    std::string differences;
    std::vector<Diagnostic> notes;
    for (const Diagnostic& diagnostic : diagnostics)
        notes.insert(notes.end(), diagnostic.notes.begin(), diagnostic.notes.end());
    for (const Directive& expected : test.directives) {
        const bool is_note = expected.name == "note";
        if (!expected.name.starts_with("error") && !expected.name.starts_with("warning") && !is_note) continue;
        std::vector<Diagnostic>& unmatched = is_note ? notes : diagnostics;
        const auto found = std::find_if(unmatched.begin(), unmatched.end(),
                                        [&](const Diagnostic& actual) { return matches(expected, actual, test.path); });
        if (found == unmatched.end()) {
            differences += fmt::format("\n  line {}: missing {}: {}", expected.line, expected.name, expected.text);
        } else {
            unmatched.erase(found);
        }
    }
    for (const Diagnostic& diagnostic : diagnostics) differences += "\n  unexpected " + to_string(diagnostic);
    throw_if_any(differences);
}

void expect_instructions(const ShaderCase& test, const std::string& disassembly) {
    const std::vector<std::string> lines = split(disassembly, "\n");
    std::string differences;
    for (const Directive& check : test.directives) {
        if (!check.name.starts_with("check")) continue;
        const auto count = std::count_if(lines.begin(), lines.end(),
                                         [&](const std::string& line) { return line_matches(line, check.text); });
        const bool right = check.name == "check-not" ? count == 0
                           : check.arguments.empty() ? count > 0
                                                     : count == check.arguments[0];
        if (!right)
            differences += fmt::format("\n  line {}: {} instructions match '{}'", check.line, count, check.text);
    }
    throw_if_any(differences);
}

void expect_outputs(std::span<const Directive> directives, const Outputs& outputs) {
    std::string words;
    std::string differences;
    for (const Directive& directive : directives) {
        if (directive.name == "run") words += " " + directive.text;
        if (directive.name == "pixel") differences += compare_pixels(directive, outputs.targets.at(0), 4);
        if (directive.name == "depth") differences += compare_pixels(directive, outputs.depth, 1);
    }
    throw_if_any(differences + compare_words(split_words(words), outputs.buffers[Scene::output_buffer]));
}

}  // namespace mspglsl::tests
