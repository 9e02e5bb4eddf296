#include "fuzz/tokens.h"

#include <algorithm>
#include <cctype>

namespace mspglsl::tests::fuzz {
namespace {

bool is_word_letter(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

size_t length_through(std::string_view text, std::string_view closer) {
    const size_t found = text.find(closer, 1);
    return found == std::string_view::npos ? text.size() : found + closer.size();
}

size_t directive_length(std::string_view text) {
    size_t length = length_through(text, "\n");
    while (length < text.size() && text[length - 2] == '\\') length += length_through(text.substr(length), "\n");
    return length;
}

size_t token_length(std::string_view text) {
    if (text.starts_with("//")) return length_through(text, "\n");
    if (text.starts_with("/*")) return length_through(text, "*/");
    if (text[0] == '"') return length_through(text, "\"");
    if (text[0] == '#') return directive_length(text);
    size_t length = 0;
    const bool numeric = is_number(text);
    const auto continues_number = [&] {
        return text[length] == '.' || ((text[length] == '-' || text[length] == '+') && (text[length - 1] | ' ') == 'e');
    };
    while (length < text.size() && (is_word_letter(text[length]) || (numeric && continues_number()))) ++length;
    if (length != 0) return length;
    for (const std::string_view sign : {"<<=", ">>=", "<<", ">>", "++", "--", "&&", "||", "^^"}) {
        if (text.starts_with(sign)) return sign.size();
    }
    return text.size() > 1 && text[1] == '=' && std::string_view("+-*/%&|^<>=!").find(text[0]) != text.npos ? 2 : 1;
}

bool opens(std::string_view token) { return token == "(" || token == "[" || token == "{"; }
bool closes(std::string_view token) { return token == ")" || token == "]" || token == "}"; }
bool ends_line(std::string_view token) { return token == ";" || token == "{" || token == "}" || token[0] == '#'; }

// One past the token, or past the group that it opens.
size_t skip_group(const Tokens& tokens, size_t index) {
    int depth = 0;
    do {
        depth += opens(tokens[index]) ? 1 : closes(tokens[index]) ? -1 : 0;
    } while (++index < tokens.size() && depth > 0);
    return index;
}

}  // namespace

bool is_name(std::string_view token) { return is_word_letter(token[0]) && !is_number(token); }

bool is_number(std::string_view token) {
    return std::isdigit(static_cast<unsigned char>(token[token[0] == '.' && token.size() > 1 ? 1 : 0])) != 0;
}

Tokens tokenize(std::string_view text) {
    Tokens tokens;
    while (!text.empty()) {
        const std::string_view token = text.substr(0, token_length(text));
        text.remove_prefix(token.size());
        const bool is_comment = token.starts_with("//") || token.starts_with("/*");
        if (!is_comment && std::isspace(static_cast<unsigned char>(token[0])) == 0) tokens.push_back(token);
    }
    return tokens;
}

std::string join(const Tokens& tokens, Run run) {
    std::string text;
    for (size_t index = run.begin; index < run.end; ++index) {
        const std::string_view token = tokens[index];
        if (token[0] == '#' && text.ends_with(' ')) text += '\n';
        text += token;
        if (!token.ends_with('\n')) text += ends_line(token) ? '\n' : ' ';
    }
    return text;
}

Run statement_around(const Tokens& tokens, size_t index) {
    if (tokens[index][0] == '#') return {index, index + 1};
    while (index > 0 && !ends_line(tokens[index - 1])) --index;
    size_t end = index;
    for (bool has_parameters = false; end < tokens.size() && tokens[end] != "}";) {
        const std::string_view first = tokens[end];
        const bool is_body = first == "{" && (has_parameters || end == index || tokens[end - 1] == "else");
        end = skip_group(tokens, end);
        if ((first == ";" || is_body) && (end == tokens.size() || tokens[end] != "else")) break;
        has_parameters = first == "(";
    }
    return {index, end};
}

Run operand_at(const Tokens& tokens, size_t index) {
    size_t end = skip_group(tokens, index);
    while (end + 1 < tokens.size() && (tokens[end] == "(" || tokens[end] == "[" || tokens[end] == ".")) {
        end = tokens[end] == "." ? end + 2 : skip_group(tokens, end);
    }
    return {index, end};
}

}  // namespace mspglsl::tests::fuzz
