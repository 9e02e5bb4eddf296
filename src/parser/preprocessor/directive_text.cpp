#include "parser/preprocessor/directive_text.h"

#include <algorithm>

namespace mspglsl::parser {

std::string version_line(ast::Version version) { return "#version " + describe(version) + '\n'; }

std::string quote_file_name(std::string_view name) {
    std::string literal = "\"";
    for (const char letter : name) {
        if (letter == '"' || letter == '\\') literal += '\\';
        literal += static_cast<uint8_t>(letter) < ' ' ? '?' : letter;
    }
    return literal + '"';
}

std::string unquote_file_name(std::string_view literal) {
    std::string name;
    for (size_t index = 1; index + 1 < literal.size(); ++index) {
        if (literal[index] == '\\' && (literal[index + 1] == '\\' || literal[index + 1] == '"')) ++index;
        name += literal[index];
    }
    return name;
}

std::string spell_option(const MacroOption& option) {
    std::string text = std::string(option.name) + ' ' + std::string(option.value.value_or(""));
    std::replace(text.begin(), text.end(), '\n', ' ');
    std::replace(text.begin(), text.end(), '\r', ' ');
    // The space keeps a final backslash from joining lines.
    return text + " \n";
}

}  // namespace mspglsl::parser
